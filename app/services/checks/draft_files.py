"""Reading a file to be checked: its segments or its paper, and the direction of its translation."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ....core.errors import InputError, Problem, QueryError
from ....core.paper import Paper
from ....glossary.checks.alignment.bitext import Segment
from ....ingest.files.file import File
from ....ingest.readers.memories.units import Unit
from ....ingest.readers.pipeline import read_file
from ....language.analyzers import ENGLISH
from ....language.detection import detect
from ....language.names import is_language, language_names, unknown_language

LONGEST_DRAFT = 3_000_000  # Characters of one language: a book of a thousand pages.
_SAMPLE = 200  # Segments whose text is held against the language that the file names.
_TELLING = 200  # Characters that it takes to overrule that.


@dataclass(frozen=True)
class Languages:
    """What is known of a draft's languages: the project's `indexed` ones, and those that the user has named."""

    indexed: Sequence[str] = ()
    source: str | None = None
    target: str | None = None

    def __post_init__(self) -> None:
        if unknown := next((code for code in (self.source, self.target) if code and not is_language(code)), None):
            raise QueryError(str(unknown_language(unknown)))
        if self.source and self.target and ENGLISH not in (self.source, self.target) and self.source != self.target:
            raise QueryError(
                f"a check pairs a language with English, and cannot go from {self.source} to {self.target}"
            )

    @property
    def named(self) -> str:
        """The language besides English that the user has named, or ""."""
        return next((code for code in (self.source, self.target) if code and code != ENGLISH), "")

    @property
    def likeliest(self) -> str:
        """The language besides English to assume of a text that is too short to tell, or ""."""
        return self.named or next(iter(self.indexed), "")

    def direction(self, found: Sequence[str], what: str, name: str) -> tuple[str, str]:
        """The source and the target, among the languages that were found. The first of those is the source's."""
        choices = [self.named] if self.named else [*found[:1], *self.indexed, *found]
        foreign = next((lang for lang in choices if lang in found and lang != ENGLISH and is_language(lang)), "")
        if ENGLISH not in found or not foreign:
            other = _listed([self.named]) if self.named else "another language"
            raise InputError(f"{what} in {_listed(found)}, and this check is between English and {other}", name)
        first = next(lang for lang in found if lang in (ENGLISH, foreign))
        source = self.source or (foreign if self.target == ENGLISH else first)
        return source, foreign if source == ENGLISH else ENGLISH


def segments_of(units: Iterable[Unit], languages: Languages, name: str) -> tuple[list[Segment], int, str, str]:
    """The translated units of a bilingual file, how many are not translated, and the source and target languages."""
    kept, sizes = [], Counter[str]()
    for unit in units:
        kept.append(unit)
        sizes.update({lang: len(text) for lang, text in unit.texts.items()})
        check_length(max(sizes.values(), default=0), name)
    if len(found := [lang for lang in sizes if lang]) < 2:
        holds = (
            f"its {len(kept):,} units are all in {_listed(found)}" if found else "it has no units in a named language"
        )
        raise InputError(f"the file is not bilingual: {holds}", name)
    source, target = languages.direction(found, "the file is", name)
    filled = [unit for unit in kept if not unit.pending and unit.texts.get(source) and unit.texts.get(target)]
    segments = [Segment(unit.id, unit.texts[source], unit.texts[target]) for unit in filled]
    if not (translated := [each for each in segments if each.source != each.target]):
        raise InputError(f"none of its {len(kept):,} units is translated into {_listed([target])} yet", name)
    for side, lang in (("source", source), ("target", target)):
        text = " ".join(getattr(each, side) for each in translated[:_SAMPLE])
        if len(text) >= _TELLING and (seen := detect(text, lang)) != lang:
            raise InputError(f"its {side} is marked as {_listed([lang])}, but the text is in {_listed([seen])}", name)
    return segments, len(kept) - len(segments), source, target


def submission_in(data: bytes, name: str) -> tuple[Paper, list[str]]:
    """The one paper in a file, and the warnings of its reader."""
    papers: list[Paper] = []
    warnings = []
    for item in read_file(File.of(data, name)):
        if isinstance(item, Problem) and not item.warning:
            raise InputError(item.message, item.file, item.line)
        if isinstance(item, Problem):
            warnings.append(item.message)
        elif papers:
            advice = "index it, and run `termclue check` with no file"
            raise InputError("the file holds several papers, and a submission is one", name, cli_advice=advice)
        else:
            papers.append(item.paper)
    if not papers:
        raise InputError(next(iter(warnings), "the file holds no paper"), name)
    return papers[0], warnings


def submission_direction(paper: Paper, languages: Languages, name: str) -> tuple[str, str]:
    """From the paper's own language into the other one of its front matter."""
    parts: dict[str, Mapping[str, object]] = {
        "a title": paper.title,
        "an abstract": paper.abstract,
        "keywords": paper.keywords,
    }
    found = list(dict.fromkeys(filter(None, [paper.lang, *(lang for part in parts.values() for lang in part)])))
    if all(len(part) < 2 for part in parts.values()):
        holds = [f"{label} in {_listed(list(part))}" for label, part in parts.items() if part]
        holds += [f"a text in {_listed([paper.lang])}"] if paper.text else []
        raise InputError(
            f"the file is not bilingual: it has {_joined(holds) or 'no text'}. A submission needs a title, an abstract "
            "or keywords in two languages; to check a translation, give the source and the translation as two files",
            name,
        )
    return languages.direction(found, "the paper is", name)


def texts_direction(text: str, translation: str, languages: Languages, names: tuple[str, str]) -> tuple[str, str]:
    """The languages of a text and of its translation. One that cannot be told is taken to be what the other is not."""
    for each, name in zip((text, translation), names, strict=True):
        check_length(len(each), name)
        if not any(map(str.isalpha, each)):
            raise InputError("there is no text to check", name)
    source = detect(text, languages.source or "")
    target = detect(translation, "" if not source else languages.likeliest if source == ENGLISH else ENGLISH)
    source = source or (detect(text, languages.likeliest) if target == ENGLISH else ENGLISH if target else "")
    if not source or not target:
        raise InputError("the languages cannot be told", names[0], cli_advice="name them with --from and --to")
    if source == target:
        raise InputError(f"the translation is in {_listed([source])}, as its source is", names[1])
    return languages.direction([source, target], "the text and its translation are", " and ".join(filter(None, names)))


def check_length(characters: int, name: str) -> None:
    """Refuses a text past the limit."""
    if characters > LONGEST_DRAFT:
        raise InputError(f"the text is longer than the limit of {LONGEST_DRAFT:,} characters; split it", name)


def _listed(codes: Sequence[str], conjunction: str = "and") -> str:
    return _joined([language_names().get(code, code or "an unknown language") for code in codes], conjunction)


def _joined(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)
