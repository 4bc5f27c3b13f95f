import os
import shutil
import threading
from contextlib import ExitStack

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from termclue import Paper, Project
from termclue.app.web.server import Server
from termclue.ingest.library.database import Library
from termclue.ingest.library.record import Record

MARKUP = '<img src=x onerror="document.title=1"> <b>bold</b>'

AWKWARD_PAPERS = [
    Paper(
        "odd/1?a=b#c",
        "es",
        2001,
        ("<i>Ruiz</i>",),
        "<u>Anales</u>",
        title={"es": f"🏝 El faro {MARKUP}", "en": f"🏝 The lighthouse {MARKUP}"},
        keywords={"es": ("faro", "faro automático"), "en": ("lighthouse", "automatic lighthouse")},
        url="javascript:document.title=1",
    ),
    Paper(
        "odd-2",
        "es",
        2003,
        source="Boletín",
        title={"es": "Historia de un faro", "en": "History of a lighthouse"},
        keywords={"es": ("faro",), "en": ("lighthouse",)},
        url="https://example.org/2",
    ),
]


class Client(requests.Session):
    """Asks one server, by path."""

    def __init__(self, url):
        super().__init__()
        self.url, self.trust_env = url, False

    def request(self, method, path, **options):
        return super().request(method, self.url + path, timeout=120, **options)

    def ask(self, path, **parameters):
        response = self.get(f"/api/{path}", params=parameters)
        assert response.status_code == 200, response.text
        return response.json()


@pytest.fixture(scope="session")
def built_project(sample, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("web"))
    with Library(project.folder) as library:  # Past the readers, which would clean these papers up.
        library.add(Record(paper, "odd.jsonl", "jsonl") for paper in AWKWARD_PAPERS)
    project.index(sample / "papers.jsonl", sample / "dictionary.tsv")
    return project


@pytest.fixture
def project(built_project, tmp_path):
    """A copy of the sample with the awkward papers."""
    return Project(shutil.copytree(built_project.folder, tmp_path / "project"))


@pytest.fixture
def markup():
    return MARKUP


@pytest.fixture
def serve():
    """Starts a server on a free port of this machine, and gives a client of it."""
    with ExitStack() as stack:

        def serve(project, token=None):
            server = Server(project, token=token)
            thread = threading.Thread(target=server.run)
            thread.start()
            stack.callback(thread.join)
            stack.callback(server.stop)
            return stack.enter_context(Client(server.url))

        yield serve


@pytest.fixture
def api(serve, project):
    return serve(project)


@pytest.fixture(scope="module")
def browser():
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (path := os.environ.get("TERMCLUE_TEST_BROWSER") or next(found, None)):
        pytest.skip("needs Chromium on PATH: `apt-get install chromium`")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def page(browser, api):
    """A tab on the app. A script that fails, or that the content security policy stops, fails the test."""
    faults = []
    with browser.new_context(base_url=api.url) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda sent: "://127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page
    assert faults == []


@pytest.fixture
def manuscript():
    return (
        "We asked whether working memory predicts reading comprehension. Children with a weak working memory "
        "reported more cognitive load, and their reading comprehension was poorer. Training of working memory "
        "did not last."
    )
