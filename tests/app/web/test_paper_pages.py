"""Searching, reading and adding papers, in headless Chromium."""

import json
import re

import pytest
from playwright.sync_api import expect

from termclue import Project

FILLER = "La marea sube y baja dos veces al día.\n\n" * 60
UNIT = """<tu><tuv xml:lang="en"><seg>Gate {0} is shut.</seg></tuv>
<tuv xml:lang="es"><seg>La compuerta {0} está cerrada.</seg></tuv></tu>"""


def french(number):
    titles = {"fr": f"Le moulin à marée {number}", "en": f"The tide mill {number}"}
    keywords = {"fr": ["moulin à marée"], "en": ["tide mill"]}
    return {"id": f"fr-{number}", "lang": "fr", "title": titles, "keywords": keywords}


@pytest.fixture
def mixed(tmp_path):
    """A Spanish project with a full text, a memory that the index holds in pieces, and papers in French."""
    text = f"{FILLER}Se estudió el molino de mareas (tide mill) de la ría.\n\n{FILLER}"
    papers = [{"id": "es-1", "lang": "es", "title": {"es": "La ría", "en": "The estuary"}, "text": text}]
    (tmp_path / "papers.jsonl").write_text("\n".join(map(json.dumps, papers + list(map(french, range(30))))))
    units = "".join(map(UNIT.format, range(1, 251)))
    (tmp_path / "gates.tmx").write_text(f'<tmx version="1.4"><header srclang="en"/><body>{units}</body></tmx>', "utf-8")
    project = Project(tmp_path / "mixed")
    project.index([tmp_path / "papers.jsonl", tmp_path / "gates.tmx"], lang="es")
    return project


def test_markup_in_a_paper_is_text_and_only_web_addresses_become_links(shared_page, markup):
    page = shared_page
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


def test_a_filter_of_a_search_is_kept_in_the_address(shared_page):
    page = shared_page
    page.goto("/search?q=faro")
    page.get_by_label("Country").select_option("Chile (1)")
    expect(page.get_by_text("1 paper matches")).to_be_visible()
    assert page.url.endswith("/search?q=faro&country=CL")


def test_an_operator_in_lower_case_is_pointed_out_with_its_other_reading(shared_page):
    page = shared_page
    page.goto('/search?q=faro or "this or that" not historia')
    expect(page.locator(".notice")).to_contain_text("“or” and “not” were read as plain words")
    page.get_by_role("link", name='faro OR "this or that" NOT historia').click()
    expect(page.get_by_text("2 papers match")).to_be_visible()
    expect(page.locator(".notice")).to_have_count(0)


def test_a_full_text_opens_at_its_quotation_and_a_memory_is_one_item(tab, serve, mixed):
    url = serve(mixed).url
    tab.goto(f"{url}/search?q=molino")
    tab.get_by_role("link", name="La ría").click()
    expect(tab.locator("details mark")).to_have_text("molino")
    expect(tab.locator("details mark")).to_be_in_viewport()

    tab.goto(f"{url}/search?q=compuerta")
    expect(tab.get_by_role("banner")).to_contain_text("31 papers and 1 memory")
    expect(tab.locator(".hits h2")).to_have_text([re.compile("^gates")])
    tab.locator(".hits h2 a").click()
    expect(tab.locator("mark").first).to_have_text("compuerta")
    tab.get_by_role("link", name="See the whole memory").click()
    expect(tab.get_by_role("heading", name="250 segments")).to_be_visible()
    tab.get_by_role("link", name="Next").click()
    expect(tab.locator("blockquote").first).to_contain_text("101")
    tab.get_by_role("link", name="Corpus").click()
    expect(tab.get_by_role("row", name="gates.tmx")).to_contain_text("250 segments")


def test_another_language_is_offered_and_then_stays_in_every_address(tab, serve, mixed):
    url = serve(mixed).url
    tab.goto(f"{url}/corpus")
    expect(tab.get_by_text("30 papers are in French")).to_be_visible()
    tab.get_by_role("button", name="Add French").click()
    tab.get_by_label("Topic").fill("tide mi")
    expect(tab.get_by_label("Figures for")).to_be_visible(
        timeout=120_000
    )  # The job has ended, and the page is redrawn.
    tab.keyboard.type("lls")
    expect(tab.get_by_label("Topic")).to_have_value("tide mills")

    tab.goto(f"{url}/?from=fr&to=es")
    expect(tab.get_by_role("link", name="moulin à marée")).to_be_visible()
    tab.goto(f"{url}/?term=tide+mill&from=en&to=fr-FR")
    tab.get_by_role("link", name="Le moulin à marée").first.click()
    expect(tab).to_have_url(re.compile("/paper.*to=fr"))
    tab.get_by_role("link", name="Search").click()
    tab.get_by_role("combobox", name="Language").select_option("Spanish")
    expect(tab).to_have_url(re.compile("to=es"))
    tab.go_back()
    expect(tab.get_by_role("combobox", name="Language")).to_have_value("fr")
    tab.get_by_label("Query").fill("compuerta")
    tab.keyboard.press("Enter")
    expect(tab.locator(".notice")).to_contain_text("Nothing matches in French")
    expect(tab).to_have_url(re.compile("to=es"))
    expect(tab.get_by_role("combobox", name="Language")).to_have_value("es")
