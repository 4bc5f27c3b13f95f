import socket

import pytest

from termclue import ProjectError
from termclue.app.web import guard, server

TOKEN = "0123456789abcdef"
DECISION = {"action": "accept", "term": "lighthouse", "translation": "fanal"}


def test_without_a_token_only_this_machines_names_are_answered(api):
    def status(host):
        return api.get("/api/about", headers={"Host": host}).status_code

    assert {status(host) for host in ("localhost:8000", "LOCALHOST", "127.0.0.1:1", "[::1]:8000")} == {200}
    assert {status(host) for host in ("example.org", "localhost.example.org", "127.0.0.1.example.org", "[")} == {403}


@pytest.mark.parametrize(
    "headers",
    [
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "https://example.org"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_sites_page_cannot_write(api, project, headers):
    assert api.post("/api/decisions", json=DECISION, headers=headers).status_code == 403
    assert project.review.decisions() == ()


def test_the_apps_own_page_and_other_programs_can_write(api):
    for headers in ({}, {"Sec-Fetch-Site": "same-origin"}, {"Origin": api.url}):
        assert api.post("/api/decisions", json=DECISION, headers=headers).status_code == 200


def test_a_link_from_another_site_opens_but_that_site_may_not_read_or_frame_it(api):
    response = api.get("/?term=a", headers={"Sec-Fetch-Site": "cross-site", "Origin": "https://example.org"})
    assert response.status_code == 200
    assert "Access-Control-Allow-Origin" not in response.headers
    assert {"default-src 'none'", "frame-ancestors 'none'"} < {*response.headers["Content-Security-Policy"].split("; ")}


def test_with_a_token_every_operation_needs_it(serve, project):
    api = serve(project, TOKEN)
    for path, operations in api.get("/openapi.json").json()["paths"].items():
        assert {api.request(method, path).status_code for method in operations} == {401}
    for wrong in ("Bearer", f"Bearer {TOKEN}0", f"Basic {TOKEN}", "Bearer ñ"):
        assert api.get("/api/about", headers={"Authorization": wrong}).status_code == 401
    assert api.get("/api/about", headers={"Authorization": f"Bearer {TOKEN}", "Host": "terms.example.org"}).ok


def test_a_body_past_the_limit_is_refused_whether_or_not_it_declares_its_length(api, monkeypatch):
    monkeypatch.setattr(guard, "BODY_BYTES", 1000)
    for path in ("/api/decisions/import", "/api/translate"):
        assert api.post(path, data=b"x" * 1001).status_code == 413
        assert api.post(path, data=iter([b"x" * 600] * 2)).status_code == 413


def test_an_upload_has_a_limit_of_its_own_and_leaves_nothing_past_it(api, project, monkeypatch):
    monkeypatch.setattr(guard, "BODY_BYTES", 10)
    monkeypatch.setattr(guard, "UPLOAD_BYTES", 1000)
    assert api.post("/api/uploads?name=a.zip", data=iter([b"x" * 600] * 2)).status_code == 413
    assert list(project.folder.glob("uploads/*")) == []
    assert api.post("/api/uploads?name=a.zip", data=b"x" * 1000).json()["size"] == 1000


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("../../a.pdf", "a.pdf"),
        ("C:\\x\\año?.pdf", "año_.pdf"),
        ("..", "file"),
        ("ñ" * 200 + ".pdf", "ñ" * 98 + ".pdf"),
    ],
    ids=["parents", "windows", "dots", "long"],
)
def test_an_upload_stays_in_its_folder_whatever_its_name(api, project, given, kept):
    id = api.upload(given, b"x")
    assert list(project.folder.glob("uploads/*/*")) == [project.folder / "uploads" / id / kept]


def test_a_shared_server_fetches_from_its_own_machine_only_if_its_operator_allows_it(serve, project, journal):
    def harvest(**options):
        api = serve(project, TOKEN, **options)
        api.headers["Authorization"] = f"Bearer {TOKEN}"
        return api.ended(api.start("harvest", url=f"{journal.url}/oai"))

    refused = harvest()
    assert (refused["state"], journal.asked.is_set()) == ("failed", False)
    assert "private or loopback" in refused["error"]
    assert "1 new" in harvest(allow_private=True)["outcome"]["summary"]


def test_without_a_token_nothing_is_fetched_for_the_client_of_a_proxy(api, journal):
    response = api.post("/api/jobs/harvest", json={"url": journal.url}, headers={"X-Forwarded-For": "192.0.2.1"})
    assert (response.status_code, api.ask("jobs")) == (403, [])


def test_another_address_needs_a_token(run, built_project, monkeypatch):
    monkeypatch.delenv("TERMCLUE_TOKEN", raising=False)
    monkeypatch.setattr(server, "_listen", lambda *_: pytest.fail("it must not listen"))
    for options in (["--host", "0.0.0.0"], ["--host", ""], ["--host", "::", "--token", "short"]):
        result = run(built_project, "serve", *options)
        assert (result.exit_code, "token" in result.stderr) == (2, True)
    with pytest.raises(ProjectError, match="needs a token"):
        server.Server(built_project, "0.0.0.0")


def test_serve_names_a_taken_port(run, built_project):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(built_project, "serve", "--port", taken.getsockname()[1])
    assert (result.exit_code, "--port" in result.stderr) == (1, True)
