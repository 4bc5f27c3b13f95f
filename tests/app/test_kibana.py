import json
import re
import ssl
import threading
from contextlib import contextmanager
from email import message_from_bytes, policy
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import trustme
import yaml
from click.testing import CliRunner

from termclue.app.cli.kibana import command
from termclue.app.cli.options import ProjectOptions
from termclue.app.kibana.client import load
from termclue.app.kibana.saved_objects import saved_objects
from termclue.core.errors import EngineError, ProjectError
from termclue.core.settings import EngineSettings, Settings
from termclue.store.engine import access
from termclue.store.engine.layout import index_body
from termclue.store.query import Has
from termclue.store.query.syntax import parse

ENGINE = EngineSettings("http://127.0.0.1:9200", "wind")
NDJSON = saved_objects("wind", "fr")
OBJECTS = {saved["id"]: saved for saved in map(json.loads, NDJSON.splitlines())}


def of_type(*types):
    return [saved for saved in OBJECTS.values() if saved["type"] in types]


def mapping_of(field, view):
    role = view["attributes"]["title"].removeprefix("wind-")
    mapping = index_body(role, "elasticsearch", ENGINE, "fr", 8)["mappings"]
    for part in field.removesuffix(".*").split("."):
        mapping = mapping["properties"][part]
    return mapping


@pytest.mark.parametrize("view", of_type("index-pattern"), ids=lambda saved: saved["id"])
def test_a_view_hides_and_formats_only_mapped_fields(view):
    assert all(mapping_of(hidden["value"], view) for hidden in json.loads(view["attributes"]["sourceFilters"]))
    for field in json.loads(view["attributes"]["fieldFormatMap"]):
        assert mapping_of(field, view)["type"] in ("integer", "float")


@pytest.mark.parametrize("saved", of_type("search", "visualization"), ids=lambda saved: saved["id"])
def test_every_field_is_mapped_and_fit_for_its_use(saved):
    attributes, [reference] = saved["attributes"], saved["references"]
    view = OBJECTS[reference["id"]]
    source = json.loads(attributes["kibanaSavedObjectMeta"]["searchSourceJSON"])
    assert source["indexRefName"] == reference["name"]
    query = source["query"]["query"]
    for field in [*attributes.get("columns", []), *re.findall(r"([\w.]+) ?[:>]", query)]:
        assert "type" in mapping_of(field, view)
    for resource in re.findall(r'resources: "(.*?)"', query):
        assert parse(f"{resource}:*", "fr") == Has(resource)
    buckets = json.loads(attributes["visState"])["aggs"][1:] if "visState" in attributes else []
    ordered = [field for field, _ in attributes.get("sort", [])] + [bucket["params"]["field"] for bucket in buckets]
    assert ordered
    for mapping in (mapping_of(field, view) for field in ordered):
        assert mapping["type"] in ("keyword", "integer", "float")
        assert mapping.get("doc_values", True)


def test_the_dashboard_s_panels_fill_its_rows_and_lead_to_their_objects():
    [dashboard] = of_type("dashboard")
    references = {reference["name"]: reference for reference in dashboard["references"]}
    cells = []
    for panel in json.loads(dashboard["attributes"]["panelsJSON"]):
        reference, grid = references.pop(f"{panel['panelIndex']}:{panel['panelRefName']}"), panel["gridData"]
        assert OBJECTS[reference["id"]]["type"] == reference["type"] == panel["type"]
        cells += [(grid["y"] + y, grid["x"] + x) for y in range(grid["h"]) for x in range(grid["w"])]
    assert not references
    assert sorted(cells) == [(y, x) for y in range(len(cells) // 48) for x in range(48)]


def test_two_projects_share_no_id():
    other = {json.loads(line)["id"] for line in saved_objects("wind-2", "fr").splitlines()}
    assert len(OBJECTS) == len(other) == len(NDJSON.splitlines())
    assert other.isdisjoint(OBJECTS)


class ImportApi(BaseHTTPRequestHandler):
    """Answers as Kibana's import API is documented to, unless the server has a fixed answer."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        form = message_from_bytes(
            f"content-type: {self.headers['content-type']}\n\n".encode() + body, policy=policy.HTTP
        )
        [part] = form.iter_parts()
        self.server.requests.append((self.path, self.headers["authorization"], part.get_payload(decode=True)))
        status, answer = self.server.answer or self.imported(part)
        self.send_response(status)
        self.send_header("location", "/login")
        self.end_headers()
        self.wfile.write((answer if isinstance(answer, str) else json.dumps(answer)).encode())

    def imported(self, part):
        is_file = part.get_param("name", header="content-disposition") == "file"
        if not (self.headers["kbn-xsrf"] and is_file and part.get_filename().endswith(".ndjson")):
            return 400, {"statusCode": 400, "message": "Bad Request"}
        objects = map(json.loads, part.get_payload(decode=True).splitlines())
        results = [{"type": saved["type"], "id": saved["id"]} for saved in objects]
        if self.path.startswith("/s/"):
            results = [result | {"destinationId": f"new-{result['type']}"} for result in results]
        return 200, {"success": True, "successCount": len(results), "successResults": results}

    def log_message(self, *_):
        pass


@contextmanager
def stand_in(answer=None, tls=None):
    with HTTPServer(("127.0.0.1", 0), ImportApi) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        server.answer, server.requests = answer, []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(autouse=True)
def no_credentials(monkeypatch):
    for name in (access.API_KEY, access.USER, access.PASSWORD, access.CA_FILE):
        monkeypatch.delenv(name, raising=False)


def run(*arguments, engine=ENGINE):
    project = SimpleNamespace(settings=Settings(lang="fr", engine=engine), language=lambda: "fr")
    with mock.patch("termclue.app.cli.options.open_project", return_value=project):
        return CliRunner().invoke(command, arguments, obj=ProjectOptions(Path()))


def test_the_command_imports_the_objects_and_prints_the_dashboard_s_address(monkeypatch):
    monkeypatch.setenv(access.API_KEY, "c2VjcmV0")
    with stand_in() as kibana:
        result = run("--url", f"{kibana.url}/")
    assert result.stdout == f"{kibana.url}/app/dashboards#/view/wind.overview\n"
    assert kibana.requests == [("/api/saved_objects/_import?overwrite=true", "ApiKey c2VjcmV0", NDJSON)]


def test_the_address_follows_a_new_id_in_another_space():
    with stand_in() as kibana:
        assert load(f"{kibana.url}/s/team", NDJSON) == f"{kibana.url}/s/team/app/dashboards#/view/new-dashboard"


def test_the_command_writes_a_file_that_kibana_accepts(tmp_path):
    assert run("-o", str(tmp_path / "wind.ndjson")).exit_code == 0
    assert (tmp_path / "wind.ndjson").read_bytes() == NDJSON
    assert run("-o", str(tmp_path / "wind.json")).exit_code == 2


def test_a_project_with_no_engine_is_told_how_to_get_one(tmp_path):
    error = run("-o", str(tmp_path / "wind.ndjson"), engine=None).exception
    assert isinstance(error, ProjectError)
    assert "--engine URL" in str(error)


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (
            (200, {"success": False, "errors": [{"id": "wind.years", "error": {"type": "missing_references"}}]}),
            "did not import wind.years (missing_references)",
        ),
        ((200, {"success": True, "successResults": []}), "not as Kibana 8 does"),
        ((200, "<html>Sign in</html>"), "not as Kibana 8 does"),
        ((302, ""), "status 302"),
        ((401, {"statusCode": 401, "message": "unable to authenticate"}), access.API_KEY),
        ((404, {"statusCode": 404, "message": "Not Found"}), "check its port and base path"),
        ((422, {"statusCode": 422, "message": "belongs to a more recent version"}), "a more recent version"),
        ((503, "Kibana server is not ready yet"), "not ready yet"),
    ],
)
def test_anything_but_a_whole_import_is_an_error(answer, message):
    with stand_in(answer) as kibana, pytest.raises(EngineError, match=re.escape(message)):
        load(kibana.url, NDJSON)
    assert len(kibana.requests) == 1


def test_a_kibana_that_is_down_is_named():
    with stand_in() as kibana:
        pass
    with pytest.raises(EngineError, match=f"cannot reach Kibana at {kibana.url}"):
        load(kibana.url, NDJSON)


def test_a_password_in_the_url_is_refused_and_not_repeated():
    with stand_in() as kibana, pytest.raises(EngineError, match="no user or password") as error:
        load(kibana.url.replace("//", "//ana:hunter2@"), NDJSON)
    assert "hunter2" not in str(error.value)
    assert not kibana.requests


def test_tls_is_verified_against_the_named_authority(tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    with stand_in(tls=tls) as kibana:
        with pytest.raises(EngineError, match="no verified TLS connection"):
            load(kibana.url, NDJSON)
        monkeypatch.setenv(access.CA_FILE, str(tmp_path / "ca.pem"))
        assert load(kibana.url, NDJSON).endswith("wind.overview")


def test_the_compose_file_pins_one_version_and_stays_on_loopback():
    services = yaml.safe_load((Path(__file__).parents[2] / "docker-compose.yml").read_bytes())["services"].values()
    elastic = [service for service in services if "image" in service]
    [version] = {service["image"].rpartition(":")[2] for service in elastic}
    assert re.fullmatch(r"8\.\d+\.\d+", version)
    assert all(port.startswith("127.0.0.1:") for service in services for port in service.get("ports", ()))
    assert all("healthcheck" in service for service in elastic)
