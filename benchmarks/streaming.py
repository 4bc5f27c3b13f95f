"""Peak memory and CPU time of reading large exports and memories, made from a corpus's records.

python benchmarks/streaming.py DATA/corpora/psisoc [--records 100000] [--command FORMAT...]
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import cycle
from pathlib import Path
from xml.sax.saxutils import escape

from termclue.core.paper import Paper
from termclue.ingest.library.record import Record
from termclue.ingest.readers.pipeline import read

# A header, a record and a footer for each format, and how a value is written in it.
_Format = tuple[str, str, str, Callable[[str], str]]


def _json(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)[1:-1]


def _cell(text: str) -> str:
    return text.replace('"', '""')


FORMATS: dict[str, _Format] = {
    "wos": ("", "PT J\nTI {ten}\nX1 {tes}\nDE {ken}\nX5 {kes}\nAB {aen}\nX4 {aes}\nUT SCIELO:{n}\nER\n\n", "EF", str),
    "medline": (
        "",
        "PMID- {n}\nTI  - [{ten}].\nAB  - {aen}\nLA  - spa\nTT  - {tes}\nOAB - {aes}\nOT  - {ken}\n\n",
        "",
        str,
    ),
    "embase": (
        "",
        "RECORD {n}\nTITLE\n  {ten}\nABSTRACT\n  {aen}\nORIGINAL (NON-ENGLISH) ABSTRACT\n  {aes}\n",
        "",
        str,
    ),
    "enw": ("", "%0 Journal Article\n%T {tes}\n%Q {ten}\n%K {kes}\n%X {aes} {aen}\n\n", "", str),
    "pubmed-xml": (
        "<PubmedArticleSet>",
        "<PubmedArticle><MedlineCitation><PMID>{n}</PMID><ArticleTitle>{ten}</ArticleTitle><Abstract><AbstractText>{aen}"
        "</AbstractText></Abstract><OtherAbstract><AbstractText>{aes}</AbstractText></OtherAbstract></MedlineCitation>"
        "</PubmedArticle>\n",
        "</PubmedArticleSet>",
        escape,
    ),
    "ojs": (
        '<articles xmlns="http://pkp.sfu.ca">',
        '<article><publication><title locale="es">{tes}</title><abstract locale="es">{aes}</abstract>'
        '<abstract locale="en">{aen}</abstract></publication></article>\n',
        "</articles>",
        escape,
    ),
    "dspace-csv": ("id,dc.title[es],dc.description.abstract\n", '{n},"{tes}","{aes}||{aen}"\n', "", _cell),
    "hal": (
        '{"response": {"docs": [',
        '{{"halId_s": "hal-{n}", "es_title_s": ["{tes}"], "es_abstract_s": ["{aes}"], "en_abstract_s": ["{aen}"]}},',
        '{"title_s": ["The end"]}]}}',
        _json,
    ),
    "tmx": (
        "<tmx><body>",
        '<tu><tuv xml:lang="en"><seg>{ten}</seg></tuv><tuv xml:lang="es"><seg>{tes}</seg></tuv></tu>\n',
        "</body></tmx>",
        escape,
    ),
}
_READER_ALONE = """
import pathlib, sys
from termclue.ingest.files.file import File
from termclue.ingest.readers.registry import identify
file = File.at(pathlib.Path(sys.argv[1]))
assert sum(hasattr(item, "title") for item in identify(file).papers(file))
"""
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_maxrss >> 10, round(usage.ru_utime + usage.ru_stime), sep="\\t")
"""


def write(path: Path, form: _Format, papers: list[Paper], count: int) -> None:
    """The papers again and again, with a number in each title to keep them apart."""
    header, record, footer, written = form
    with path.open("w", encoding="utf-8") as file:
        file.write(header)
        for number, paper in zip(range(1, count + 1), cycle(papers)):
            values = {}
            for lang in ("en", "es"):
                values[f"t{lang}"] = written(f"{paper.title[lang]} {number}")
                values[f"a{lang}"] = written(paper.abstract[lang])
                values[f"k{lang}"] = written("; ".join(paper.keywords.get(lang, ())))
            file.write(record.format(n=number, **values))
        file.write(footer)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="in Spanish and English")
    parser.add_argument("--records", type=int, default=100_000, help="a memory gets five times as many units")
    parser.add_argument(
        "--command", nargs="+", choices=FORMATS, help="run all of `termclue read`, not the reader alone"
    )
    options = parser.parse_args()
    papers = [item.paper for item in read([options.corpus]) if isinstance(item, Record)]
    papers = [paper for paper in papers if {"en", "es"} <= paper.title.keys() & paper.abstract.keys()]
    print("format\tfile MiB\tpeak MiB\tCPU s")
    for name in options.command or FORMATS:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "export.txt")
            write(path, FORMATS[name], papers, options.records * (5 if name == "tmx" else 1))
            command = ["termclue", "read"] if options.command else [sys.executable, "-c", _READER_ALONE]
            # A forked child would start with this process's peak, so a small one stands between.
            measured = subprocess.run(
                [sys.executable, "-S", "-c", _MEASURE, *command, path], capture_output=True, check=True
            )
            print(f"{name}\t{path.stat().st_size >> 20}\t{measured.stdout.decode().strip()}", flush=True)


if __name__ == "__main__":
    main()
