"""The app as people use it, in headless Chromium."""

import re
from urllib.parse import urlencode

from lxml import etree
from playwright.sync_api import expect


def open_review(page, manuscript):
    page.goto("/glossary")
    page.get_by_label("Manuscript").fill(manuscript)
    page.get_by_role("button", name="Find the terms").click()
    expect(page.get_by_role("listbox", name="Terms")).to_be_focused()


def selected(page):
    return page.get_by_role("listbox", name="Terms").get_by_role("option", selected=True)


def verdicts(project):
    return {(each.english, each.foreign, each.verdict.value) for each in project.review.decisions()}


def test_a_term_is_completed_and_looked_up_by_keyboard(page):
    page.goto("/")
    expect(page.get_by_role("combobox")).to_be_focused()
    page.keyboard.type("working m")
    expect(page.get_by_role("option").first).to_contain_text("working memory")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")

    first = page.get_by_role("article").first
    expect(first.get_by_role("heading")).to_have_text("memoria de trabajo")
    expect(first.locator(".confidence")).to_have_text(re.compile(r"\d+%"))
    expect(first.get_by_role("list", name="Clues")).to_contain_text("keywords")
    expect(first.locator(".evidence").first.locator("mark")).to_have_text(["working memory", "memoria de trabajo"])
    expect(page.get_by_role("img", name=re.compile("^2012: .*memoria operativa in 1 paper"))).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("^Cuadernos de Cognición.*memoria de trabajo in"))).to_be_visible()
    assert page.url.endswith("/?term=working+memory&from=en")


def test_a_shared_link_opens_the_answer_and_can_be_turned_round(page):
    page.goto("/?term=carga+cognitiva&from=es")
    answer = page.get_by_role("article").first.get_by_role("heading")
    expect(answer).to_have_text("cognitive load")
    page.keyboard.press("s")
    expect(answer).to_have_text("carga cognitiva")
    page.go_back()
    expect(answer).to_have_text("cognitive load")


def test_a_translation_is_rejected_and_restored_from_a_look_up(page, project):
    page.goto("/?term=working+memory")
    answer = page.get_by_role("article").first.get_by_role("heading")
    page.get_by_role("button", name="Reject memoria de trabajo", exact=True).click()
    expect(answer).to_have_text("memoria operativa")
    assert verdicts(project) == {("working memory", "memoria de trabajo", "rejected")}
    page.get_by_role("button", name="Restore memoria de trabajo").click()
    expect(answer).to_have_text("memoria de trabajo")


def test_a_glossary_is_reviewed_by_keyboard_and_downloaded(page, project, manuscript):
    open_review(page, manuscript)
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
    assert terms == ["cognitive load", "carga mental", "working memory", "memoria de trabajo"]


def test_rejecting_brings_up_the_next_best_and_can_be_undone(page, project, manuscript):
    open_review(page, manuscript)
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
    sheet = {"id": "long", "title": "Long", "source": "en", "target": "es", "rows": rows}
    page.route("**/api/glossaries/long", lambda route: route.fulfill(json=sheet))
    page.goto("/glossary?id=long")
    expect(page.get_by_text("1–100 of 10,000")).to_be_visible()
    page.get_by_role("button", name="Later").click()
    page.keyboard.press("k")
    expect(selected(page).locator(".term")).to_have_text("term 100")
    expect(selected(page)).to_be_in_viewport()
    page.keyboard.type("/TERMINO 9999\n")
    expect(page.get_by_role("listbox").locator(".term")).to_have_text(["term 9999"])


def test_a_decision_that_was_not_saved_says_so_and_keeps_its_place(page, project, manuscript):
    open_review(page, manuscript)
    page.context.set_offline(True)
    page.keyboard.press("a")
    expect(page.get_by_text("Not saved")).to_be_visible()
    expect(selected(page)).to_contain_text("working memory")
    assert verdicts(project) == set()


def test_an_upload_that_cannot_be_read_is_explained_and_another_can_follow(page, manuscript):
    page.goto("/glossary")
    chooser = page.locator("input[type=file]")
    chooser.set_input_files({"name": "cut.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.4"})
    expect(page.get_by_role("alert")).to_contain_text("cut.pdf")
    chooser.set_input_files({"name": "draft.md", "mimeType": "text/markdown", "buffer": manuscript.encode()})
    expect(page.get_by_role("heading", level=1)).to_have_text("Glossary of draft.md")


def test_a_decision_is_taken_back_from_their_list(page, project):
    project.review.accept("lighthouse", "fanal")
    project.review.reject("lighthouse")
    page.goto("/decisions")
    page.get_by_role("row", name="Left out").get_by_role("button").click()
    expect(page.get_by_role("row", name="Left out")).to_have_count(0)
    assert verdicts(project) == {("lighthouse", "fanal", "accepted")}


def test_markup_in_a_paper_is_text_and_only_web_addresses_become_links(page, markup):
    page.goto("/search?q=title.es:faro")
    expect(page.get_by_role("link", name="Publisher")).to_have_attribute("href", "https://example.org/2")
    title = page.get_by_role("link", name=f"El faro {markup}")
    expect(title.locator("mark")).to_have_text("faro")  # After an emoji, which JavaScript counts twice.
    title.click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"🏝 El faro {markup}")
    expect(page.get_by_text("<i>Ruiz</i>")).to_be_visible()
    expect(page.locator("main :is(img, b, i, u, a.outside)")).to_have_count(0)
    page.get_by_role("link", name="lighthouse", exact=True).click()
    expect(page.get_by_role("article").first).to_contain_text(markup)
    expect(page.get_by_role("img", name="<u>Anales</u>")).to_be_visible()
    expect(page.locator("main :is(img, u, [href^=javascript])")).to_have_count(0)


def test_markup_in_a_query_is_text(page, markup):
    page.goto(f"/?{urlencode({'term': markup})}")
    expect(page.get_by_role("heading", level=1)).to_contain_text(markup)
    expect(page.get_by_role("combobox")).to_have_value(markup)
    page.goto(f"/paper?{urlencode({'id': markup})}")
    expect(page.get_by_role("alert")).to_contain_text(markup)
    page.goto(f"/search?{urlencode({'q': markup})}")
    expect(page).to_have_title(f"{markup} · termclue")
    expect(page.locator("main img")).to_have_count(0)


def test_every_page_is_drawn_and_fits_a_phone(page):
    page.set_viewport_size({"width": 340, "height": 700})
    landmarks = {
        "/?term=working+memory": "Papers by journal",
        "/search?q=titel:a": "did you mean title",
        "/paper?id=sample-01": "References",
        "/glossary?id=gone": "no longer holds this glossary",
        "/decisions": "No decisions yet",
        "/check?year=2023&offset=0": "There are no English keywords",
        "/corpus": "keywords in 61 papers",
        "/docs": "/api/glossaries/corpus",
    }
    for address, text in landmarks.items():
        page.goto(address)
        expect(page.get_by_text(text).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 340, address


def test_a_token_is_asked_for_once(page, serve, project):
    page.goto(serve(project, "0123456789abcdef").url + "/?term=lighthouse")
    page.get_by_label("Token").fill("wrong")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not this server's token")
    page.get_by_label("Token").fill("0123456789abcdef")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="faro", exact=True)).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="faro", exact=True)).to_be_visible()
