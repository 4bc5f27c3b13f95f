"""Accuracy, time and memory of termclue and of two other ways to do its job, on the same splits.

pip install eflomal sentence-transformers
python benchmarks/peers.py DATA [--corpus taln]... [--peer eflomal]...
"""

import argparse
import sys
import tempfile
from pathlib import Path

from measuring import TERMCLUE, Cost, Split, measure

_CORPORA = ("taln", "psisoc", "cacic", "ujcm")
_PEERS = ("termclue", "eflomal", "encoder")


def main() -> None:
    """Prints a table in Markdown, a row at a time."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path, help="the folder with bench/, corpora/ and dictionaries/")
    parser.add_argument("--corpus", action="append", help=f"may be repeated; default: {', '.join(_CORPORA)}")
    parser.add_argument("--peer", action="append", choices=_PEERS, help="may be repeated; default: all")
    parser.add_argument("--encoder", default="sentence-transformers/LaBSE", help="default: %(default)s")
    parser.add_argument("--phrases", type=int, default=60_000, help="the commonest, to encode; default: %(default)s")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print("| Corpus | Method | Terms | Top-1 | Top-10 | MRR | Time, s | CPU, s | Memory, GiB |")
    print("| --- " * 9 + "|")
    for corpus in options.corpus or _CORPORA:
        with tempfile.TemporaryDirectory() as scratch:
            split, answers = Split.of(options.shared, corpus, Path(scratch), options.seed), Path(scratch, "run.tsv")
            for peer in options.peer or _PEERS:
                cost, figures = run(peer, split, options, answers), split.score(answers)
                name = options.encoder.rpartition("/")[2] if peer == "encoder" else peer
                accuracy = " | ".join(f"{figures[measure]:.3f}" for measure in ("top1", "top10", "mrr"))
                costs = f"{cost.seconds:.1f} | {cost.cpu:.1f} | {cost.memory / 2**30:.2f}"
                print(f"| {corpus} | {name} | {figures['terms']} | {accuracy} | {costs} |", flush=True)


def run(peer: str, split: Split, options: argparse.Namespace, answers: Path) -> Cost:
    """The cost of going from the file of papers to ten answers for each term."""
    if peer == "termclue":
        termclue = [*TERMCLUE, "--project", split.folder / "project"]
        indexing = measure(*termclue, "index", split.papers, "--dictionary", split.dictionary)
        translate = ["translate", "--terms", split.terms, "--format", "tsv", "--top", 10]
        return indexing + measure(*termclue, *translate, output=answers)
    inputs = [split.dictionary] if peer == "eflomal" else [options.encoder, options.phrases]
    script = Path(__file__).with_name("peer_methods.py")
    return measure(sys.executable, script, peer, split.papers, split.terms, split.lang, *inputs, output=answers)


if __name__ == "__main__":
    main()
