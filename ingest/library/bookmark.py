"""Where a harvest left off."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Bookmark:
    """How far the harvest of one set has come. Dates are by the repository's clock."""

    url: str
    set_spec: str = ""
    since: str = ""  # When the last complete list was begun.
    started: str = ""  # When the unfinished list was begun.
    token: str = ""  # What continues the unfinished list.
