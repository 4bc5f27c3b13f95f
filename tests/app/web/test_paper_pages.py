"""Searching, reading and adding papers, in headless Chromium."""

from playwright.sync_api import expect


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


def test_a_filter_of_a_search_is_kept_in_the_address(page):
    page.goto("/search?q=faro")
    page.get_by_label("Country").select_option("Chile (1)")
    expect(page.get_by_text("1 paper matches")).to_be_visible()
    assert page.url.endswith("/search?q=faro&country=CL")
