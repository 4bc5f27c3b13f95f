"""Checks and their findings, in headless Chromium."""

import re

import pytest
from lxml import etree
from playwright.sync_api import expect

from termclue import Project


@pytest.fixture
def page(shared_page):
    return shared_page


def test_a_draft_is_checked_without_papers_and_comes_back_annotated(tab, serve, tmp_path, choose, downloaded, xliff):
    def notes():
        document = etree.parse(downloaded("XLIFF, with notes"))
        return [unit.get("id") for unit in document.iter("{*}trans-unit") for _ in unit.iter("{*}note")]

    tab.goto(serve(Project(tmp_path / "empty")).url + "/check")
    choose("Check a file", {"job.xlf": xliff})
    cards = tab.locator(".hits > li")
    expect(cards).to_contain_text([re.compile("Critical.*Segment 3"), re.compile("Major.*Segment 2")])
    expect(tab.get_by_text(re.compile("Unusual translation.*No Spanish papers"))).to_be_visible()
    expect(tab.get_by_text(re.compile(r"\d+ checks ran"))).to_be_visible()
    assert notes() == ["2", "3"]

    tab.get_by_role("button", name="Dismiss: Numbers differ").click()
    expect(cards).to_have_count(1)
    assert notes() == ["2"]
    tab.get_by_role("link", name="Show 1 dismissed").click()
    tab.get_by_role("button", name="Restore: Numbers differ").click()
    tab.get_by_role("link", name="Back to 2 open findings").click()
    tab.get_by_label("Fault").select_option("number")
    expect(cards).to_have_count(1)
    assert notes() == ["3"]


def test_admitting_asks_before_it_lifts_a_prohibition_and_stores_the_dictionary_form(page, acme):
    acme.decide("reject", "lighthouse", "fanal")
    draft = acme.api.upload("draft.tsv", b"en\tes\nWe visited the lighthouses.\tVisitamos los fanales.\n")
    address = f"/check?id={acme.api.outcome('check', acme.scope, file=draft)['check']}"
    page.goto(address)
    admit = page.get_by_role("button", name=f"Admit for {acme.name}")
    admit.click()
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    assert acme.verdicts() == {("lighthouse", "fanal", "rejected")}
    admit.click()
    page.get_by_role("button", name=f"Lift the prohibition for {acme.name}").click()
    expect(admit).to_have_count(0)
    assert acme.verdicts() == {("lighthouse", "fanal", "admitted")}
    page.get_by_role("button", name="Undo").click()
    expect(admit).to_be_visible()

    acme.api.delete("/api/termbases", params={"name": acme.name})
    page.goto("/check")
    page.get_by_role("link", name="Checking draft.tsv").click()
    expect(page.get_by_text("Decisions now go to the project's own")).to_be_visible()


def test_a_finding_goes_once_it_is_admitted_and_back_keeps_the_place(page, acme):
    acme.decide("accept", "working memory", "memoria activa")
    page.goto(f"/check?id={acme.api.outcome('keywords', acme.scope)['check']}")
    admit = page.get_by_role("button", name=f"Admit for {acme.name}: memoria operativa for working memory")
    admit.first.click()
    expect(admit).to_have_count(0)
    link = page.locator(".hits .pair a").last
    link.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    link.click()
    page.get_by_role("button", name="Copy link").wait_for()
    page.go_back()
    expect(link).to_be_in_viewport()
    assert (page.evaluate("scrollY"), admit.count()) == (pytest.approx(place, abs=20), 0)


def test_a_filter_that_matches_no_paper_is_not_taken_for_a_clean_check(page):
    page.goto("/check?journal=Boletín&year=2001")
    page.get_by_role("button", name="Check the keywords").click()
    expect(page.get_by_role("heading", name="No paper matches")).to_be_visible()
