"""Making and reviewing a glossary, in headless Chromium. Each test decides in a term base of its own."""

import re
from urllib.parse import urlencode

import pytest
from lxml import etree
from playwright.sync_api import expect


@pytest.fixture
def page(shared_page):
    return shared_page


@pytest.fixture
def review(page, acme, manuscript):
    """Opens the review of the manuscript's three terms, by an address that does not name its term base."""

    def opened():
        sheet = acme.api.post("/api/glossaries", params={"name": "your text", **acme.scope}, data=manuscript).json()
        page.goto(f"/glossary?id={sheet['id']}")
        expect(page.get_by_role("listbox", name="Terms")).to_be_focused()
        return sheet["id"]

    return opened


def terms(page):
    return page.get_by_role("listbox", name="Terms").get_by_role("option")


def selected(page):
    return page.get_by_role("listbox", name="Terms").get_by_role("option", selected=True)


def reviewed(page, number):
    expect(page.get_by_text(re.compile(rf"{number} of \d+ terms reviewed"))).to_be_visible()


def downloaded_terms(page):
    with page.expect_download() as started:
        page.keyboard.press("d")
    assert started.value.suggested_filename == "glossary-of-your-text.tbx"
    return [term.text for term in etree.parse(started.value.path()).iter("term")]


def test_a_glossary_is_reviewed_by_keyboard_and_the_terms_shown_are_downloaded(page, acme, review):
    review()
    expect(selected(page)).to_have_text(re.compile(r"working memory.*Usual.*paired in \d+ papers by \d+ teams"))
    page.keyboard.type("axecarga mental\n")  # Accept, leave out, correct: with no pause for the server.
    reviewed(page, 3)
    assert acme.verdicts() == {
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
    cognitive_load = ["cognitive load", "carga mental", "carga cognitiva"]
    assert downloaded_terms(page) == [*cognitive_load, "working memory", "memoria de trabajo"]
    page.keyboard.type("/carga\n")
    expect(page.get_by_role("button", name="Download 1 filtered term")).to_be_visible()
    assert downloaded_terms(page) == cognitive_load


def test_a_rejection_is_undone_and_choosing_a_candidate_loses_no_note(page, acme, review):
    acme.decide("accept", "working memory", "memoria de trabajo", note="As in chapter 2")
    review()
    page.keyboard.press("Home")
    page.keyboard.press("r")
    expect(selected(page)).to_contain_text("memoria operativa")
    page.keyboard.press("u")
    expect(selected(page)).to_contain_text("memoria de trabajo")
    for key in "12":
        page.get_by_role("button", name=f"Accept memoria operativa for {acme.name}").wait_for()
        with page.expect_response(re.compile(r"/api/glossaries/\w+\?.*term=")):
            page.keyboard.type(f"{key}k")
        expect(page.get_by_text("As in chapter 2")).to_be_visible()
    notes = {each["foreign"]: each["note"] for each in acme.decisions()}
    assert notes == {"memoria de trabajo": "As in chapter 2", "memoria operativa": ""}


def test_correcting_twice_forbids_no_slip_and_a_prohibition_is_lifted_only_when_confirmed(page, acme, review):
    review()
    page.keyboard.type("ememoria actva\n")
    reviewed(page, 1)
    page.keyboard.type("kememoria activa\n")
    expect(selected(page)).to_contain_text("reading comprehension")
    corrected = {("working memory", "memoria de trabajo", "rejected"), ("working memory", "memoria activa", "accepted")}
    assert acme.verdicts() == corrected

    page.keyboard.type("kememoria de trabajo\n")
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    assert acme.verdicts() == corrected
    page.get_by_role("button", name=f"Save for {acme.name}").click()
    page.get_by_role("button", name=f"Lift the prohibition for {acme.name}").click()
    expect(terms(page).first).to_contain_text("memoria de trabajo")


def test_a_term_that_the_project_leaves_out_is_put_back_for_one_client(page, acme, review, request):
    exclusion = {"action": "reject", "term": "working memory"}
    acme.api.post("/api/decisions", json=exclusion)
    request.addfinalizer(lambda: acme.api.post("/api/decisions", json=exclusion | {"action": "include"}))
    review()
    page.keyboard.press("Home")
    page.get_by_role("button", name=f"Put back for {acme.name}").click()
    expect(selected(page)).to_have_text(re.compile("working memory.*Usual"))
    assert [each["verdict"] for each in acme.api.ask("decisions")] == ["rejected"]


def test_a_glossary_keeps_to_its_own_client_and_outlasts_the_term_base(page, acme, review):
    id = review()
    acme.api.post("/api/termbases", json={"name": "Other"})
    page.goto(f"/glossary?id={id}&termbase=Other")
    own = re.compile(re.escape(urlencode(acme.scope)))
    expect(page.get_by_role("link", name="working memory", exact=True)).to_have_attribute("href", own)
    expect(page).to_have_url(own)

    acme.api.delete("/api/termbases", params={"name": acme.name})
    page.goto("/glossary?termbase=Other")
    page.get_by_role("row", name=f"{acme.name} (deleted)").get_by_role("link").click()
    expect(page.get_by_text("Decisions now go to the project's own")).to_be_visible()
    expect(page.get_by_role("button", name="Accept", exact=True)).to_be_enabled()


def test_a_long_glossary_is_drawn_a_page_at_a_time_and_can_be_searched(page):
    row = {"confidence": 0.9, "status": "attested", "verdict": "usual", "left_out": False, "occurrences": 0}
    rows = [row | {"term": f"term {n}", "translation": f"término {n}"} for n in range(1, 2_001)]
    sheet = {"id": "long", "title": "Long", "source": "en", "target": "es", "rows": rows, "scope": {}}
    page.route("**/api/glossaries/long?*", lambda route: route.fulfill(json=sheet))
    page.goto("/glossary?id=long")
    expect(page.get_by_text("1–50 of 2,000")).to_be_visible()
    page.get_by_role("button", name="Later").click()
    page.keyboard.press("k")
    expect(selected(page).locator(".term")).to_have_text("term 50")
    expect(selected(page)).to_be_in_viewport()
    page.keyboard.type("/TERMINO 1999\n")
    expect(terms(page).locator(".term")).to_have_text(["term 1999"])


def test_what_was_not_saved_says_so_and_keeps_its_place_and_its_text(page, acme, review):
    review()
    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.get_by_text("Not saved")).to_be_visible()
    expect(selected(page)).to_contain_text("working memory")
    page.keyboard.type("ememoria activa\n")
    expect(page.get_by_role("alert").first).to_contain_text("Not saved")
    assert acme.verdicts() == set()

    page.context.set_offline(False)
    page.get_by_role("button", name="Rename").click()  # Which draws the page again.
    page.get_by_role("dialog").get_by_label("Name").fill("Chapter 2")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("Chapter 2")
    expect(page.get_by_label("Your translation")).to_have_value("memoria activa")
    page.keyboard.press("Enter")
    expect(page.get_by_role("option", name="memoria activa")).to_be_visible()


def test_a_double_click_decides_one_term_and_the_keys_work_after_a_drop_down(page, acme, review):
    review()
    page.get_by_role("button", name=f"Accept for {acme.name}", exact=True).dblclick()
    order = page.get_by_label("Order")
    order.focus()
    order.select_option("A to Z")
    page.keyboard.press("x")  # Decisions are saved in order, so this one comes after any second click's.
    expect(terms(page).first).to_contain_text("Left out")
    expect(order).to_have_value("A to Z")
    assert sorted(verdict for *_, verdict in acme.verdicts()) == ["accepted", "rejected"]


def test_a_missed_term_is_added_by_typing_it_or_by_selecting_it_and_can_be_removed(page, acme, review):
    id = review()
    page.keyboard.type("nziggurat\n")
    expect(selected(page)).to_have_text(re.compile("ziggurat.*The papers lack this term"))
    page.get_by_role("button", name="Remove").click()
    expect(terms(page).filter(has_text="ziggurat")).to_have_count(0)
    assert "ziggurat" not in {row["term"] for row in acme.api.ask(f"glossaries/{id}")["rows"]}
    page.keyboard.press("u")
    expect(selected(page)).to_contain_text("ziggurat")

    page.keyboard.press("m")
    text = page.get_by_role("region", name="Text of the manuscript")
    text.locator("mark", has_text="cognitive load").click()
    expect(page.get_by_role("heading", name="carga cognitiva", exact=True)).to_be_visible()
    text.locator("p").dblclick(position={"x": 45, "y": 12})
    page.get_by_role("button", name="Add “asked”").click()
    expect(text.locator("mark.current")).to_have_text("asked")


def test_an_unreadable_upload_is_explained_and_a_spanish_list_goes_into_english(page, choose, manuscript):
    page.goto("/glossary")
    page.get_by_label("Manuscript").fill(manuscript)  # In English, and not meant for the list.
    choose("Choose a file", {"figure.svg": b'<svg xmlns="http://www.w3.org/2000/svg"><text>Recall</text></svg>'})
    expect(page.get_by_role("region", name="Work in progress")).to_contain_text(re.compile("Failed.*figure.svg: "))
    choose("Choose a list", {"lista.txt": "memoria de trabajo\ncomprensión lectora\n".encode()})
    expect(terms(page).locator(".target")).to_have_text(["reading comprehension", "working memory"])


def test_an_xliff_file_is_read_without_its_markup(page, choose, xliff):
    page.goto("/glossary")
    choose("Choose a file", {"job.xlf": xliff})
    page.get_by_role("button", name="Manuscript").click()
    text = page.get_by_role("region", name="Text of the manuscript")
    expect(text).to_contain_text("Reading comprehension rose in 12 schools.")
    expect(text).not_to_contain_text(re.compile("trans-unit|escuelas"))
