"""Verdicts on authors' hidden keyword pairs, and on the same pairs spoilt in five ways.

    python benchmarks/verdicts.py PROJECT GOLD.tsv [--from LANG] [--show KIND:VERDICT]

PROJECT and GOLD.tsv come from `bench.py split --terms all --min-count 0`. Some of the authors' pairs are loose or in
the wrong order, and a spoilt pair may by chance be sound, so no row can reach 1.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path

from termclue import Project
from termclue.language.analyzers import ENGLISH, Analyzer, Role, analyzer

Pair = tuple[str, str]


def spoilt(pairs: list[Pair], source: Analyzer, target: Analyzer) -> Iterator[tuple[str, Pair]]:
    """Each pair with another's translation, a neighbour's, a word dropped, a word added, and its words reversed."""
    draw, by_word = random.Random(1), defaultdict(list)
    for term, translation in pairs:
        for word in source.content_words(source.key(term)):
            by_word[word].append((set(source.key(term).split()), translation))
    for term, translation in pairs:
        own, words = set(source.key(term).split()), [each.strip() for each in target.tokenize(translation)]
        content = [i for i, word in enumerate(words) if target.read(word)[1] is Role.WORD]
        sharing = [
            each for word in sorted(own) for each in by_word[word] if target.key(each[1]) != target.key(translation)
        ]
        yield "unrelated", (term, draw.choice(pairs)[1])
        if near := [text for key, text in sharing if not (key <= own or own <= key)]:
            yield "neighbour", (term, draw.choice(near))
        if longer := [text for key, text in sharing if own < key]:
            yield "added word", (term, draw.choice(longer))
        if len(content) > 1 and len(own) > 1:
            yield "dropped word", (term, target.join(words[: content[-2] + 1]))
            yield "reversed", (term, target.join(words[::-1]))


def main() -> None:
    """Prints the share of each verdict for each kind of pair."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("gold", type=Path)
    parser.add_argument("--from", dest="source", default=ENGLISH)
    parser.add_argument("--show", nargs="*", default=[], help="print the pairs of a kind that get a verdict")
    args = parser.parse_args()
    project = Project(args.project)
    rows = [line.split("\t") for line in args.gold.read_text("utf-8").splitlines()]
    step = 1 if args.source == ENGLISH else -1
    right = [(pair[0], pair[1]) for row in rows for pair in [(row[0].lower(), row[1].split(" | ")[0].lower())[::step]]]
    source, target = [analyzer(ENGLISH), analyzer(project.language())][::step]
    kinds, pairs = zip(*[*(("authors'", pair) for pair in right), *spoilt(right, source, target)], strict=True)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for kind, found in zip(kinds, project.workspace.reviewed().verify(pairs, args.source), strict=True):
        verdict = "endorsed" if found.verdict.is_endorsed else found.verdict.value
        counts[kind][verdict] += 1
        if f"{kind}:{verdict}" in args.show:
            print(f"{kind}: {found.term} / {found.translation}: {found.reason}")
    for kind, own in counts.items():
        shares = (f"{verdict} {own[verdict] / own.total():.3f}" for verdict in ("endorsed", "unseen", "doubtful"))
        print(f"{kind:<13} {own.total():>5}  {'  '.join(shares)}")


if __name__ == "__main__":
    main()
