import json
import os
import secrets
import shutil
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urljoin

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from termclue import Paper, Project
from termclue.app.web.server import Server
from termclue.ingest.library.additions import add_papers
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
        country="CL",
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

    def upload(self, name, data):
        """Uploads a file, and gives its id."""
        return self.post("/api/uploads", params={"name": name}, data=data).json()["id"]

    def start(self, kind, params=None, **request):
        response = self.post(f"/api/jobs/{kind}", json=request, params=params)
        assert response.status_code == 202, response.text
        return response.json()

    def ended(self, job):
        while (job := self.ask(f"jobs/{job['id']}"))["state"] in ("queued", "running"):
            time.sleep(0.1)
        return job

    def outcome(self, kind, params=None, **request):
        """Runs a job to its end."""
        job = self.ended(self.start(kind, params, **request))
        assert job["state"] == "done", job["error"]
        return job["outcome"]


class ServeCommand:
    """`termclue serve` in a process of its own, which can crash and come back on the same port."""

    def __init__(self, folder):
        self.folder, self.port = folder, "0"
        self.start()

    def start(self):
        program = [sys.executable, "-c", "from termclue.app.cli.main import main; main()"]
        options = ["--project", self.folder, "serve", "--port", self.port, "--workers", "1"]
        self.process = subprocess.Popen([*program, *options], stdout=subprocess.PIPE, text=True)
        self.url = self.process.stdout.readline().strip()
        self.port, self.api = self.url.rpartition(":")[2], Client(self.url)

    def crash(self):
        self.api.close()
        with self.process:
            self.process.kill()


OAI = """<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/"><responseDate>2024-01-01T00:00:00Z</responseDate>
<ListRecords><record><header><identifier>oai:anales:1</identifier><datestamp>2023-01-01</datestamp></header><metadata>
<oai_dc:dc xmlns:oai_dc="http://www.openarchives.org/OAI/2.0/oai_dc/" xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:title xml:lang="es">El zigurat</dc:title><dc:title xml:lang="en">The ziggurat</dc:title>
<dc:subject xml:lang="es">zigurat</dc:subject><dc:subject xml:lang="en">ziggurat</dc:subject>
<dc:language>es</dc:language></oai_dc:dc></metadata></record></ListRecords></OAI-PMH>"""
HAL_PAPER = {"halId_s": "hal-1", "es_title_s": ["El molino de mareas"], "en_title_s": ["The tide mill"]}
HAL = json.dumps({"response": {"numFound": 1, "docs": [HAL_PAPER]}})


@pytest.fixture
def journal(monkeypatch):
    """A journal with one paper, which also stands in for the open services. It answers only while `open` is set."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.set()
            server.open.wait()
            self.send_response(200)
            self.end_headers()
            self.wfile.write((HAL if self.path.startswith("/search") else OAI).encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.open, server.handle_error = threading.Event(), threading.Event(), lambda *_: None
        server.url = f"http://127.0.0.1:{server.server_port}"
        for service in ("HAL", "PUBMED", "DOAJ"):
            monkeypatch.setenv(f"TERMCLUE_{service}_URL", server.url)
        server.open.set()
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        yield server
        server.open.set()
        server.shutdown()


@pytest.fixture
def command(tmp_path):
    """The command, serving a folder that does not exist yet."""
    command = ServeCommand(tmp_path / "new")
    yield command
    command.crash()


@pytest.fixture(scope="session")
def built_project(sample, tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("web"))
    with Library(project.folder) as library:  # Past the readers, which would clean these papers up.
        add_papers(library, (Record(paper, "odd.jsonl", "jsonl") for paper in AWKWARD_PAPERS))
    project.index(sample / "papers.jsonl", sample / "dictionary.tsv")
    return project


@pytest.fixture
def project(built_project, tmp_path):
    """A copy of the sample with the awkward papers."""
    return Project(shutil.copytree(built_project.folder, tmp_path / "project"))


@pytest.fixture
def markup():
    return MARKUP


@contextmanager
def served(project, token=None, **options):
    """A client of a server on a free port of this machine."""
    server = Server(project, token=token, **options)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        with Client(server.url) as client:
            yield client
    finally:
        server.stop()
        thread.join()


@pytest.fixture
def serve():
    """Starts a server, and gives a client of it."""
    with ExitStack() as stack:
        yield lambda *arguments, **options: stack.enter_context(served(*arguments, **options))


@pytest.fixture(scope="module")
def shared_api(built_project, tmp_path_factory):
    """One server for a module's tests that change nothing, or only a term base of their own."""
    with served(Project(shutil.copytree(built_project.folder, tmp_path_factory.mktemp("shared") / "project"))) as api:
        yield api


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
def tab(browser):
    """A tab. A script that fails, or that the content security policy stops, fails the test."""
    faults = []
    with browser.new_context(ignore_https_errors=True) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda sent: "://127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page
    assert faults == []


def opening(tab, api):
    goto = tab.goto
    tab.goto = lambda address: goto(urljoin(api.url, address))
    return tab


@pytest.fixture
def page(tab, api):
    """A tab whose addresses are paths of the app, on a project of the test's own."""
    return opening(tab, api)


@pytest.fixture
def shared_page(tab, shared_api):
    """The same on the module's server, which is quicker."""
    return opening(tab, shared_api)


@pytest.fixture
def draft():
    """A translation with one term that the sample's papers put otherwise, and one number that differs."""
    return (
        "en\tes\n"
        "The working memory of 30 children was tested.\tSe evaluó la memoria laboral de 30 niños.\n"
        "Reading comprehension rose in 12 schools.\tLa comprensión lectora subió en 21 escuelas.\n"
    ).encode()


@pytest.fixture
def manuscript():
    return (
        "We asked whether working memory aids their reading comprehension. Children with a weak working memory "
        "reported more cognitive load, and their reading comprehension was poorer. Training of working memory "
        "did not last."
    )


class ClientTermBase:
    """A client's term base on a server."""

    def __init__(self, api, name):
        self.api, self.name, self.scope = api, name, {"termbase": name}
        api.post("/api/termbases", json={"name": name})

    def decide(self, action, term, translation="", **more):
        decision = {"action": action, "term": term, "translation": translation, **more}
        self.api.post("/api/decisions", params=self.scope, json=decision).raise_for_status()

    def decisions(self):
        return self.api.ask("decisions", **self.scope)

    def verdicts(self):
        return {(each["english"], each["foreign"], each["verdict"]) for each in self.decisions()}


@pytest.fixture
def acme(shared_api):
    """A new term base on the module's server."""
    return ClientTermBase(shared_api, f"Acme {secrets.token_hex(3)}")


@pytest.fixture
def choose(tab):
    """Gives files, as their bytes by name, to the button that asks for them."""

    def chosen(button, files):
        with tab.expect_file_chooser() as asked:
            tab.get_by_role("button", name=button, exact=True).click()
        asked.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])

    return chosen


@pytest.fixture
def downloaded(tab):
    """The path of the file that a button downloads."""

    def saved(button):
        with tab.expect_download() as started:
            tab.get_by_role("button", name=button).click()
        return started.value.path()

    return saved


@pytest.fixture
def xliff():
    """A translation with one unit left in English, and after it one whose number differs."""
    copied = "The children were then asked to read the whole story again."
    pairs = [
        ("The working memory of 30 children was tested.", "Se evaluó la memoria de trabajo de 30 niños."),
        (copied, copied),
        ("Reading comprehension rose in 12 schools.", "La comprensión lectora subió en 21 escuelas."),
    ]
    unit = '<trans-unit id="{}"><source>{}</source><target>{}</target></trans-unit>'
    return (
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">'
        '<file original="a" datatype="plaintext" source-language="en" target-language="es"><body>'
        f"{''.join(unit.format(id, *pair) for id, pair in enumerate(pairs, 1))}</body></file></xliff>"
    ).encode()
