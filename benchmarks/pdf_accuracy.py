"""How well and how fast PDFs are read: `python benchmarks/pdf_accuracy.py DATA/formats/pdf [--misses]`.

The folder's `expected.json` gives titles, abstracts and keyword lists by language. Case and spacing are ignored,
and an abstract is right when it is 95% alike. Values that a PDF does not print are counted apart.
"""

import argparse
import json
import time
from collections import Counter
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
from rapidfuzz import fuzz

from termclue.core.paper import Paper
from termclue.ingest.library.record import Record
from termclue.ingest.readers.pipeline import read
from termclue.language.text import fold

FIELDS = ("title", "abstract", "keywords")


def squeezed(value: str | list[str] | tuple[str, ...]) -> str:
    """A text or a keyword list without case, spaces, or the difference between two apostrophes."""
    text = value if isinstance(value, str) else "|".join(value)
    return "".join(text.casefold().split()).replace("’", "'")


def is_right(field: str, found: str, wanted: str) -> bool:
    """Whether two squeezed values agree."""
    return fuzz.ratio(found, wanted) >= 95 if field == "abstract" else found == wanted


def is_printed(wanted: str, path: Path) -> bool:
    """Whether PDFium's own text of the file holds something like the value."""
    printed = "".join(page.get_textpage().get_text_range() for page in pdfium.PdfDocument(path))
    return fuzz.partial_ratio(fold(wanted[:200]), fold(squeezed(printed))) >= 90


def papers(paths: list[Path]) -> list[Paper]:
    """The papers in some files, as `termclue read` gives them."""
    return [item.paper for item in read(paths) if isinstance(item, Record)]


def accuracy(folder: Path, cases: list[dict[str, Any]], show_misses: bool) -> None:
    """Prints the share of right values for each field."""
    counts: Counter[tuple[str, str]] = Counter()
    for case in cases:
        path = folder / case["file"]
        [paper] = papers([path])
        for field in FIELDS:
            for lang, value in case["expect"].get(field, {}).items():
                given = getattr(paper, field).get(lang, "")
                found, wanted = squeezed(given), squeezed(value)
                verdict = (
                    "right" if is_right(field, found, wanted) else "wrong" if is_printed(wanted, path) else "absent"
                )
                counts[field, verdict] += 1
                if show_misses and verdict != "right":
                    print(f"{verdict}: {path.name} {field}.{lang}\n  wanted {value}\n  found  {given}")
    for field in FIELDS:
        right, printed = counts[field, "right"], counts[field, "right"] + counts[field, "wrong"]
        print(f"{field:9} {right}/{printed} right ({right / printed:.1%}); {counts[field, 'absent']} more not printed")


def speed(paths: list[Path]) -> None:
    """Prints the rate over PDFs that need no OCR, starting the worker processes included."""
    start = time.perf_counter()
    count = len(papers(paths))
    print(f"speed     {count / (time.perf_counter() - start):.1f} text PDFs a second ({count} files)")


def main() -> None:
    """Runs both measurements."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="show each value that is not right")
    arguments = parser.parse_args()
    cases = json.loads((arguments.folder / "expected.json").read_bytes())
    needing_ocr = {case["file"] for case in cases if "OCR" in case.get("kind", "")}
    speed([path for path in sorted(arguments.folder.glob("*.pdf")) if path.name not in needing_ocr])
    accuracy(arguments.folder, cases, arguments.misses)


if __name__ == "__main__":
    main()
