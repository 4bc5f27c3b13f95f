"""Which project may write to a prefix in an engine. A moved project keeps its indices, and a copy gets its own."""

import hashlib
import re
import socket
import sys
from dataclasses import replace
from pathlib import Path

from ....core.settings import EngineSettings, Settings


def owner_id(folder: Path) -> tuple[str, ...]:
    """Digests of a project's host, path and inode. The engine keeps them with each build."""
    return tuple(map(_digest, (socket.gethostname(), str(folder.resolve()), str(folder.stat().st_ino))))


def default_prefix(folder: Path) -> str:
    """The same folder always gets the same prefix, so that what a killed first build left is found again."""
    return f"termclue-{_digest(' '.join(owner_id(folder)))}"


def owns(folder: Path, engine: EngineSettings) -> bool:
    """Whether the prefix is free or this project's.

    Two of host, path and inode must agree. A move changes only the path, a new container only the host, and a restored
    backup only the inode, while a copy changes the inode and one more.
    """
    from ....store.engine.publishing import owner_of

    owner = owner_of(engine)
    if owner is None:
        return True
    if owner:
        return sum(theirs == ours for theirs, ours in zip(owner, owner_id(folder), strict=True)) >= 2
    # Version 0.1 stored no owner, but made its default prefix of the host and the path.
    made = re.match(r"termclue-([0-9a-f]{10})\b", engine.prefix)
    return not made or made[1] == _digest(f"{socket.gethostname()}:{folder.resolve()}")


def with_own_prefix(settings: Settings, folder: Path) -> Settings:
    """The settings, with a new prefix if the indices under the present one are another project's."""
    if not (engine := settings.engine) or owns(folder, engine):
        return settings
    prefix = default_prefix(folder)
    print(
        f"Notice: the indices {engine.prefix}-* were built from another folder, and stay as they are. "
        f"This project's are {prefix}-* from now on.",
        file=sys.stderr,
    )
    return replace(settings, engine=replace(engine, prefix=prefix))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]
