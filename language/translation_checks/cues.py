"""Cue words: how a language negates, compares and contrasts, from `data/checks/LANG.yaml`.

`en.yaml` explains the fields. A language with no file gets the checks that need none.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import msgspec
import yaml

from .gazetteer import Gazetteer, entries

FOLDER = Path(__file__).parents[1] / "data" / "checks"

Member = tuple[str, int]  # The name of a contrast set, and a place in it.


class Negation(StrEnum):
    """How a word negates."""

    EXPLICIT = "explicit"  # "not"
    CONCORD = "concord"  # "nor": after another negation it adds none.
    IMPLICIT = "implicit"  # "fail", which a translation may render with a negation or without one.


@dataclass(frozen=True, eq=False)
class Cues:
    """A language's file. Each list is a string in the syntax of `gazetteer.entries`."""

    length: float | None = None
    fixed_order: bool = False
    capitalises_nouns: bool = False
    negation: dict[Negation, str] = field(default_factory=dict)
    no_negation: str = ""
    negative_prefixes: str = ""
    negative_suffixes: str = ""
    coordinators: str = ""
    subordinators: str = ""
    passive: str = ""
    before_number: dict[str, str] = field(default_factory=dict)
    after_number: dict[str, str] = field(default_factory=dict)
    minus: str = ""
    am: str = ""
    pm: str = ""
    numbers: dict[str, str] = field(default_factory=dict)
    per: str = ""
    unit_prefixes: dict[str, str] = field(default_factory=dict)
    units: dict[str, str] = field(default_factory=dict)
    drug_stems: str = ""
    contrasts: dict[str, str] = field(default_factory=dict)
    comparative: str = ""
    no_contrast: str = ""

    @cached_property
    def negations(self) -> Gazetteer[Negation]:
        """The words that negate."""
        return Gazetteer([*labelled(self.negation), *labelled({None: self.no_negation})])

    @cached_property
    def members(self) -> Gazetteer[Member]:
        """The words of the contrast sets."""
        sets = self.contrasts.items()
        listed = {(name, place): words for name, members in sets for place, words in enumerate(members.split(" / "))}
        return Gazetteer([*labelled(listed), *labelled({None: self.no_contrast})])


def labelled(listings: Mapping[Any, str]) -> Iterator[tuple[str, Any]]:
    """Each entry of each list, with the list's key."""
    return ((entry, label) for label, listing in listings.items() for entry in entries(listing))


@cache
def gazetteer(listing: str) -> Gazetteer[bool]:
    """One list, whose entries need no labels."""
    return Gazetteer(labelled({True: listing}))


@cache
def cues(code: str) -> Cues:
    """The cues of a language, which are empty if it has no file."""
    return msgspec.convert(read_data(code), Cues) if (FOLDER / f"{code}.yaml").exists() else Cues()


@cache
def read_data(name: str) -> Any:
    """A YAML file of the checks' data."""
    return yaml.load((FOLDER / f"{name}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
