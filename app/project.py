"""A project: the one object behind the command line and the web app."""

from pathlib import Path


class Project:
    """A folder of papers, dictionaries and decisions, and the index that is built from them."""

    def __init__(self, folder: str | Path = ".termclue") -> None:
        self.folder = Path(folder)
