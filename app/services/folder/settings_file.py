"""Reading and writing `termclue.yaml`."""

import re
from dataclasses import asdict, fields, is_dataclass, replace
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
import yaml

from ....core.errors import InputError, ProjectError
from ....core.files import write_atomically
from ....core.settings import ContextSettings, EngineSettings, Settings, SuggesterSettings
from ....language.analyzers import ENGLISH
from ....language.names import is_language, unknown_language
from .engine_owner import default_prefix

FILE_NAME = "termclue.yaml"
_PLAIN_ADDRESS = re.compile(r"https?://(?:[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?(?:/[^\s?#]*)?")
_SECTIONS = {"engine": EngineSettings, "context": ContextSettings, "suggester": SuggesterSettings}


def load_settings(folder: Path) -> Settings:
    """The project's settings, or the defaults if it has none yet."""
    path = folder / FILE_NAME
    try:
        return _parse(path.read_bytes(), path)
    except FileNotFoundError:
        return Settings()


def save_settings(folder: Path, settings: Settings) -> None:
    """Writes the options that have changed. The user's comments, order and spelling stay."""
    path, new = folder / FILE_NAME, _plain(settings)
    if not path.exists():
        write_atomically(path, yaml.safe_dump(new, sort_keys=False, allow_unicode=True).encode())
    elif (old := _plain(load_settings(folder))) != new:
        from .yaml_edits import edited

        write_atomically(path, edited(path.read_bytes(), old, new))


def _plain(settings: Settings) -> dict[str, Any]:
    return msgspec.json.decode(msgspec.json.encode(asdict(settings)), type=dict[str, Any])


@lru_cache(maxsize=8)  # Every look-up reads the file, to notice an edit.
def _parse(content: bytes, path: Path) -> Settings:
    try:
        data = yaml.safe_load(content) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        raise InputError(f"{error.problem}", path, line) from error
    except yaml.YAMLError as error:
        raise InputError("this is not UTF-8 text; save it as that", path) from error
    if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > Settings.format:
        raise ProjectError(f"{path.parent} was made by a newer termclue (format {data['format']}); upgrade termclue")
    _refuse_unknown(data, Settings, path)
    _refuse_repeated(yaml.compose(content, yaml.SafeLoader), path)
    try:
        settings = msgspec.convert(data, Settings)
    except msgspec.ValidationError as error:
        raise InputError(str(error).replace("`$.", "`"), path) from error
    _refuse_out_of_range(settings, path)
    return settings


def _refuse_unknown(data: Any, kind: type, path: Path) -> None:
    """Rejects an unknown option, which would otherwise be ignored in silence."""
    if not isinstance(data, dict) or not is_dataclass(kind):
        return
    known = [field.name for field in fields(kind)]
    for name, value in data.items():
        if name not in known:
            hint = "".join(f"; did you mean {close!r}?" for close in get_close_matches(str(name), known, 1))
            raise InputError(f"there is no option {name!r}{hint}", path)
        if name in _SECTIONS:
            _refuse_unknown(value, _SECTIONS[name], path)


def _refuse_repeated(section: yaml.Node | None, path: Path) -> None:
    """Rejects an option with two values. PyYAML keeps the last, so one added above its `null` would be ignored."""
    seen: dict[str, str] = {}
    for key, value in section.value if isinstance(section, yaml.MappingNode) else ():
        if seen.setdefault(key.value, written := yaml.serialize(value)) != written:
            raise InputError(f"{key.value} is set twice; keep one", path, key.start_mark.line + 1)
        if key.value in _SECTIONS:
            _refuse_repeated(value, path)


def _refuse_out_of_range(settings: Settings, path: Path) -> None:
    for code in settings.langs:
        if code == ENGLISH:
            raise InputError("lang is the language besides English, and other_langs are further ones", path)
        if not is_language(code):
            raise InputError(str(unknown_language(code)), path)
    if settings.suggester and not _PLAIN_ADDRESS.fullmatch(settings.suggester.url):
        raise InputError(
            "suggester.url must look like http://localhost:11434/v1, with no user, password or query", path
        )
    numbers = [("format", settings.format, 1), ("context.dimensions", settings.context.dimensions, 1)]
    if engine := settings.engine:
        numbers += [("engine.shards", engine.shards, 1), ("engine.replicas", engine.replicas, 0)]
    for name, value, least in numbers:
        if value < least:
            raise InputError(f"{name} must be at least {least}", path)


def with_engine(
    settings: Settings, folder: Path, url: str | None, shards: int | None, replicas: int | None
) -> Settings:
    """The settings with these options in place of the remembered ones. An empty URL means the embedded store."""
    engine = settings.engine
    if url:
        from ....store.engine.access import check_url

        url = check_url(url)
        engine = replace(engine, url=url) if engine else EngineSettings(url, default_prefix(folder))
    if url == "" or engine is None:
        if shards is not None or replicas is not None:
            raise ProjectError("shards and replicas are a search engine's", cli_advice="name one with --engine URL")
        return replace(settings, engine=None)
    replicas = engine.replicas if replicas is None else replicas
    return replace(settings, engine=replace(engine, shards=shards or engine.shards, replicas=replicas))
