"""Looking terms up, in headless Chromium."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect


def verdicts(project):
    return {(each.english, each.foreign, each.verdict.value) for each in project.review.decisions()}


def test_a_term_is_completed_and_looked_up_by_keyboard(shared_page):
    page = shared_page
    page.goto("/")
    expect(page.get_by_role("combobox", name="Term in")).to_be_focused()
    page.keyboard.type("working m")
    expect(page.get_by_role("option").first).to_contain_text("working memory")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")

    first = page.get_by_role("article").first
    expect(first.get_by_role("heading")).to_have_text("memoria de trabajo")
    expect(first.locator(".confidence")).to_have_text(re.compile(r"\d+%"))
    expect(first.locator(".grounds")).to_have_text(re.compile(r"Usual paired in \d+ papers by \d+ teams"))
    first.get_by_text("and the clues").press("Enter")
    expect(first.get_by_role("list", name="Clues")).to_contain_text("keywords")
    expect(first.locator(".evidence").first.locator("mark")).to_have_text(["working memory", "memoria de trabajo"])
    expect(page.get_by_role("img", name=re.compile("^2012: .*memoria operativa in 1 paper"))).to_be_visible()
    expect(page.get_by_role("img", name=re.compile("^Cuadernos de Cognición.*memoria de trabajo in"))).to_be_visible()
    assert page.url.endswith("/?term=working+memory&from=en")


def test_a_shared_link_opens_the_answer_and_can_be_turned_round(shared_page):
    page = shared_page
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


def test_a_misspelt_term_and_a_wrong_direction_are_shown_as_such(shared_page):
    page = shared_page
    page.goto("/?term=working+memmory")
    expect(page.get_by_role("heading", level=1)).to_have_text("working memory in Spanish")
    expect(page.locator(".notice")).to_contain_text("Showing")
    page.goto("/?term=carga+cognitiva&from=en")
    expect(page.get_by_role("heading", level=1)).to_have_text("carga cognitiva in English")
    expect(page.locator(".notice")).to_contain_text("Spanish")


def test_the_card_the_chart_and_the_search_count_alike_and_more_translations_can_be_had(shared_page):
    page = shared_page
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


def test_completion_follows_an_input_method_and_leaves_it_its_keys(shared_page):
    page = shared_page
    page.goto("/")
    expect(page.get_by_role("combobox", name="Term in")).to_be_focused()
    composition = {"text": "working m", "selectionStart": 9, "selectionEnd": 9}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", composition)
    expect(page.get_by_role("option").first).to_contain_text("working memory")
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("option", selected=True)).to_have_count(0)


def test_the_users_translation_is_judged_beside_the_usual_term_and_the_sentence_is_kept(shared_page):
    page, sentence = shared_page, "Working memory limits cognitive load."
    page.goto(f"/?{urlencode({'term': 'working memory', 'context': sentence})}")
    page.get_by_label("Your translation, to verify").fill("carga cognitiva")
    page.keyboard.press("Enter")
    yours = page.get_by_role("region", name="The verdict on your translation")
    expect(yours).to_contain_text(re.compile("Doubtful.*cognitive load.*usual term.*memoria de trabajo.*Usual paired"))

    page.get_by_label("Term in English").fill("cognitive load")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("cognitive load in Spanish")
    expect(page.get_by_label("The sentence")).to_have_value(sentence)
    expect(yours).to_have_count(0)


def test_a_list_or_a_term_base_is_verified_whole_with_the_worst_first(shared_page):
    page = shared_page
    page.goto("/")
    page.get_by_label("Term in English").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        "lighthouse\tfaro\nworking memory\tcarga cognitiva\ncognitive load\tcarga cognitiva\n",
    )
    badges = page.get_by_role("table").locator(".badge")
    expect(badges).to_have_text(["Doubtful", "Usual", "Usual"])
    page.get_by_role("button", name="Doubtful").click()
    expect(badges).to_have_text(["Doubtful"])
    page.get_by_role("link", name="working memory").click()
    expect(page.get_by_role("region", name="The verdict on your")).to_contain_text("carga cognitiva")
    page.go_back()
    expect(badges).to_have_text(["Doubtful"])

    sheet = {"name": "terms.csv", "mimeType": "text/csv", "buffer": b"Spanish;English\nfaro;lighthouse\n"}
    page.locator("input[type=file]").set_input_files(sheet)
    expect(page.get_by_role("heading", name="1 pair in terms.csv")).to_be_focused()
    expect(page.get_by_role("row").last).to_contain_text("farolighthouseUsual")


def test_a_term_that_the_papers_lack_has_its_parts_and_an_offer_to_collect(shared_page):
    page = shared_page
    page.goto("/?term=sheepdog+working+memory")
    expect(page.locator(".notice")).to_have_text("The papers lack this term.")
    expect(page.get_by_role("article")).to_have_count(0)
    expect(page.locator(".finding").first).to_contain_text("working memory → memoria de trabajo")
    page.route("**/api/jobs/collect", lambda route: route.abort())
    with page.expect_request("**/api/jobs/collect") as sent:
        page.get_by_role("button", name="Collect").click()
    assert sent.value.post_data_json == {"topic": "sheepdog working memory", "lang": "es"}


def changing_answers(page, change):
    """Lets `change` edit each answer of the server to a look-up."""

    def fulfil(route):
        change(answer := route.fetch().json())
        route.fulfill(json=answer)

    page.route("**/api/translate?*", fulfil)


def test_translations_are_grouped_by_sense(shared_page):
    senses = [
        {"translations": ["memoria de trabajo", "memoria operativa"], "gloss": ["recall"], "confidence": 0.7},
        {"translations": ["memoria RAM"], "gloss": ["storage"], "confidence": 0.2},
    ]
    changing_answers(shared_page, lambda answer: answer.update(senses=senses))
    shared_page.goto("/?term=working+memory")
    first, second = (shared_page.locator(".sense").nth(place) for place in range(2))
    expect(first.get_by_role("heading")).to_have_text(["Sense 1: as in recall", *senses[0]["translations"]])
    expect(second).to_contain_text(re.compile("as in storage.*memoria RAM"))


def test_the_chart_has_every_rival_and_counts_none_inside_a_longer_one(shared_page, shared_api):
    def shorten(answer):
        answer["translations"] = [answer["translations"][0] | {"text": "memoria"}]

    changing_answers(shared_page, shorten)
    shared_page.goto("/?term=working+memory")
    legend = shared_page.locator(".legend li")
    expect(legend).to_contain_text(["memoria", "memoria de trabajo", "memoria operativa"])
    [anywhere] = shared_api.ask("usage", lang="es", term="memoria")
    assert int(legend.first.get_by_role("link").inner_text()) < anywhere["papers"]


def test_preferred_papers_are_picked(shared_page):
    page = shared_page
    page.goto("/?term=lighthouse")
    page.get_by_text("Sentence, papers").click()
    page.get_by_role("button", name="Pick journals").click()
    page.get_by_label("Chile (1)").check()
    page.get_by_label("Boletín (1)").check()
    page.get_by_label("<u>Anales</u> (1)").check()
    page.get_by_role("dialog").get_by_label("Years").select_option("year:>=2003")
    page.get_by_role("button", name="Prefer them").click()
    expect(page.get_by_text("The usage of 1 matching paper is preferred")).to_be_visible()
    page.get_by_role("button", name="Pick journals").click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(3)


def test_under_a_client_the_projects_decision_is_overruled_and_not_taken_back(page, api, project):
    project.review.accept("lighthouse", "faro")
    api.post("/api/termbases", json={"name": "Acme"})
    page.goto("/?term=lighthouse&termbase=Acme")
    expect(page.get_by_role("article").first).to_contain_text("Decided for the project")
    expect(page.get_by_role("button", name="Take back")).to_have_count(0)
    page.get_by_role("button", name="Reject faro for Acme").click()
    expect(page.get_by_role("button", name="Restore faro for Acme")).to_be_visible()
    assert verdicts(project) == {("lighthouse", "faro", "accepted")}


def test_a_language_that_the_project_lacks_is_not_answered_in_another(shared_page):
    shared_page.goto("/?from=en&to=de-DE&term=lighthouse")
    expect(shared_page.get_by_role("alert")).to_be_visible()
    expect(shared_page.get_by_role("article")).to_have_count(0)


def test_a_slip_in_ones_own_translation_is_mended_and_not_forbidden(shared_page, acme):
    page = shared_page
    page.goto(f"/?term=lighthouse&termbase={acme.name}")
    for summary, wording in (("Add your own translation", "fanla"), ("Correct “fanla”", "fanal")):
        page.get_by_text(summary).click()
        page.get_by_label("Your translation", exact=True).fill(wording)
        page.get_by_role("button", name="Save for Acme").click()
        expect(page.get_by_role("button", name=f"Take back {wording} for Acme")).to_be_visible()
    assert acme.verdicts() == {("lighthouse", "fanal", "accepted")}


def test_a_clients_prohibition_is_lifted_only_after_asking(shared_page, acme):
    page = shared_page
    acme.decide("reject", "lighthouse", "faro")
    page.goto(f"/?term=lighthouse&termbase={acme.name}")
    page.get_by_text("Add your own translation").click()
    page.get_by_label("Your translation", exact=True).fill("faro")
    for button in ("Save for Acme", "Restore faro for Acme"):
        page.get_by_role("button", name=button).click()
        page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
        assert acme.verdicts() == {("lighthouse", "faro", "rejected")}
    page.get_by_role("button", name="Restore faro for Acme").click()
    page.get_by_role("button", name="Lift it for Acme").click()
    expect(page.get_by_role("heading", name="faro", exact=True)).to_be_visible()
    assert acme.verdicts() == set()
