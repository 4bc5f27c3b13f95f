"""Failures that a user can act on. Each message says what happened, where, and what to do."""

from dataclasses import dataclass


class TermclueError(Exception):
    """The base of every error whose message is meant for the user.

    Advice that names a command or an option goes in `cli_advice`. `str` appends it, and the web app shows `brief`.
    """

    def __init__(self, *args: object, cli_advice: str = "") -> None:
        super().__init__(*args)
        self.cli_advice = cli_advice

    @property
    def brief(self) -> str:
        """The message without `cli_advice`."""
        return super().__str__()

    def __str__(self) -> str:
        return _advised(self.brief, self.cli_advice)


class InputError(TermclueError):
    """A file, or a part of one, cannot be used."""

    def __init__(self, message: str, file: object = "", line: int | None = None, *, cli_advice: str = "") -> None:
        super().__init__(message, file, line, cli_advice=cli_advice)
        self.problem = Problem(str(file), message, line, cli_advice=cli_advice)

    @property
    def brief(self) -> str:
        return self.problem.brief


class ProjectError(TermclueError):
    """The project is missing, busy, damaged, or not ready for what was asked."""


class OutdatedIndexError(ProjectError):
    """The index was built by an earlier release, and must be built again."""


class QueryError(TermclueError):
    """A term or a field query cannot be understood."""


class EngineError(TermclueError):
    """The search engine is out of reach, or gave less than a whole answer."""


@dataclass(frozen=True)
class Problem:
    """Input that was left out, while the rest went on.

    A warning names something passed over that is no fault of the input, and does not change the exit code.
    """

    file: str
    message: str
    line: int | None = None
    warning: bool = False
    cli_advice: str = ""  # As in `TermclueError`.

    @property
    def brief(self) -> str:
        """The place and the message, without `cli_advice`."""
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message

    def __str__(self) -> str:
        return _advised(self.brief, self.cli_advice)


def _advised(message: str, advice: str) -> str:
    return f"{message}; {advice}" if advice else message
