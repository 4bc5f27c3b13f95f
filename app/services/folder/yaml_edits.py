"""Changing values in a YAML file that a person has written, without losing their comments."""

import io
import re
from collections.abc import Mapping, MutableMapping
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import SingleQuotedScalarString

_NULL = "tag:yaml.org,2002:null"
_COMMENT = re.compile(r"(?<!\S)#.*\S")


def edited(content: bytes, old: Mapping[str, Any], new: Mapping[str, Any]) -> bytes:
    """The file with each value that differs between `old` and `new` set to the new one."""
    text = content.decode(yaml.reader.Reader(content).encoding or "utf-8").removeprefix("\ufeff")
    editor, output = YAML(), io.StringIO()
    editor.preserve_quotes = editor.allow_duplicate_keys = True
    editor.width = 1 << 16
    editor.representer.add_representer(type(None), lambda dumper, _: dumper.represent_scalar(_NULL, "null"))
    document = editor.load(text.replace("\r\n", "\n")) or {}
    _update(document, old, new)
    editor.dump(document, output)
    # A comment belongs to the value before it, and goes if that is replaced. Such comments move to the end.
    lost = [comment for comment in _COMMENT.findall(text) if comment not in output.getvalue()]
    return "".join([output.getvalue(), *(f"{comment}\n" for comment in lost)]).encode()


def _update(section: MutableMapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for name, value in new.items():
        if value == old[name]:
            continue
        if isinstance(value, dict) and isinstance(section.get(name), dict):
            _update(section[name], old[name], value)
        else:
            section[name] = _quoted(value)


def _quoted(value: Any) -> Any:
    """Quotes a word that YAML 1.1, in which the file is read, takes for something else, such as Norwegian's `no`."""
    if isinstance(value, list):
        return list(map(_quoted, value))
    is_ambiguous = isinstance(value, str) and value.isalpha() and yaml.safe_load(value) != value
    return SingleQuotedScalarString(value) if is_ambiguous else value
