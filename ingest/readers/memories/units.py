"""A translation unit, and how units become papers."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....language.detection import code

# A memory is cut into papers of about an article's length, so that it is streamed, and counts as many sources.
_MOST_SEGMENTS = 50
_MOST_CHARACTERS = 50_000


@dataclass(frozen=True)
class Unit:
    """A text and its translations, by language code, with the source first. An empty text is not translated yet.

    `id` is the file's own, or the unit's number from 1. The sentences of one XLIFF unit share it.
    """

    id: str
    texts: dict[str, str]
    pending: bool = False  # The file says that the unit is yet to be, or is not to be, translated.

    @property
    def source_lang(self) -> str:
        """The language that was translated from."""
        return next(iter(self.texts), "")

    @property
    def segment(self) -> dict[str, str]:
        """The texts that translate each other, or nothing. A copy of the source is no translation."""
        source = self.texts.get(self.source_lang)
        texts = {lang: text for lang, text in self.texts.items() if lang == self.source_lang or text != source}
        filled = {lang: text for lang, text in texts.items() if lang and text}
        return filled if len(filled) > 1 and not self.pending else {}


def by_code(texts: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Texts by the code of their language tag. Of two regions of one language, the first that has a text stays."""
    found: dict[str, str] = {}
    for tag, text in texts:
        found[code(tag)] = found.get(code(tag)) or text
    return found


def papers(units: Iterable[Unit], name: str) -> Iterator[Paper | Problem]:
    """The translated units, in order, as papers of bounded size. Raises `InputError` if they are in one language."""
    file_name = PurePath(name).name.encode(errors="replace").decode().removesuffix(".gz")
    langs: set[str] = set()
    count = number = 0

    def segments() -> Iterator[dict[str, str]]:
        nonlocal count
        for count, unit in enumerate(units, 1):  # noqa: B007
            langs.update(unit.texts)
            yield unit.segment

    for number, batch in enumerate(_batches(filter(None, segments())), 1):
        digest = hashlib.sha256(repr([sorted(segment.items()) for segment in batch]).encode()).hexdigest()[:10]
        yield Paper(id=f"{PurePath(file_name).stem}-{number:05}-{digest}", source=file_name, segments=batch)
    if count and len(langs - {""}) < 2:
        found = f"all in {min(langs - {''})!r}" if langs - {""} else "in no language that is named"
        raise InputError(f"the file is not bilingual: its units are {found}", name)
    if not number:
        yield Problem(name, f"none of its {count:,} units is translated" if count else "it has no units", warning=True)


def _batches(segments: Iterable[dict[str, str]]) -> Iterator[tuple[dict[str, str], ...]]:
    batch: list[dict[str, str]] = []
    characters = 0
    try:
        for segment in segments:
            batch.append(segment)
            characters += sum(map(len, segment.values()))
            if len(batch) == _MOST_SEGMENTS or characters >= _MOST_CHARACTERS:
                yield tuple(batch)
                batch, characters = [], 0
    except InputError:
        if batch:  # What came before the fault is sound.
            yield tuple(batch)
        raise
    if batch:
        yield tuple(batch)
