"""Digests that tell whether an index still matches its project."""

import hashlib
from dataclasses import replace

import msgspec

from ....core.settings import Settings
from ....ingest.library.database import Library
from ....ranker.learned.model.weights import DEFAULT_WEIGHTS


def basis(library: Library, settings: Settings, lang: str) -> str:
    """A digest of all that shapes one language's index but the papers. A change to it calls for a full build."""
    engine = settings.engine and replace(settings.engine, url="")  # Another address may lead to the same cluster.
    context = replace(settings.context, demote_fragments=True)
    shaping = [lang, sorted({lang, *settings.langs}), engine, context, settings.encoder]
    return _digest(msgspec.json.encode([library.dictionaries_digest(lang), shaping]) + DEFAULT_WEIGHTS.read_bytes())


def fingerprint(library: Library, settings: Settings, lang: str) -> str:
    """A digest of `basis` and the papers, which changes whenever the index would."""
    return _digest(f"{library.fingerprint()} {basis(library, settings, lang)}".encode())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
