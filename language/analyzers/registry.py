"""The analyzer of each language, made on first use."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import msgspec
import yaml

from ..names import is_language, unknown_language
from .base import ENGLISH, Analyzer

_FOLDER = Path(__file__).parents[1] / "data"

# Languages that need code besides their data: the module, and the class in it.
_SPECIAL = {
    "zh": ("chinese", "ChineseAnalyzer"),
    "ja": ("japanese", "JapaneseAnalyzer"),
    "ko": ("korean", "KoreanAnalyzer"),
}


@cache
def language_codes() -> tuple[str, ...]:
    """The languages that have a file, English among them."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.yaml")))


@cache
def analyzer(code: str) -> Analyzer:
    """The language with this ISO 639-1 code, whether it has a file or not."""
    kind = Analyzer
    if code in language_codes():
        description = _read_file(code)
    elif is_language(code):
        from . import fallback

        kind, description = fallback.FallbackAnalyzer, fallback.description(code) | {"labels": analyzer(ENGLISH).labels}
    else:
        raise unknown_language(code)
    if code in _SPECIAL:
        module, name = _SPECIAL[code]
        kind = getattr(import_module(f".{module}", __package__), name)
    return msgspec.convert({"code": code, **description}, kind)


def _read_file(code: str) -> dict[str, Any]:
    data = yaml.load((_FOLDER / f"{code}.yaml").read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    word_lists = {name: words.split() for name, words in data.pop("words", {}).items()}
    return {**data, **word_lists}
