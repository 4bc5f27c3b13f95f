"""The two methods that `peers.py` runs beside termclue. Both use its keys, so that all three match terms alike.

python benchmarks/peer_methods.py eflomal PAPERS TERMS LANG DICTIONARY
python benchmarks/peer_methods.py encoder PAPERS TERMS LANG MODEL PHRASES
"""

import csv
import gzip
import json
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from termclue.language.analyzers import BREAK, ENGLISH, Analyzer, Role, analyzer
from termclue.language.text import sentences, tokenize

Paper = dict[str, Any]
Links = set[tuple[int, int]]

_TOP = 10
_LONGEST = 5
_NEIGHBOURS = [(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j]


def lexicon(papers: Sequence[Paper], lang: Analyzer) -> dict[str, str]:
    """The phrases of up to five words that are seen twice, the commonest first: how each key is most often written."""
    written: Counter[str] = Counter()
    for paper in papers:
        texts = [paper.get(field, {}).get(lang.code, "") for field in ("title", "abstract")]
        texts += [*paper.get("keywords", {}).get(lang.code, ()), paper.get("text", "") * (paper["lang"] == lang.code)]
        for text in texts:
            written.update(_phrases(tokenize(text.lower()), lang))
    counts: Counter[str] = Counter()
    forms: dict[str, str] = {}
    for phrase, count in written.most_common():
        key, _, form = phrase.partition("\t")
        counts[key] += count
        forms.setdefault(key, form)
    return {key.strip(): forms[key].strip() for key, count in counts.most_common() if count >= 2}


def _phrases(tokens: list[str], lang: Analyzer) -> Iterator[str]:
    """The key and the form of each run that starts and ends with a word, and has no stop word or punctuation."""
    runs: list[tuple[str, str, int]] = []
    for token, (word, role) in zip(tokens, map(lang.read, tokens), strict=True):
        if role > Role.BREAK:
            runs = [(key, form + token, length) for key, form, length in runs]
        elif role > Role.CONNECTOR:
            runs = []
        else:
            runs = [(f"{key} {word}", form + token, length + 1) for key, form, length in runs if length < _LONGEST]
            if role is Role.WORD:
                runs.append((word, token, 1))
                yield from (f"{key}\t{form}" for key, form, _ in runs)


def by_alignment(papers: Sequence[Paper], terms: Sequence[str], lang: Analyzer, dictionary: str) -> list[list[str]]:
    """eflomal both ways, grow-diag-final-and, and the phrases that are most often extracted opposite each term."""
    from eflomal import Aligner

    english, known = analyzer(ENGLISH), lexicon(papers, lang)
    with gzip.open(dictionary, "rt", encoding="utf-8") as file:
        entries = [(row[1], row[0]) for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    bitext = [(english.keys(e), lang.keys(f)) for e, f in [*_parallel_texts(papers, lang.code), *entries]]
    bitext = [pair for pair in bitext if all(pair)]
    with tempfile.TemporaryDirectory() as folder:
        files = Path(folder, "forward"), Path(folder, "backward")
        Aligner().align(*([" ".join(pair[side]) for pair in bitext] for side in (0, 1)), *map(str, files))
        directions = [file.read_text().splitlines() for file in files]

    @cache
    def links(pair: int) -> Links:
        return _grown(*({(int(i), int(j)) for i, j in (s.split("-") for s in d[pair].split())} for d in directions))

    places = defaultdict(list)
    for pair, (words, _) in enumerate(bitext):
        for place, word in enumerate(words):
            places[word].append((pair, place))
    answers = []
    for words in (english.key(term).split() for term in terms):
        found: Counter[str] = Counter()
        for pair, start in places[words[0]] if words else ():
            if bitext[pair][0][start : start + len(words)] == words:
                phrase, is_consistent = _opposite(links(pair), range(start, start + len(words)), bitext[pair][1], lang)
                found[phrase] += 10 if is_consistent else 1
        answers.append([known[key] for key, _ in found.most_common() if key in known])
    return answers


def _parallel_texts(papers: Sequence[Paper], lang: str) -> Iterator[tuple[str, str]]:
    """Titles, and abstracts by sentence or else whole, and keywords by position."""
    for paper in papers:
        titles, abstracts, keywords = (
            [paper.get(field, {}).get(code, "") for code in (ENGLISH, lang)]
            for field in ("title", "abstract", "keywords")
        )
        english, foreign = map(sentences, abstracts)
        yield titles[0], titles[1]
        yield from zip(english, foreign, strict=True) if len(english) == len(foreign) else [(*abstracts,)]
        if len(keywords[0]) == len(keywords[1]):
            yield from zip(*keywords, strict=True)


def _grown(forward: Links, backward: Links) -> Links:
    """The links of both directions, and those of one that join a free word: next to a link, or else to another."""
    links, rest = forward & backward, forward ^ backward

    def free(i: int, j: int) -> int:
        return all(i != e for e, _ in links) + all(j != f for _, f in links)

    size = -1
    while size != len(links):
        size = len(links)
        for i, j in sorted(rest - links):
            if any((i + di, j + dj) in links for di, dj in _NEIGHBOURS) and free(i, j):
                links.add((i, j))
    for link in sorted(rest - links):
        if free(*link) == 2:
            links.add(link)
    return links


def _opposite(links: Links, span: range, words: Sequence[str], lang: Analyzer) -> tuple[str, bool]:
    """The stretch of words that a span is linked to, and whether none of them is linked outside it."""
    linked = [j for i, j in links if i in span and words[j] != BREAK and words[j] not in lang.function_keys]
    stretch = range(min(linked, default=0), max(linked, default=-1) + 1)
    return " ".join(words[j] for j in stretch), all(i in span for i, j in links if j in stretch)


def by_encoder(papers: Sequence[Paper], terms: Sequence[str], lang: Analyzer, name: str, size: str) -> list[list[str]]:
    """The nearest of the commonest phrases by cosine, other than the term itself."""
    from sentence_transformers import SentenceTransformer

    phrases, model = list(lexicon(papers, lang).values())[: int(size)], SentenceTransformer(name, device="cpu")
    wanted, known = (model.encode(list(texts), batch_size=256, normalize_embeddings=True) for texts in (terms, phrases))
    nearest = [[phrases[i] for i in (-cosines).argsort()[: _TOP + 1]] for cosines in wanted @ known.T]
    return [[p for p in found if lang.key(p) != lang.key(term)] for term, found in zip(terms, nearest, strict=True)]


def main(method: str, papers: str, terms: str, lang: str, *inputs: str) -> None:
    """Prints the answers as the yardstick reads them."""
    asked = Path(terms).read_text("utf-8").splitlines()
    read = [json.loads(line) for line in Path(papers).read_bytes().splitlines()]
    answers = (by_alignment if method == "eflomal" else by_encoder)(read, asked, analyzer(lang), *inputs)
    rows = csv.writer(sys.stdout, delimiter="\t")
    rows.writerow(["term", "rank", "translation"])
    for term, found in zip(asked, answers, strict=True):
        rows.writerows((term, rank, translation) for rank, translation in enumerate(found[:_TOP], 1))


if __name__ == "__main__":
    main(*sys.argv[1:])
