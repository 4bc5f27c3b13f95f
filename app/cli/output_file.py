"""The file that a command writes with `-o`, which never replaces a user's work.

The digest of each file that is written is kept in the user's state folder, since a command may have no project. A file
is replaced only if it still has that digest, or with `--force`. An input or a project's own file is never replaced.
"""

import hashlib
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatch
from functools import wraps
from pathlib import Path
from typing import Any

import click

from ...core.files import write_atomically
from ..services.folder.settings_file import FILE_NAME as SETTINGS

_Command = Callable[..., Any]

_STANDARD_OUTPUT = Path("-")
_PROJECT_FILES = (SETTINGS, "*.sqlite", "*.sqlite-*", "*.cache", "*.lock", "index", "jobs", "uploads")


def option(*flags: str, **settings: Any) -> Callable[[_Command], _Command]:
    """Adds `-o FILE`, or the given flags, and `--force`. A file that `write` would refuse is refused before the work.

    The command gets the path, and `settings` are those of `click.option`.
    """
    flags = flags or ("-o", "--output")
    kind = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
    settings = {"type": kind, "help": "The file to write; - for standard output.", **settings}
    file = click.option(*flags, **settings)
    force = click.option("--force", is_flag=True, help="Replace a file that termclue did not write, or was edited.")

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def guarded(*arguments: Any, force: bool, **options: Any) -> Any:
            if path := options[flags[-1].removeprefix("--")]:
                _guard(path)
            return command(*arguments, **options)

        return file(force(guarded))

    return decorate


def write(data: bytes, path: Path) -> str:
    """Writes the file that `option` named, and returns its name for a message."""
    if path == _STANDARD_OUTPUT:
        click.echo(data, nl=False)
        return "standard output"
    _guard(path)  # Again: the user may have saved an edit while the command ran.
    if path.exists() and not path.is_file():  # A pipe or a device, which must not be replaced.
        path.write_bytes(data)
        return str(path)
    write_atomically(path.resolve(), data)
    with suppress(OSError):  # Without its record, the file is merely not replaced the next time.
        record = _record(path)
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(hashlib.sha256(data).hexdigest())
    return str(path)


def _guard(path: Path) -> None:
    if path == _STANDARD_OUTPUT:
        return
    context = click.get_current_context()
    if not path.parent.is_dir():
        raise click.ClickException(f"{path}: there is no folder {path.parent}")
    if _is_project_file(path.resolve(), context.obj.folder.resolve()):
        raise click.ClickException(f"{path} is one of a project's own files; choose another file to write")
    if not path.is_file():
        return
    if any(os.path.samestat(path.stat(), each) for each in _inputs(context)):
        raise click.UsageError(f"That would overwrite the input {path}; choose another file to write.")
    if context.params["force"] or not path.stat().st_size:
        return
    record = _record(path)
    with path.open("rb") as file:
        if record.is_file() and record.read_text() == hashlib.file_digest(file, "sha256").hexdigest():
            return
    cause = "has changed since termclue wrote it" if record.is_file() else "exists, and termclue did not write it"
    raise click.ClickException(f"{path} {cause}; choose another file, or replace it with --force")


def _is_project_file(path: Path, chosen: Path) -> bool:
    """Whether the path is reserved in the chosen project's folder, or in that of any other."""
    return any(
        any(fnmatch(each.name.lower(), pattern) for pattern in _PROJECT_FILES)
        and (each.parent == chosen or (each.parent / SETTINGS).exists())
        for each in (path, *path.parents)
    )


def _inputs(context: click.Context) -> Iterator[os.stat_result]:
    """The files of the parameters that must exist (`click.Path(exists=True)`), with `-` as standard input."""
    for parameter in context.command.params:
        value = context.params.get(parameter.name or "")
        if isinstance(parameter.type, click.Path) and parameter.type.exists and value:
            for name in value if isinstance(value, tuple) else [value]:
                with suppress(OSError):
                    yield os.fstat(sys.stdin.fileno()) if str(name) == "-" else Path(name).stat()


def _record(path: Path) -> Path:
    """The file that holds the digest of what was last written to this path."""
    from platformdirs import user_state_path

    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()
    return user_state_path("termclue") / "outputs" / name
