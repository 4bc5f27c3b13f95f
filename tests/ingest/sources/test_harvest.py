import itertools
import json
from xml.sax.saxutils import escape

import pytest

from termclue import Project
from termclue.app.services.sources.harvest import HarvestReport, harvest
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
    def record(identifier, title, stamp="2020-01-01"):
        header = f"<identifier>{identifier}</identifier><datestamp>{stamp}</datestamp>"
        if title is None:
            return f'<record><header status="deleted">{header}</header></record>'
        metadata = f'<metadata><dc><title xml:lang="es-ES">{title}</title></dc></metadata>'
        return f"<record><header>{header}</header>{metadata}</record>"

    body = "".join(itertools.starmap(record, records))
    return response(f"<ListRecords>{body}<resumptionToken>{escape(token)}</resumptionToken></ListRecords>", **date)


class Repository:
    """Five records, two to a page, behind a strict reading of the protocol. Its clock gains an hour a request."""

    def __init__(self):
        self.records = {IDS[n]: (title, "2020-01-01T00:00:00Z", "ab"[n % 2]) for n, title in enumerate(TITLES)}
        self.hours = itertools.count(10)

    def __call__(self, path, arguments):
        if arguments.keys() == {"verb", "resumptionToken"}:
            start, arguments = json.loads(arguments["resumptionToken"].removeprefix("&+%/"))
        elif "resumptionToken" in arguments or len(arguments.get("from", "")) > len("YYYY-MM-DD"):
            return error("badArgument")
        else:
            start = 0
        found = [
            (identifier, title, stamp)
            for identifier, (title, stamp, spec) in self.records.items()
            if stamp >= arguments.get("from", "") and spec == arguments.get("set", spec)
        ]
        token = "&+%/" + json.dumps([start + 2, arguments]) if start + 2 < len(found) else ""
        date = f"2024-03-10T{next(self.hours)}:00:00Z"
        return listing(found[start : start + 2], token, date=date) if found else error("noRecordsMatch")


def formats(*prefixes):
    offers = (f"<metadataFormat><metadataPrefix>{prefix}</metadataPrefix></metadataFormat>" for prefix in prefixes)
    return response(f"<ListMetadataFormats>{''.join(offers)}</ListMetadataFormats>")


@pytest.fixture
def server(server):
    """It answers ListMetadataFormats aside, so that scripts and counts are of the lists alone."""
    server.aside = lambda path, arguments: formats("oai_dc") if arguments["verb"] == "ListMetadataFormats" else None
    return server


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


def test_a_later_run_fetches_what_changed_since_the_first_page(server, repository, library):
    harvest(library, server.url)
    repository.records[IDS[0]] = ("La memoria operativa", "2024-03-10T10:30:00Z", "a")
    repository.records[IDS[1]] = (None, "2024-03-10T12:30:00Z", "b")
    assert harvest(library, server.url) == HarvestReport(0, 1, 0, 1, complete=True, problems=())
    assert server.requests[-1]["from"] == "2024-02-25"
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
        (lambda n, token: error("noSetHierarchy"), 1, "noSetHierarchy (No.); harvest it whole"),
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


def test_a_record_that_is_listed_days_after_its_datestamp_is_not_missed(server, repository, library):
    harvest(library, server.url)
    repository.records["oai:journal:9"] = ("La lectura en voz alta", "2024-03-04T08:00:00Z", "a")
    assert harvest(library, server.url).added == 1


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("apart", ["not", "by page", "by run"])
@pytest.mark.parametrize(("deleted", "kept"), [("2019-05-01", TITLES[:1]), ("2021-05-01", [])])
def test_of_a_record_and_its_tombstone_the_later_wins(server, library, order, apart, deleted, kept):
    one, other = [(IDS[0], TITLES[0], "2020-05-01"), (IDS[0], None, deleted)][::order]
    server.script = {
        "not": [listing([one, other])],
        "by page": [listing([one], "next"), listing([other])],
        "by run": [listing([one]), listing([other])],
    }[apart]
    while server.script:
        assert harvest(library, server.url).complete
    assert titles(library) == kept


def test_a_tombstone_of_the_same_day_loses_in_one_run_and_wins_in_a_later_one(server, library):
    server.script = [listing([(IDS[0], TITLES[0])], "next"), *[listing([(IDS[0], None)])] * 2]
    assert [harvest(library, server.url).deleted for _ in range(2)] == [0, 1]


@pytest.mark.parametrize(
    "notice", [b"<br />\n<b>Notice</b>: Undefined index in <b>/x.php</b>\n", b"<html>Depr\xe9cated"]
)
def test_a_php_notice_costs_nothing(server, library, notice):
    server.script = [notice + listing(zip(IDS, TITLES, strict=True)) + notice]
    assert harvest(library, server.url) == HarvestReport(5, 0, 0, 0, complete=True, problems=())


@pytest.mark.parametrize("fault", [b"\x81", b"<i>", b"< 5"])
def test_a_damaged_record_is_named_and_costs_no_other(server, library, fault):
    page = listing(zip(IDS[:4], TITLES, strict=False), "next").replace(b"lenguas", b"lenguas" + fault)
    server.script = [page, listing([(IDS[4], TITLES[4])])]
    report = harvest(library, server.url)
    assert report.complete
    assert [IDS[1] in problem.message for problem in report.problems] == [True]
    assert titles(library) == TITLES[:1] + TITLES[2:]


def test_a_record_in_another_encoding_than_the_rest_is_read(server, library):
    accented = next(title for title in TITLES if not title.isascii())
    server.script = [listing(zip(IDS, TITLES, strict=True)).replace(accented.encode(), accented.encode("cp1252"))]
    assert harvest(library, server.url).problems == ()
    assert titles(library) == TITLES


def test_a_page_all_in_latin_1_is_read_as_such(server, library):
    server.script = [listing(zip(IDS, TITLES, strict=True)).decode().encode("latin-1")]
    assert harvest(library, server.url).problems == ()
    assert titles(library) == TITLES


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [("oai_dc marcxml", "oai_dc"), ("oai_dc qdc xoai dim mets", "dim"), ("oai_dc oai_dc_scielo", "oai_dc_scielo")],
)
def test_the_richest_format_is_asked_for(server, repository, library, offered, chosen):
    server.aside = lambda _, arguments: arguments["verb"] == "ListMetadataFormats" and formats(*offered.split())
    harvest(library, server.url)
    assert server.requests[0]["metadataPrefix"] == chosen


@pytest.mark.parametrize(
    "script",
    [
        [(403, {}, b"")],
        [error("noRecordsMatch")],
        [listing([(IDS[0], "x")]).replace(b"dc>", b"mets>")],
        [None, error("cannotDisseminateFormat")],
    ],
)
def test_a_rich_format_that_fails_gives_way_to_dublin_core(server, repository, library, script):
    server.aside = lambda _, arguments: arguments["verb"] == "ListMetadataFormats" and formats("oai_dc", "jats")
    server.script = list(script)
    assert harvest(library, server.url).problems == ()
    assert server.requests[len(script)]["metadataPrefix"] == "oai_dc"
    assert titles(library) == TITLES


@pytest.mark.parametrize(
    ("home", "base"),
    [
        ("/index.php/apis", "/index.php/apis/oai"),
        ("/index.php/apis/es/issue/view/7", "/index.php/apis/oai"),
        ("/moved", "/ojs/apis/oai"),
        ("/", "/oai/request"),
        ("/home", "/server/oai/request"),
        ("/dspace/", "/dspace/oai/request"),
        ("/", "/cgi/oai2"),
        ("/", "/linked/oai2"),
        ("/scielo.php?script=sci_serial&pid=1234-567X", "/oai/scielo-oai.php"),
    ],
)
def test_a_home_page_is_enough(server, repository, library, home, base):
    def site(path, arguments):
        if path == base:
            return arguments["verb"] == "ListMetadataFormats" and formats("oai_dc")
        if path == "/moved":
            return 302, {"Location": "/ojs/apis/index"}, b""
        is_page = path in (home.partition("?")[0], "/ojs/apis/index")
        return b'<html><a href="/linked/oai2?verb=Identify">OAI-PMH</a></html>' if is_page else (404, {}, b"")

    server.aside, notices = site, []
    repository.records = {i: (title, stamp, "1234-567X") for i, (title, stamp, _) in repository.records.items()}
    assert harvest(library, server.url + home, notify=notices.append).added == 5
    assert server.url + base in notices[0]
    assert server.requests[0].get("set") == ("1234-567X" if "scielo" in home else None)


def test_a_site_without_oai_pmh_is_named(server, library):
    server.aside = lambda *_: b"<html>Welcome</html>"
    [problem] = harvest(library, server.url).problems
    assert "no such address was found" in problem.message
