"""Top-1 on every keyword in Chinese and Japanese, without a language file, and with two languages in one project.

python benchmarks/languages.py DATA [--part unspaced|fallback|together]... [--seed 2]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from measuring import TERMCLUE, Cost, Split, measure

UNSPACED = {"fudan-cs": "zh", "anlp": "ja"}
SPACED = {"psisoc": "es", "taln": "fr"}
PARTS = ("unspaced", "fallback", "together")


def main() -> None:
    """Prints a table in Markdown, a row at a time."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--part", action="append", choices=PARTS, help="may be repeated; default: all")
    parser.add_argument("--seed", type=int, default=2)
    options = parser.parse_args()
    parts = options.part or PARTS

    print(
        "| Corpus | Project | Terms | Top-1 | Top-5 | Calibration error | CPU seconds to index |\n" + "| --- " * 7 + "|"
    )
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)

        @cache
        def split(corpus: str) -> Split:
            return every_keyword(options.shared, corpus, scratch / corpus, options.seed)

        for corpus in UNSPACED if "unspaced" in parts else ():
            run("alone", [split(corpus)], scratch)
        for corpus, lang in SPACED.items() if {"fallback", "together"} & {*parts} else ():
            run("alone", [split(corpus)], scratch)
            if "fallback" in parts:
                run(f"without {lang}.yaml", [split(corpus)], scratch, without_file(lang, scratch / lang))
        if "together" in parts:
            run("together", list(map(split, SPACED)), scratch)


def every_keyword(shared: Path, corpus: str, folder: Path, seed: int) -> Split:
    """The yardstick's split that asks for every hidden keyword."""
    yardstick, lang = shared / "bench" / "bench.py", (UNSPACED | SPACED)[corpus]
    options = ["--seed", str(seed), "--terms", "all", "--min-count", "0"]
    subprocess.check_output([sys.executable, yardstick, "split", shared / "corpora" / corpus, folder, *options])
    return Split(yardstick, folder, lang, shared / "dictionaries" / f"{lang}-en.tsv.gz")


def without_file(lang: str, folder: Path) -> list[str]:
    """The command line of a copy of termclue that lacks one language file."""
    ignored = shutil.ignore_patterns(f"{lang}.yaml", "__pycache__")
    root = Path(__file__).parents[1]
    folders = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["package-dir"]
    for package, source in folders.items():
        shutil.copytree(root / source, folder.joinpath(*package.split(".")), ignore=ignored)
    return ["env", f"PYTHONPATH={folder}", *TERMCLUE]


def run(name: str, splits: Sequence[Split], scratch: Path, command: Sequence[str] = TERMCLUE) -> None:
    """Indexes the splits in one project, and scores each."""
    project, answers = scratch / "project", scratch / "run.tsv"
    inputs = [each for s in splits for each in (s.papers, "--lang", s.lang, "--dictionary", s.dictionary)]
    cost = measure(*command, "--project", project, "index", *inputs)
    for split in splits:
        asked = ["--terms", split.terms, "--to", split.lang, "--format", "tsv"]
        measure(*command, "--project", project, "translate", *asked, output=answers)
        print(row(split.folder.name, name, split.score(answers), cost), flush=True)
    shutil.rmtree(project)


def row(corpus: str, name: str, figures: dict[str, float], cost: Cost) -> str:
    """One line of the table."""
    shares = (f"{figures[figure]:.3f}" for figure in ("top1", "top5", "calibration_error"))
    return f"| {corpus} | {name} | {figures['terms']} | {' | '.join(shares)} | {cost.cpu:.0f} |"


if __name__ == "__main__":
    main()
