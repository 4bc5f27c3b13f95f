"""Times the web app in Chromium: until each page can be used, and each key press in a review of 5,000 terms.

python benchmarks/pages.py PROJECT [--terms 5000]

It serves a copy of the project. Each page is loaded three times; the first waits for what the server has yet to read.
"""

import argparse
import shutil
import statistics
import tempfile
import time
from pathlib import Path
from urllib.parse import urlencode

import requests
from playwright.sync_api import Page, sync_playwright
from web import serving

from termclue import Project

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


def main() -> None:
    """Prints a Markdown table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Project)
    parser.add_argument("--terms", type=int, default=5000)
    options = parser.parse_args()
    terms = list(dict.fromkeys(pair.forms[0][:200] for pair in options.project.store.all_pairs()))[: options.terms]
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(options.project.folder, Path(scratch, "project"))
        with serving(folder) as url:
            sheet = requests.post(f"{url}/api/glossaries/terms?from=en", json={"terms": terms}, timeout=3600).json()
            pages = {
                "Start": ("/", "[role=combobox]"),
                "A look-up": ("/?" + urlencode({"term": terms[0]}), "article"),
                "A search": ("/search?q=study", ".hits"),
                "Check": ("/check", ".way"),
                "Corpus": ("/corpus", ".figures"),
                f"A review of {len(sheet['rows']):,} terms": (f"/glossary?id={sheet['id']}", ".terms"),
            }
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            print("| Page | First load | Best of three |\n" + "| --- " * 3 + "|")
            for name, (path, usable) in pages.items():
                times = [load_time(page, url + path, usable) for _ in range(3)]
                print(f"| {name} | {times[0]:.2f} s | {min(times):.2f} s |", flush=True)
            for name, key in (("Moving", "j"), ("Accepting", "a")):
                times = page.evaluate(_PRESSES, key)
                p95 = statistics.quantiles(times, n=20)[-1]
                print(f"{name}: {statistics.median(times):.0f} ms at the median, {p95:.0f} ms at the 95th percentile.")


if __name__ == "__main__":
    main()
