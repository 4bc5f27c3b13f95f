"""Typesets real papers' front matter in many journals' layouts, as test files for `pdf_accuracy.py`.

    python benchmarks/typeset DATA/corpora/psisoc/papers.jsonl.gz OUT [--each 4] [--also odt rtf docx]

It needs pdflatex with TeX Live's publishers' classes, and LibreOffice Writer. `OUT/development` has the layouts that
the rules were made on, and `OUT/test` those that were kept aside. Each folder gets an `expected.json`.
"""

import argparse
import gzip
import json
import random
import subprocess
from collections.abc import Iterator
from pathlib import Path

import office
import tex
from content import Content

FIELDS = ("title", "abstract", "keywords")


def contents(corpus: Path) -> Iterator[Content]:
    """Papers with all their front matter in Spanish and English, in a seeded order. Other abstracts are their body."""
    papers = [json.loads(line) for line in gzip.decompress(corpus.read_bytes()).splitlines()]
    random.Random(1).shuffle(papers)
    prose = (paper["abstract"]["es"] for paper in papers * 5 if "es" in paper.get("abstract", {}))
    for paper in papers:
        if all({"es", "en"} <= paper.get(field, {}).keys() for field in FIELDS):
            front = {field: {lang: paper[field][lang] for lang in ("es", "en")} for field in FIELDS}
            keywords = "".join(keyword for listed in front["keywords"].values() for keyword in listed)
            is_latin = all(ord(letter) < 256 or letter in "“”‘’–—" for letter in json.dumps(front, ensure_ascii=False))
            if is_latin and not {*keywords} & {*",;./"} and paper.get("authors"):
                yield Content(**front, authors=paper["authors"][:3], body=[next(prose) for _ in range(8)])


def run(folder: Path, *command: str) -> None:
    """Runs a typesetter in a folder."""
    subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def main() -> None:
    """Makes both folders."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--each", type=int, default=4, help="papers in each layout")
    parser.add_argument("--also", nargs="*", default=[], help="further formats for LibreOffice to save")
    arguments = parser.parse_args()
    papers = contents(arguments.corpus)
    for part in ("development", "test"):
        folder = arguments.out / part
        folder.mkdir(parents=True)
        cases = []
        for maker, suffix in ((tex, "tex"), (office, "fodt")):
            for layout in maker.LAYOUTS[part]:
                for number in range(arguments.each):
                    paper, stem = next(papers), f"{layout.__name__}-{number}"
                    (folder / f"{stem}.{suffix}").write_text(maker.source(layout, paper), "utf-8")
                    cases.append({"file": f"{stem}.pdf", "expect": {field: getattr(paper, field) for field in FIELDS}})
        for source in sorted(folder.glob("*.tex")):
            run(folder, "pdflatex", "-interaction=batchmode", source.name)
        for suffix in ("pdf", *arguments.also):
            run(folder, "soffice", "--headless", "--convert-to", suffix, *(path.name for path in folder.glob("*.fodt")))
        (folder / "expected.json").write_text(json.dumps(cases, ensure_ascii=False, indent=1), "utf-8")


if __name__ == "__main__":
    main()
