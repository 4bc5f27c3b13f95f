"""A newcomer's whole job in the browser, from an empty folder, with crashes on the way."""

import re

from lxml import etree
from playwright.sync_api import expect


def test_a_translator_goes_from_nothing_to_a_checked_draft(tab, command, sample, manuscript, draft, choose, downloaded):
    tab.goto(command.url)
    choose("Choose files", {"papers.jsonl": (sample / "papers.jsonl").read_bytes(), "cut.pdf": b"%PDF-1"})
    expect(tab.get_by_role("button", name="Cancel: Adding")).to_be_visible()
    tab.reload()
    expect(tab.get_by_role("heading", name="What do the authors call it?")).to_be_visible(timeout=120_000)
    expect(tab.get_by_role("region", name="Work in progress")).to_contain_text(re.compile("59 new.*cut.pdf"))

    tab.get_by_role("link", name="Glossary").click()
    tab.get_by_role("link", name="Open your decisions").click()
    tab.get_by_role("button", name="New term base").click()
    tab.get_by_label("The client's name").fill("Acme")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("heading", level=1)).to_have_text("Term base Acme")
    choose("Choose a file", {"acme.csv": b"en,es-ES,es-MX\ncognitive load,carga cognitiva,carga mental\n"})
    tab.get_by_role("button", name="es-MX").click()
    tab.get_by_role("button", name="Import into Acme").click()
    expect(tab.get_by_role("link", name="carga mental")).to_be_visible()

    tab.get_by_role("link", name="Glossary", exact=True).click()
    tab.get_by_label("Name (optional)").fill("Chapter 1")
    choose("Choose a file for Acme", {"chapter.md": manuscript.encode()})
    terms = tab.get_by_role("listbox", name="Terms")
    expect(terms).to_contain_text("carga mental")

    command.crash()
    command.start()
    tab.keyboard.press("a")
    expect(terms.get_by_role("option", name="working memory").first).to_contain_text("Accepted")
    tab.get_by_role("link", name="Glossary", exact=True).click()
    tab.get_by_role("link", name="Chapter 1").click()
    tab.get_by_label("Terms to download").select_option("Accepted only")
    exported = {term.text for term in etree.parse(downloaded("Download 2 terms")).iter("term")}
    assert exported == {"cognitive load", "carga mental", "working memory", "memoria de trabajo"}

    tab.get_by_role("link", name="Check").click()
    choose("Check a file for Acme", {"draft.tsv": draft})
    expect(tab.locator("mark", has_text="memoria laboral")).to_be_visible()
    tab.get_by_role("button", name="Admit for Acme: memoria laboral").click()
    expect(tab.get_by_text("1 finding in 2 segments")).to_be_visible()
    assert len(downloaded("TSV").read_text("utf-8-sig").splitlines()) == 2


def test_an_editor_fetches_a_journal_through_a_crash(tab, journal, command):
    journal.open.clear()
    tab.goto(f"{command.url}/search?q=zigurat")
    tab.get_by_label("Address").fill(f"{journal.url}/oai")
    tab.keyboard.press("Enter")
    tab.get_by_role("button", name="Cancel: Fetching").wait_for()
    journal.asked.wait()
    command.crash()
    journal.open.set()
    command.start()
    expect(tab.get_by_text("Interrupted")).to_be_visible()
    tab.get_by_role("button", name="Run again").click()
    expect(tab.get_by_role("link", name="El zigurat")).to_be_visible(timeout=120_000)
