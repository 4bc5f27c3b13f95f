"""The options of an import, the error for an ambiguous file, and the items that a file is read as."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ....core.errors import InputError, Problem
from ....language.analyzers import ENGLISH, analyzer
from ....language.names import is_language
from ..concepts import Concept
from ..decisions import Decision


class AmbiguousFileError(InputError):
    """A file can be read in several ways. Import it again with one of the `choices` as the argument `option`."""

    def __init__(
        self, message: str, file: object = "", option: str = "", choices: Sequence[str] = (), cli_advice: str = ""
    ) -> None:
        super().__init__(message, file, cli_advice=cli_advice)
        self.option, self.choices = option, tuple(choices)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problem.message, self.problem.file, self.option, self.choices, self.cli_advice)


@dataclass(frozen=True)
class ImportOptions:
    """How to read the file `name`. `Review.import_file` describes the options."""

    name: str
    languages: Sequence[str]  # Those besides English.
    locales: Sequence[str] = ()
    source: str | None = None
    statuses: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    count_english: Callable[[Sequence[str]], int] = lambda texts: 0  # How many are English phrases of the papers.
    is_open: bool = False  # A file that has none of `languages` is read in its own.
    ignores_decisions: bool = False  # A sheet for review is read as its plain pairs.

    def for_file(self, found: Iterable[str]) -> "ImportOptions":
        """The options for a file that has these languages."""
        others = sorted({lang for lang in found if lang != ENGLISH and is_language(lang)})
        if self.is_open and others and set(others).isdisjoint(self.languages):
            return replace(self, languages=others)
        return self

    def other_languages(self, found: Sequence[str]) -> InputError:
        """The error for a file that lacks the languages to read."""
        wanted = " or ".join(f"“{analyzer(lang).name}”" for lang in self.languages)
        wanted = "another language" if self.is_open else wanted
        has = f"the file has terms in {', '.join(found)}" if found else "the file names no language"
        return InputError(f"{has}; it needs “English” and {wanted}", self.name)


@dataclass(frozen=True)
class Change:
    """A decision that a file asks for."""

    lang: str
    decision: Decision
    line: int | None = None
    origin: str = ""  # Tells apart the exports of one row, and is empty for other files.
    listed_at: str = ""  # When the decision was made, if the row is from a list of decisions.


@dataclass(frozen=True)
class Untouched:
    """A row that only repeats a decision that was in force when it was exported."""


@dataclass(frozen=True)
class Annotation(Change):
    """A row with a new note and no decision."""


@dataclass(frozen=True)
class Entry:
    """A concept that says more than its decisions do, and is kept for exports."""

    concept: Concept


@dataclass(frozen=True)
class MadeFor:
    """The client's term base that an exported sheet was made under."""

    termbase: str


Item = Change | Entry | Untouched | MadeFor | Problem
