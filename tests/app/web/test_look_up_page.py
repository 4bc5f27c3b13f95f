"""Looking terms up, in headless Chromium."""

import re

from playwright.sync_api import expect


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


def test_a_misspelt_term_and_a_wrong_direction_are_shown_as_such(page):
    page.goto("/?term=working+memmory")
    expect(page.get_by_role("heading", level=1)).to_have_text("working memory in Spanish")
    expect(page.locator(".notice")).to_contain_text("Showing")
    page.goto("/?term=carga+cognitiva&from=en")
    expect(page.get_by_role("heading", level=1)).to_have_text("carga cognitiva in English")
    expect(page.locator(".notice")).to_contain_text("Spanish")


def test_the_card_the_chart_and_the_search_count_alike_and_more_translations_can_be_had(page):
    page.goto("/?term=working+memory")
    page.get_by_role("button", name="Show more translations").click()
    expect(page.get_by_role("article").nth(5)).to_be_visible()
    used = page.get_by_role("link", name="Used in").first.inner_text().removeprefix("Used in ")
    page.get_by_role("link", name=f"memoria de trabajo: {used}").press("Enter")
    expect(page.get_by_text(f"{used} match")).to_be_visible()
    page.go_back()
    page.get_by_text("The numbers for each year").press("Enter")
    page.get_by_role("link", name="memoria operativa, 2012: 1 paper").press("Enter")
    expect(page.get_by_text("1 paper matches")).to_be_visible()
    expect(page.get_by_label("Year")).to_have_value("2012")


def test_completion_follows_an_input_method_and_leaves_it_its_keys(page):
    page.goto("/")
    expect(page.get_by_role("combobox")).to_be_focused()
    composition = {"text": "working m", "selectionStart": 9, "selectionEnd": 9}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    expect(page.get_by_role("option").first).to_contain_text("working memory")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_have_count(0)
