"""The analyzer of each language, made on first use."""

from functools import cache
from pathlib import Path

import msgspec
import yaml

from ...core.errors import ProjectError
from .base import Analyzer

_FOLDER = Path(__file__).parents[1] / "data"


@cache
def language_codes() -> tuple[str, ...]:
    """The languages that have a file, English among them."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@cache
def analyzer(code: str) -> Analyzer:
    """The language with this ISO 639-1 code."""
    if code not in language_codes():
        raise ProjectError(f"there is no language {code!r}; choose from {', '.join(language_codes())}")
    data = yaml.load((_FOLDER / f"{code}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    word_lists = {name: words.split() for name, words in data.pop("words").items()}
    return msgspec.convert({"code": code, **data, **word_lists}, Analyzer)
