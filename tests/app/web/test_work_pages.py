"""Glossaries, decisions and checks, in headless Chromium."""

import re

import pytest
from lxml import etree
from playwright.sync_api import expect


@pytest.fixture
def review(page, api, manuscript):
    """The page, in the review of the manuscript's three terms."""
    sheet = api.post("/api/glossaries?name=your text", data=manuscript).json()
    page.goto(f"/glossary?id={sheet['id']}")
    expect(page.get_by_role("listbox", name="Terms")).to_be_focused()


def selected(page):
    return page.get_by_role("listbox", name="Terms").get_by_role("option", selected=True)


def verdicts(project):
    return {(each.english, each.foreign, each.verdict.value) for each in project.review.decisions()}


def test_a_glossary_is_reviewed_by_keyboard_and_downloaded(page, project, review):
    expect(selected(page)).to_contain_text("working memory")
    page.keyboard.type("axecarga mental\n")  # Accept, leave out, correct: with no pause for the server.
    expect(page.get_by_text(re.compile(r"3 of \d+ terms reviewed"))).to_be_visible()
    assert verdicts(project) == {
        ("working memory", "memoria de trabajo", "accepted"),
        ("reading comprehension", "", "rejected"),
        ("cognitive load", "carga cognitiva", "rejected"),
        ("cognitive load", "carga mental", "accepted"),
    }

    page.keyboard.press("Home")
    page.keyboard.press("j")
    page.reload()
    expect(selected(page)).to_have_text(re.compile("reading comprehension.*Left out"))
    page.get_by_label("Terms to download").select_option("Accepted only")
    with page.expect_download() as started:
        page.keyboard.press("d")
    assert started.value.suggested_filename == "glossary-of-your-text.tbx"
    terms = [term.text for term in etree.parse(started.value.path()).iter("term")]
    assert terms == ["cognitive load", "carga mental", "carga cognitiva", "working memory", "memoria de trabajo"]


def test_rejecting_brings_up_the_next_best_and_can_be_undone(page, project, review):
    page.keyboard.press("r")
    expect(selected(page)).to_contain_text("memoria operativa")
    page.keyboard.press("u")
    expect(selected(page)).to_contain_text("memoria de trabajo")
    assert verdicts(project) == set()
    expect(page.get_by_role("button", name="Accept memoria operativa")).to_be_visible()
    page.keyboard.press("2")
    expect(page.get_by_text(re.compile(r"1 of \d+ terms reviewed"))).to_be_visible()
    assert verdicts(project) == {("working memory", "memoria operativa", "accepted")}


def test_a_long_glossary_is_drawn_a_page_at_a_time_and_can_be_searched(page):
    row = {"confidence": 0.9, "status": "attested", "left_out": False, "occurrences": 0, "note": "", "context": None}
    rows = [row | {"term": f"term {n}", "translation": f"término {n}"} for n in range(1, 10_001)]
    sheet = {"id": "long", "title": "Long", "source": "en", "target": "es", "rows": rows, "scope": {}}
    page.route("**/api/glossaries/long", lambda route: route.fulfill(json=sheet))
    page.goto("/glossary?id=long")
    expect(page.get_by_text("1–100 of 10,000")).to_be_visible()
    page.get_by_role("button", name="Later").click()
    page.keyboard.press("k")
    expect(selected(page).locator(".term")).to_have_text("term 100")
    expect(selected(page)).to_be_in_viewport()
    page.keyboard.type("/TERMINO 9999\n")
    expect(page.get_by_role("listbox").locator(".term")).to_have_text(["term 9999"])


def test_a_decision_that_was_not_saved_says_so_and_keeps_its_place(page, project, review):
    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.get_by_text("Not saved")).to_be_visible()
    expect(selected(page)).to_contain_text("working memory")
    assert verdicts(project) == set()


def test_a_double_click_decides_one_term(page, project, review):
    page.get_by_role("button", name="Accept", exact=True).dblclick()
    page.keyboard.press("x")  # Decisions are saved in order, so this one comes after any second click's.
    expect(page.get_by_role("option", name="Left out")).to_have_count(2)  # The filter's choice, and the row.
    assert sorted(verdict for *_, verdict in verdicts(project)) == ["accepted", "rejected"]


def test_a_correction_that_was_not_saved_keeps_its_text(page, project, review):
    page.context.set_offline(True)
    page.keyboard.type("ememoria activa\n")
    expect(page.get_by_role("alert").first).to_contain_text("Not saved")
    expect(page.get_by_label("Your translation")).to_have_value("memoria activa")
    page.context.set_offline(False)
    page.keyboard.press("Enter")
    expect(page.get_by_role("option", name="memoria activa")).to_be_visible()


def test_the_keys_work_after_a_drop_down_was_used(page, project, review):
    order = page.get_by_label("Order")
    order.focus()
    order.select_option("Least sure first")
    page.keyboard.press("a")
    expect(page.get_by_text(re.compile(r"1 of \d+ terms reviewed"))).to_be_visible()
    expect(order).to_have_value("Least sure first")


def test_a_missed_term_is_added_by_typing_it_or_by_selecting_it(page, review):
    page.keyboard.type("nlighthouse\n")
    expect(selected(page)).to_contain_text("faro")
    page.keyboard.press("m")
    text = page.get_by_role("region", name="Text of the manuscript")
    text.locator("mark", has_text="cognitive load").click()
    expect(page.get_by_role("heading", name="carga cognitiva", exact=True)).to_be_visible()
    text.locator("p").dblclick(position={"x": 45, "y": 12})
    page.get_by_role("button", name="Add “asked”").click()
    expect(text.locator("mark.current")).to_have_text("asked")


def test_an_upload_that_cannot_be_read_is_explained_and_another_can_follow(page, manuscript):
    page.goto("/glossary")
    chooser = page.locator("input[type=file]").first
    chooser.set_input_files({"name": "cut.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4"})
    expect(page.get_by_role("region", name="Work in progress")).to_contain_text(re.compile("Failed.*cut.pdf: "))
    page.get_by_label("Manuscript").fill(manuscript)
    page.get_by_role("button", name="Find the terms").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Glossary of your text")


def test_a_decision_is_taken_back_from_their_list(page, project):
    project.review.accept("lighthouse", "fanal")
    project.review.reject("lighthouse")
    page.goto("/decisions")
    page.get_by_role("row", name="Left out").get_by_role("button").click()
    expect(page.get_by_role("row", name="Left out")).to_have_count(0)
    assert verdicts(project) == {("lighthouse", "fanal", "accepted")}


def test_a_finding_goes_once_it_is_admitted_and_back_keeps_the_place(page, api, project):
    project.review.accept("working memory", "memoria activa")
    page.goto(f"/check?id={api.outcome('keywords')['check']}")
    admit = page.get_by_role("button", name="Admit memoria operativa for working memory")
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
