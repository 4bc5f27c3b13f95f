"""What an import is told, what it asks when that is not enough, and what it finds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from ....core.errors import InputError
from ....language.analyzers import analyzer
from ..decisions import Decision


class AmbiguousFileError(InputError):
    """A file can be read in several ways. Import it again with one of the `choices` as the argument `option`."""

    def __init__(self, message: str, file: object = "", option: str = "", choices: Sequence[str] = ()) -> None:
        super().__init__(message, file)
        self.option, self.choices = option, tuple(choices)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.problem.message, self.problem.file, self.option, self.choices)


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

    def other_languages(self, found: Sequence[str]) -> InputError:
        """The error for a file that lacks the project's languages."""
        wanted = " or ".join(f"“{analyzer(lang).name}”" for lang in self.languages)
        has = f"the file has terms in {', '.join(found)}" if found else "the file names no language"
        return InputError(f"{has}; this project needs “English” and {wanted}", self.name)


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
    """A row with a note and no decision. Without `is_new`, the note may be as it was exported."""

    is_new: bool = True
