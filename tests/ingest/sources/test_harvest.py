import itertools
import json
from xml.sax.saxutils import escape

import pytest

from termclue import Project
from termclue.app.services.harvest import HarvestReport, harvest
from termclue.core.errors import InputError
from termclue.ingest.library.database import Library

TITLES = [
    "La memoria de trabajo en los niños",
    "El aprendizaje de las lenguas",
    "Los efectos del sueño",
    "La ansiedad en el aula",
    "Una escala de la autoestima",
]
IDS = [f"oai:journal:{number}" for number in range(5)]


def response(body, date="2024-03-10T12:00:00Z"):
    opening = '<?xml version="1.0"?><OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">'
    return f"{opening}<responseDate>{date}</responseDate>{body}</OAI-PMH>".encode()


def error(code):
    return response(f'<error code="{code}">No.</error>')


def listing(records, token="", **date):
    def record(identifier, title):
        if title is None:
            return f'<record><header status="deleted"><identifier>{identifier}</identifier></header></record>'
        metadata = f'<metadata><dc><title xml:lang="es-ES">{title}</title></dc></metadata>'
        return f"<record><header><identifier>{identifier}</identifier></header>{metadata}</record>"

    body = "".join(itertools.starmap(record, records))
    return response(f"<ListRecords>{body}<resumptionToken>{escape(token)}</resumptionToken></ListRecords>", **date)


class Repository:
    """Five records, two to a page, behind a strict reading of the protocol. Its clock gains an hour a request."""

    def __init__(self):
        self.records = {IDS[n]: (title, "2020-01-01T00:00:00Z", "ab"[n % 2]) for n, title in enumerate(TITLES)}
        self.granularity = "YYYY-MM-DDThh:mm:ssZ"
        self.hours = itertools.count(10)

    def __call__(self, path, arguments):
        if arguments == {"verb": "Identify"}:
            return response(f"<Identify><granularity>{self.granularity}</granularity></Identify>")
        if arguments.keys() == {"verb", "resumptionToken"}:
            start, arguments = json.loads(arguments["resumptionToken"].removeprefix("&+%/"))
        elif "resumptionToken" in arguments or len(arguments.get("from", "")) > len(self.granularity):
            return error("badArgument")
        else:
            start = 0
        found = [
            (identifier, title)
            for identifier, (title, stamp, spec) in self.records.items()
            if stamp >= arguments.get("from", "") and spec == arguments.get("set", spec)
        ]
        token = "&+%/" + json.dumps([start + 2, arguments]) if start + 2 < len(found) else ""
        date = f"2024-03-10T{next(self.hours)}:00:00Z"
        return listing(found[start : start + 2], token, date=date) if found else error("noRecordsMatch")


@pytest.fixture
def repository(server):
    server.answer = Repository()
    return server.answer


@pytest.fixture
def library(tmp_path):
    with Library(tmp_path) as opened:
        yield opened


def titles(library):
    return [record.paper.title["es"] for record in library.records()]


def test_every_page_is_stored(server, repository, library):
    assert harvest(library, server.url) == HarvestReport(5, 0, 0, 0, complete=True, problems=())
    assert titles(library) == TITLES
    assert server.requests[0] == {"verb": "ListRecords", "metadataPrefix": "oai_dc"}


@pytest.mark.parametrize(
    ("granularity", "since"), [("YYYY-MM-DDThh:mm:ssZ", "2024-03-10T09:59:59Z"), ("YYYY-MM-DD", "2024-03-09")]
)
def test_a_later_run_fetches_what_changed_since_the_first_page(server, repository, library, granularity, since):
    repository.granularity = granularity
    harvest(library, server.url)
    repository.records[IDS[0]] = ("La memoria operativa", "2024-03-10T10:30:00Z", "a")
    repository.records[IDS[1]] = (None, "2024-03-10T12:30:00Z", "b")
    assert harvest(library, server.url) == HarvestReport(0, 1, 0, 1, complete=True, problems=())
    assert server.requests[-1]["from"] == since
    assert titles(library) == ["La memoria operativa", *TITLES[2:]]


def test_nothing_new_is_no_problem_and_a_full_harvest_asks_for_everything(server, repository, library):
    harvest(library, server.url)
    assert harvest(library, server.url) == HarvestReport(0, 0, 0, 0, complete=True, problems=())
    assert harvest(library, server.url, full=True).unchanged == 5


def test_each_set_has_its_own_bookmark_and_a_wrong_one_is_named(server, repository, library):
    assert harvest(library, server.url, ["b"]).added == 2
    report = harvest(library, server.url, ["c", "a", "b"])
    assert (report.added, report.unchanged) == (3, 0)
    assert ["no records in the set 'c'" in problem.message for problem in report.problems] == [True]


def test_a_pasted_request_keeps_its_set_and_the_sites_own_arguments(server, repository, library):
    assert harvest(library, f"{server.url}/index.php?page=oai&verb=ListIdentifiers&metadataPrefix=x&set=b").added == 2
    assert server.requests == [{"page": "oai", "verb": "ListRecords", "metadataPrefix": "oai_dc", "set": "b"}]


@pytest.mark.parametrize("fault", [(403, {}, b""), listing([(IDS[2], "Cortado")])[:-30], b"<html>Down</html>"])
def test_an_interrupted_harvest_resumes(server, repository, library, fault):
    server.script = [None, fault]
    report = harvest(library, server.url)
    assert (report.added, report.complete, len(report.problems)) == (2, False, 1)
    assert harvest(library, server.url) == HarvestReport(3, 0, 0, 0, complete=True, problems=())
    assert library.bookmark(server.url, "").since == "2024-03-10T10:00:00Z"


def test_a_page_is_not_stored_without_its_bookmark(server, repository, library, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(library, "set_bookmark", interrupt)
    with pytest.raises(KeyboardInterrupt):
        harvest(library, server.url)
    assert titles(library) == []


@pytest.mark.parametrize("refusal", [error("badResumptionToken"), (422, {}, error("badResumptionToken"))])
def test_an_expired_token_restarts_the_list(server, repository, library, refusal):
    server.script = [None, refusal]
    assert harvest(library, server.url) == HarvestReport(5, 0, 2, 0, complete=True, problems=())


@pytest.mark.parametrize(
    ("answer", "requests", "message"),
    [
        (lambda n, token: listing([(IDS[0], TITLES[0])], "same"), 2, "goes on for ever"),
        (lambda n, token: listing([(IDS[n % 2], TITLES[n % 2])], str(n % 2)), 3, "goes on for ever"),
        (lambda n, token: listing([], str(n)), 101, "goes on for ever"),
        (lambda n, token: error("badResumptionToken") if token else listing([], "t"), 6, "keeps refusing"),
        (lambda n, token: error("noSetHierarchy"), 1, "noSetHierarchy (No.); harvest it without --set"),
        (lambda n, token: b"<!DOCTYPE html><html><p>Welcome<br></html>", 1, "not OAI-PMH"),
    ],
)
def test_a_faulty_repository_ends_the_harvest_and_the_next_starts_afresh(server, library, answer, requests, message):
    server.answer = lambda _, arguments: answer(len(server.requests), arguments.get("resumptionToken"))
    report = harvest(library, server.url)
    assert (report.complete, len(server.requests)) == (False, requests)
    assert message in report.problems[0].message
    server.answer = Repository()
    harvest(library, server.url)
    assert titles(library) == TITLES


def test_one_token_may_serve_a_whole_list(server, library):
    server.script = [listing([record], "session") for record in zip(IDS, TITLES, strict=True)] + [listing([])]
    assert harvest(library, server.url) == HarvestReport(5, 0, 0, 0, complete=True, problems=())


def test_journals_with_the_same_identifiers_do_not_touch_each_others_papers(server, library):
    server.script = [listing([(IDS[0], title)]) for title in (TITLES[0], TITLES[1], TITLES[2], None)]
    harvest(library, f"{server.url}/one")
    assert harvest(library, f"{server.url}/two").added == 1
    assert harvest(library, f"{server.url}/two", full=True).changed == 1
    assert titles(library) == [TITLES[0], TITLES[2]]
    assert harvest(library, f"{server.url}/two", full=True).deleted == 1
    assert titles(library) == [TITLES[0]]


@pytest.mark.parametrize("url", ["journal/oai", "papers.xml", "http://", "http://["])
def test_what_is_no_address_is_refused(library, url):
    with pytest.raises(InputError, match=r"OAI-PMH address|not a URL"):
        harvest(library, url)


def test_a_password_is_neither_stored_nor_printed(server, library):
    with pytest.raises(InputError, match="netrc") as raised:
        harvest(library, server.url.replace("//", "//ana:secret@"))
    assert "secret" not in str(raised.value)


def test_a_real_journals_page(server, library, shared):
    server.script = [(shared / "formats/oai/ojs-udea-listrecords.xml").read_bytes(), listing([])]
    assert harvest(library, server.url).added == 32


def test_the_command_indexes_what_arrived_and_goes_on_next_time(server, repository, run, tmp_path):
    project = Project(tmp_path / "new")
    server.script = [(503, {"Retry-After": "3"}, b""), None, (403, {}, b"")]
    stopped = run(project, "harvest", server.url)
    assert (stopped.exit_code, project.store.summary.papers) == (1, 2)
    assert all(part in stopped.stderr for part in ("Waiting 3 s", "answered 403", "not complete"))
    resumed = run(project, "harvest", server.url)
    assert (resumed.exit_code, project.store.summary.papers) == (0, 5)
    assert "Records: 3 new, 0 changed, 0 unchanged, 0 deleted." in resumed.stdout


def test_the_command_says_why_nothing_arrived(server, run, tmp_path):
    result = run(Project(tmp_path / "new"), "harvest", server.url)
    assert result.exit_code == 1
    assert "answered 404" in result.stderr
