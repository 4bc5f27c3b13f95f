"""Times the web app in Chromium: until each page can be used, and each key press in a review of 5,000 terms.

python benchmarks/pages.py PROJECT [--terms 5000]
python benchmarks/pages.py PROJECT --review ID

It serves a copy of the project. Each page is loaded three times; the first waits for what the server has yet to read.
With `--review`, it times only the opening of a glossary that the project holds, whose id is in its address.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

import requests
from playwright.sync_api import Page, sync_playwright
from web import serving

from termclue import Project

_START = {"Start": ("/", "[role=combobox]")}

# Milliseconds from each of 200 key presses until the next frame has been drawn.
_PRESSES = """async (key) => {
  const times = [];
  for (let press = 0; press < 200; press++) {
    const start = performance.now();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}"""


def load_time(page: Page, address: str, usable: str) -> float:
    """Seconds until the element shows that the page is for."""
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    page.wait_for_selector(usable)
    return time.perf_counter() - start


def print_load_times(page: Page, url: str, pages: dict[str, tuple[str, str]]) -> None:
    """Prints a Markdown table. `pages` has each one's path, and the selector of what makes it usable, by its name."""
    print("| Page | First load | Best of three |\n" + "| --- " * 3 + "|")
    for name, (path, usable) in pages.items():
        times = [load_time(page, url + path, usable) for _ in range(3)]
        print(f"| {name} | {times[0]:.2f} s | {min(times):.2f} s |", flush=True)


def review_page(id: str, terms: int) -> dict[str, tuple[str, str]]:
    """The review of a stored glossary, as `print_load_times` takes it."""
    return {f"A review of {terms:,} terms": (f"/glossary?id={id}", ".terms")}


def time_stored_review(page: Page, url: str, id: str) -> None:
    """Times the review after the start page, from which a user comes to it."""
    sizes = {each["id"]: each["terms"] for each in requests.get(f"{url}/api/glossaries", timeout=60).json()}
    if id not in sizes:
        sys.exit(f"the project has no glossary {id}; it has {', '.join(sizes) or 'none'}")
    print_load_times(page, url, _START | review_page(id, sizes[id]))


def time_everything(page: Page, url: str, terms: list[str]) -> None:
    """Makes a glossary of the terms, and times every page and the review's keys."""
    sheet = requests.post(f"{url}/api/glossaries/terms?from=en", json={"terms": terms}, timeout=3600).json()
    pages = {
        "A look-up": ("/?" + urlencode({"term": terms[0]}), "article"),
        "A search": ("/search?q=study", ".hits"),
        "Check": ("/check", ".way"),
        "Corpus": ("/corpus", ".figures"),
    }
    print_load_times(page, url, _START | pages | review_page(sheet["id"], len(sheet["rows"])))
    for name, key in (("Moving", "j"), ("Accepting", "a")):
        times = page.evaluate(_PRESSES, key)
        p95 = statistics.quantiles(times, n=20)[-1]
        print(f"{name}: {statistics.median(times):.0f} ms at the median, {p95:.0f} ms at the 95th percentile.")


def main() -> None:
    """Prints the times."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Project)
    parser.add_argument("--terms", type=int, default=5000)
    parser.add_argument("--review", metavar="ID")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(options.project.folder, Path(scratch, "project"))
        with serving(folder) as url:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            if options.review:
                time_stored_review(page, url, options.review)
            else:
                terms = dict.fromkeys(pair.forms[0][:200] for pair in options.project.store.all_pairs())
                time_everything(page, url, list(terms)[: options.terms])


if __name__ == "__main__":
    main()
