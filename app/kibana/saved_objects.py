"""Turns `mappings/kibana.yaml` into one project's saved objects for Kibana 8."""

import json
from dataclasses import dataclass
from importlib.resources import files
from string import Template
from typing import Any

import msgspec
import yaml

from ... import mappings
from ...store.engine.layout import Names

Json = dict[str, Any]

# Kibana takes an object with no version for an ancient one, and damages it by migrating it. These are of Kibana 8.9.
_VERSIONS = {"index-pattern": "8.0.0", "search": "8.0.0", "visualization": "8.5.0", "dashboard": "8.9.0"}
_CORE_VERSION = "8.8.0"
_VIEW_REFERENCE = "kibanaSavedObjectMeta.searchSourceJSON.index"
_GRID_WIDTH, _ROW_HEIGHT = 48, 16


def saved_objects(prefix: str, lang: str) -> bytes:
    """The data views, saved searches, charts and dashboard of a project, as NDJSON."""
    plan = yaml.safe_load(Template((files(mappings) / "kibana.yaml").read_text("utf-8")).substitute(lang=lang))
    make = _Objects(Names(prefix))
    objects = [
        *(make.view(name, view) for name, view in plan["views"].items()),
        *(make.search(name, search) for name, search in plan["searches"].items()),
        *(make.chart(name, chart) for name, chart in plan["charts"].items()),
    ]
    objects.append(make.dashboard(plan["dashboard"], {saved["id"]: saved["type"] for saved in objects}))
    return msgspec.json.Encoder().encode_lines(objects)


@dataclass(frozen=True)
class _Objects:
    """Makes each kind of saved object. Kibana keeps whatever is nested as a string of JSON."""

    names: Names

    def view(self, role: str, plan: Json) -> Json:
        formats = {
            field: {"id": "number", "params": {"pattern": form}} for field, form in plan.get("formats", {}).items()
        }
        attributes = {
            "title": self.names.alias(role),
            "name": self._title(plan),
            "fieldFormatMap": json.dumps(formats),
            "sourceFilters": json.dumps([{"value": pattern} for pattern in plan["hidden"]]),
        }
        return self._saved("index-pattern", role, attributes, [])

    def search(self, name: str, plan: Json) -> Json:
        return self._on_view("search", name, plan, {"columns": plan["columns"], "sort": plan["sort"]})

    def chart(self, name: str, plan: Json) -> Json:
        count = {"type": "count", "schema": "metric", "params": {}}
        by_count = {"orderBy": "1", "order": "desc"}
        buckets = [
            bucket | {"params": bucket["params"] | by_count} if bucket["type"] == "terms" else bucket
            for bucket in plan["buckets"]
        ]
        aggs = [{"id": str(number), "enabled": True, **agg} for number, agg in enumerate([count, *buckets], 1)]
        state = {"title": self._title(plan), "type": plan["type"], "params": {}, "aggs": aggs}
        return self._on_view("visualization", name, plan, {"visState": json.dumps(state), "uiStateJSON": "{}"})

    def dashboard(self, plan: Json, types: dict[str, str]) -> Json:
        panels, references = [], []
        for row, names in enumerate(plan["rows"]):
            width = _GRID_WIDTH // len(names)
            for column, name in enumerate(names):
                kind, link = types[self._id(name)], f"panel_{name}"
                grid = {"i": name, "x": column * width, "y": row * _ROW_HEIGHT, "w": width, "h": _ROW_HEIGHT}
                panels.append(
                    {"type": kind, "panelIndex": name, "panelRefName": link, "gridData": grid, "embeddableConfig": {}}
                )
                references.append({"name": f"{name}:{link}", "type": kind, "id": self._id(name)})
        attributes = {
            "panelsJSON": json.dumps(panels),
            "optionsJSON": json.dumps({"useMargins": True}),
            "timeRestore": False,
            **self._common(plan),
        }
        return self._saved("dashboard", "overview", attributes, references)

    def _on_view(self, kind: str, name: str, plan: Json, attributes: Json) -> Json:
        view = {"name": _VIEW_REFERENCE, "type": "index-pattern", "id": self._id(plan["view"])}
        return self._saved(kind, name, attributes | self._common(plan, indexRefName=_VIEW_REFERENCE), [view])

    def _common(self, plan: Json, **more: str) -> Json:
        source = {"query": {"query": plan.get("query", ""), "language": "kuery"}, "filter": [], **more}
        return {
            "title": self._title(plan),
            "description": "",
            "kibanaSavedObjectMeta": {"searchSourceJSON": json.dumps(source)},
        }

    def _saved(self, kind: str, name: str, attributes: Json, references: list[Json]) -> Json:
        return {
            "type": kind,
            "id": self._id(name),
            "attributes": attributes,
            "references": references,
            "coreMigrationVersion": _CORE_VERSION,
            "typeMigrationVersion": _VERSIONS[kind],
        }

    def _id(self, name: str) -> str:
        return f"{self.names.prefix}.{name}"  # No prefix holds a dot, so no two projects share an id.

    def _title(self, plan: Json) -> str:
        return f"[{self.names.prefix}] {plan['title']}"
