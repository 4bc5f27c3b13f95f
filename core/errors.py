"""Failures that a user can act on. Each message says what happened, where, and what to do."""

from dataclasses import dataclass


class TermclueError(Exception):
    """The base of every error whose message is meant for the user."""


class InputError(TermclueError):
    """A file, or a part of one, cannot be used."""

    def __init__(self, message: str, file: object = "", line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.problem = Problem(str(file), message, line)

    def __str__(self) -> str:
        return str(self.problem)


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

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message
