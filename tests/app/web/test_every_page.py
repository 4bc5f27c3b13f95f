"""What holds on every page, in headless Chromium."""

from urllib.parse import urlencode

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from termclue import Project


def test_markup_in_a_query_is_text(shared_page, markup):
    page = shared_page
    page.goto(f"/?{urlencode({'term': markup})}")
    expect(page.get_by_role("heading", level=1)).to_contain_text(markup)
    expect(page.get_by_role("combobox", name="Term in")).to_have_value(markup)
    page.goto(f"/paper?{urlencode({'id': markup})}")
    expect(page.get_by_role("alert")).to_contain_text(markup)
    page.goto(f"/search?{urlencode({'q': markup})}")
    expect(page).to_have_title(f"{markup} · termclue")
    expect(page.locator("main img")).to_have_count(0)


@pytest.mark.parametrize(("width", "theme"), [(340, "dark"), (1280, "light")])
def test_every_page_fits_and_axe_finds_no_serious_fault(page, api, serve, tmp_path, manuscript, draft, width, theme):
    page.set_viewport_size({"width": width, "height": 700})
    page.emulate_media(color_scheme=theme)
    api.post("/api/decisions", json={"action": "accept", "term": "working memory"})
    landmarks = {
        "/": "Common keywords",
        "/?term=working+memory&translation=memoria+laboral": "Papers by journal",
        "/verify": "Choose a term base",
        "/search?q=memoria&year=2012": "match",
        "/paper?id=sample-01": "References",
        "/glossary?id=" + api.post("/api/glossaries", data=manuscript).json()["id"]: "Evidence for",
        "/glossary": "Your glossaries",
        "/decisions": "1 decision",
        "/check?id=" + api.outcome("check", file=api.upload("draft.tsv", draft))["check"]: "memoria laboral",
        "/check": "Earlier checks",
        "/corpus": "keywords in 61 papers",
        "/nothing": "There is no page",
        serve(Project(tmp_path / "empty")).url: "Try the sample",
        "/docs": "/api/glossaries/corpus",
    }
    for address, text in landmarks.items():
        page.goto(address)
        expect(page.get_by_text(text).first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        # The reference repeats one kind of card a hundred times.
        audited = {"exclude": [".docs > :nth-child(n + 6)"]}
        faults = Axe().run(page, audited, {"resultTypes": ["violations"]}).response["violations"]
        serious = [each for each in faults if each["impact"] in ("serious", "critical")]
        assert [(each["id"], each["nodes"][0]["html"]) for each in serious] == [], address


def test_the_term_base_is_in_every_address_and_nowhere_else(shared_page, shared_api):
    page = shared_page
    shared_api.post("/api/termbases", json={"name": "Acme"})
    page.goto("/?from=en-GB&to=es-ES&term=working+memory&termbase=acme")
    expect(page.get_by_role("article").first.get_by_role("heading")).to_have_text("memoria de trabajo")
    expect(page.get_by_role("banner")).to_contain_text("term base Acme")
    expect(page.locator("a[href^='/']:not([href*='termbase=Acme'])")).to_have_count(0)
    page.goto("/?term=working+memory")
    expect(page.get_by_label("Term base")).to_have_value("")
    page.go_back()
    expect(page.get_by_label("Term base")).to_have_value("Acme")


def test_a_term_base_that_does_not_exist_is_not_taken_for_the_projects_own(shared_page):
    shared_page.goto("/?term=lighthouse&termbase=Akme")
    expect(shared_page.get_by_role("alert")).to_contain_text("no term base “Akme”")
    shared_page.get_by_role("link", name="Go on with the project's decisions").click()
    expect(shared_page.get_by_role("heading", name="faro", exact=True)).to_be_visible()


def test_typing_outlasts_the_choice_of_a_term_base(shared_page, shared_api):
    page = shared_page
    shared_api.post("/api/termbases", json={"name": "Beta"})
    page.goto("/glossary")
    page.get_by_label("Name (optional)").fill("Chapter 1")
    page.get_by_label("Source language").select_option("Spanish")
    page.get_by_label("Term base").focus()
    page.get_by_label("Term base").select_option("Beta")
    expect(page.get_by_role("banner")).to_contain_text("term base Beta")
    expect(page.get_by_label("Name (optional)")).to_have_value("Chapter 1")
    expect(page.get_by_label("Source language")).to_have_value("es")
    expect(page.get_by_label("Term base")).to_be_focused()


def test_on_a_phone_the_focused_control_is_clear_of_the_bottom_bar(shared_page):
    page = shared_page
    page.set_viewport_size({"width": 360, "height": 600})
    page.goto("/search?q=memoria")
    page.get_by_label("Query").focus()
    for _ in range(20):
        page.keyboard.press("Tab")
        assert page.evaluate("""() => document.activeElement.getBoundingClientRect().bottom
            <= document.querySelector(".top nav").getBoundingClientRect().top""")


def test_signing_out_signs_out_every_tab(tab, serve, built_project):
    url, other = serve(built_project, "0123456789abcdef").url, tab.context.new_page()
    tab.goto(url)
    tab.get_by_label("Token").fill("0123456789abcdef")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("button", name="Sign out")).to_be_visible()
    other.goto(f"{url}/search")
    other.get_by_role("button", name="Sign out").click()
    expect(tab.get_by_label("Token")).to_be_visible()
    assert tab.evaluate("localStorage.length") == 0
