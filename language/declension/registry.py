"""The declension of each language that has one, made on first use."""

from functools import cache
from pathlib import Path

import msgspec
import yaml

from .base import Declension

_FOLDER = Path(__file__).parents[1] / "data" / "declension"


@cache
def declension(code: str) -> Declension | None:
    """How a language declines its nouns, or `None` if it has no cases or termclue has no table of them."""
    if code == "ru":
        from .russian import RussianDeclension

        return RussianDeclension()
    if not (path := _FOLDER / f"{code}.yaml").exists():
        return None
    from .tables import TableDeclension

    return msgspec.convert({"code": code, **yaml.safe_load(path.read_bytes())}, TableDeclension)
