"""Lists a language's general scholarly words: those that abstracts use and keyword lists do not.

    cd DATA/corpora
    python count_general_words.py en papyrus/papers.jsonl.gz
    python count_general_words.py fr papyrus/papers.jsonl.gz
    python count_general_words.py pt capes-ai/papers.jsonl.gz
    python count_general_words.py zh fudan-cs/papers.jsonl.gz

The tables are shipped, so count only corpora whose licence allows any use. None is at hand for Spanish or Japanese:
their tables are model-written, in three steps of generality.

Of the `used` papers whose title or abstract has a word, `listed` have it in a keyword too. With `typical` that share
among rare words, and one listing added as a prior:

    generality = log10((typical * used + 1) / (listed + 1))
"""

import argparse
import gzip
import json
from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import log10
from pathlib import Path

from termclue.language.analyzers import analyzer
from termclue.language.general_words import GENERAL_WORDS, frequency
from termclue.language.tagging.words import split_words

SPECIALISED = 1e-5  # The frequency in general text below which a word sets the typical share.
LEAST_GENERALITY = 0.25


def papers(corpora: list[Path], code: str) -> Iterator[tuple[str, str]]:
    """The prose and the keywords of each paper that has both in the language."""
    for corpus in corpora:
        with gzip.open(corpus, "rt", encoding="utf-8") as lines:
            for paper in map(json.loads, lines):
                prose = " ".join(paper.get(field, {}).get(code, "") for field in ("title", "abstract"))
                if prose.strip() and (keywords := paper.get("keywords", {}).get(code)):
                    yield prose, " ; ".join(keywords)


def main() -> None:
    """Writes the language's file."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("lang")
    parser.add_argument("corpora", nargs="+", type=Path)
    arguments = parser.parse_args()
    lang = analyzer(arguments.lang)
    key_of = cache(lang.key)
    used, listed, forms = Counter[str](), Counter[str](), Counter[str]()
    for texts in papers(arguments.corpora, lang.code):
        prose, keywords = ({word.text for word in split_words(text.lower(), lang)} for text in texts)
        prose = {word for word in prose - lang.function_words if word[0].isalpha()}
        keys = set(map(key_of, prose))
        forms.update(prose)
        used.update(keys)
        listed.update(keys & set(map(key_of, keywords)))
    commonest = {key_of(form): form for form, _ in reversed(forms.most_common())}
    rare = [key for key in used if used[key] >= 5 and frequency(commonest[key], lang) < SPECIALISED]
    typical = sum(listed[key] for key in rare) / sum(used[key] for key in rare)
    values = {commonest[key]: log10((typical * used[key] + 1) / (listed[key] + 1)) for key in used}
    rows = [f"{word}\t{value:.1f}\n" for word, value in sorted(values.items()) if value >= LEAST_GENERALITY]
    (GENERAL_WORDS / f"general-{lang.code}.tsv").write_text("".join(rows), "utf-8")
    print(f"{len(rows):,} general words; the typical share is {typical:.2f}")


if __name__ == "__main__":
    main()
