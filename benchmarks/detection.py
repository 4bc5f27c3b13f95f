"""How often titles and keywords get their language when the tags are taken away.

python benchmarks/detection.py CORPUS...
"""

import sys
from collections import Counter
from pathlib import Path

import msgspec

from termclue.core.paper import Paper
from termclue.ingest.files.discovery import gunzip
from termclue.ingest.readers.cleaning.keywords import by_language, split
from termclue.language.detection import detect


def main(corpora: list[str]) -> None:
    files = [file for corpus in corpora for file in sorted(Path(corpus).glob("*.jsonl*"))]
    lines = (line for file in files for line in gunzip(file.read_bytes(), file.name).splitlines())
    right, total = Counter[str](), Counter[str]()

    def count(task: str, is_right: bool) -> None:
        right[task] += is_right
        total[task] += 1

    for paper in map(msgspec.json.Decoder(Paper).decode, lines):
        for lang, title in paper.title.items():
            count("title", detect(title) == lang)
        lists = {lang: tuple(split(keywords)) for lang, keywords in paper.keywords.items()}
        langs = [paper.lang, *paper.title, *paper.abstract]
        for lang, keywords in lists.items():
            count("one list", by_language({"": keywords}, langs) == {lang: keywords})
        if len(lists) == 2:
            count("two lists in one", by_language({"": sum(lists.values(), ())}, langs) == lists)
    for task, number in total.items():
        print(f"{task}: {right[task] / number:.3f} of {number}")


if __name__ == "__main__":
    main(sys.argv[1:])
