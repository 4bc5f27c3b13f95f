"""OpenAPI descriptions for the fields of dataclasses, read from a YAML file."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml
from fastapi import FastAPI

_ANY_TYPE = "*"


def describe_types(app: FastAPI) -> None:
    """Makes the app's OpenAPI document carry the descriptions."""
    generate = app.openapi

    @cache
    def described() -> dict[str, Any]:
        document, texts = generate(), yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
        for name, schema in document["components"]["schemas"].items():
            known = texts[_ANY_TYPE] | texts.get(name.partition("-")[0], {})  # FastAPI may add "-Input" or "-Output".
            for field, its_schema in schema.get("properties", {}).items():
                if field in known:
                    its_schema.setdefault("description", known[field])
        return document

    app.openapi = described  # type: ignore[method-assign]
