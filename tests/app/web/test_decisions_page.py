"""Decisions, term bases and their files, in headless Chromium."""

import csv
import io
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from termclue import Project

TERM_BASE = b"en,es,definition,domain\nlighthouse,fanal,A tower with a lamp,Navigation\nbuoy,boya,,\n"


@pytest.fixture
def page(shared_page):
    return shared_page


def listed(page):
    return page.locator(".decisions tbody tr")


def test_an_import_is_shown_first_and_can_be_undone(page, acme, choose, downloaded):
    acme.decide("reject", "lighthouse", "fanal")
    before = acme.verdicts()
    page.goto(f"/decisions?{urlencode(acme.scope)}")
    choose("Choose a file", {"acme.csv": TERM_BASE})
    changes = page.get_by_role("region", name="Changes").locator("tbody tr")
    expect(changes).to_contain_text(["Forbidden → Accepted", "boya"])
    assert acme.verdicts() == before
    page.get_by_role("button", name=f"Import into {acme.name}").click()
    expect(listed(page).filter(has_text="fanal")).to_contain_text("A tower with a lamp · Domain: Navigation")

    page.keyboard.type("/BOY\n")
    expect(listed(page)).to_have_count(1)
    page.get_by_label("Format").select_option("deepl")
    assert downloaded("Download the entries with “BOY”").read_text().splitlines() == ["buoy\tboya"]

    page.get_by_role("button", name="Undo the import of acme.csv").click()
    page.get_by_role("dialog").get_by_role("button", name="Undo the import").click()
    expect(listed(page)).to_have_count(0)
    assert acme.verdicts() == before


def test_an_edited_sheet_goes_to_the_client_that_it_was_made_for(page, acme, choose):
    sheet = acme.api.post("/api/glossaries/terms", params=acme.scope, json={"terms": ["lighthouse"]}).json()
    data = acme.api.get(f"/api/glossaries/{sheet['id']}/download", params={"format": "csv"}).content
    (row,) = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    csv.writer(edited := io.StringIO()).writerows([row, (row | {"Decision": "accept"}).values()])
    acme.api.post("/api/termbases", json={"name": "Other"})
    page.goto("/decisions?termbase=Other")
    choose("Choose a file", {"edited.csv": edited.getvalue().encode()})
    page.get_by_role("button", name=f"Import into {acme.name}").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Term base {acme.name}")
    assert (acme.verdicts(), acme.api.ask("decisions", termbase="Other")) == ({("lighthouse", "faro", "accepted")}, [])


def test_a_decision_is_taken_back_from_the_term_base_that_holds_it(page, acme):
    acme.api.post("/api/decisions", json={"action": "accept", "term": "buoy", "translation": "boya"})
    acme.decide("accept", "lighthouse", "fanal")
    acme.decide("reject", "lighthouse")
    page.goto(f"/decisions?{urlencode(acme.scope)}")
    page.get_by_role("button", name=f"Put back for {acme.name}").click()
    expect(listed(page)).to_contain_text(["fanal"])
    page.get_by_label("With the project's own").check()
    page.get_by_role("button", name="Take back for the project").click()
    expect(listed(page)).to_have_count(1)
    assert (acme.verdicts(), acme.api.ask("decisions")) == ({("lighthouse", "fanal", "accepted")}, [])
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(listed(page)).to_have_count(2)
    assert [each["foreign"] for each in acme.api.ask("decisions")] == ["boya"]


def test_a_term_base_needs_no_papers(tab, serve, tmp_path, choose):
    tab.goto(serve(Project(tmp_path / "empty")).url + "/decisions")
    choose("Choose a file", {"terms.csv": b"en,de\nlighthouse,Leuchtturm\n"})
    tab.get_by_role("button", name="Import into the project's decisions").click()
    expect(tab.locator(".decisions").get_by_role("columnheader", name="German")).to_be_visible()
    assert tab.url.endswith("?to=de")
    tab.get_by_role("button", name="Take back").click()
    expect(tab.get_by_role("heading", name="No decisions yet")).to_be_visible()
