"""How often `--context` picks the translation that a sentence really got, on aligned abstracts.

python benchmarks/context.py DATA [--corpus psisoc] [--words 400]

A fifth of the papers is left out of the index. In their abstracts, an aligner that has seen the whole corpus says what
each English word became. The test words are those with two usual translations of different families.
"""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from measuring import corpus_files

from termclue import Paper, Project
from termclue.indexer.pipeline import build_store
from termclue.ingest.dictionaries.registry import read_dictionary
from termclue.ranker.evidence.snippets import find_marks
from termclue.ranker.learned.candidates.projection import project as project_span
from termclue.ranker.terms import Direction
from termclue.store.protocol import Store

LANGUAGES = {"psisoc": "es", "cacic": "es", "taln": "fr"}
USUAL, CLEAR, MOST_PER_WORD = 0.15, 0.6, 3


def main() -> None:
    """Prints the share of right first answers without the sentence and with it."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--corpus", choices=LANGUAGES, default="psisoc")
    parser.add_argument("--words", type=int, default=400, help="occurrences to test")
    options = parser.parse_args()
    lang = LANGUAGES[options.corpus]
    dictionary, direction = options.shared / "dictionaries" / f"{lang}-en.tsv.gz", Direction.of("en", lang)
    papers, _ = Project.read(corpus_files(options.shared / "corpora" / options.corpus))
    papers = [Paper(p.id, p.lang, title=p.title, abstract=p.abstract, keywords=p.keywords) for p in papers]
    whole = build_store(papers, lang, read_dictionary(dictionary, lang)[0].entries)
    cases = sorted(occurrences(whole, direction), key=lambda case: crc32(repr(case).encode()))[: options.words]

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "papers.jsonl").write_bytes(b"\n".join(p.to_json() for p in papers if not is_left_out(p.id)))
        project = Project(Path(scratch, "project"))
        project.index(Path(scratch, "papers.jsonl"), dictionary)
        for name, has_context in (("without the sentence", False), ("with it", True)):
            answers = (
                project.translate(word, context=sentence * has_context, top=1, evidence=0)
                for word, sentence, _ in cases
            )
            stems = [direction.target.stem(each.translations[0].key) if each.translations else "" for each in answers]
            right = sum(stem == case[2] for stem, case in zip(stems, cases, strict=True))
            print(f"{options.corpus}, {len(cases)} occurrences, {name}: {right / len(cases):.3f}")


def occurrences(store: Store, direction: Direction) -> Iterator[tuple[str, str, str]]:
    """An ambiguous word, a sentence with it from a paper that is left out, and the stem of its translation there."""
    source, stem = direction.source, direction.target.stem
    for entry in store.frequent(source.code, 4000):
        shares = store.links.aligned.chances(0, entry.key, 1)
        if len({stem(word) for word, (share, _) in shares.items() if share >= USUAL}) > 1:
            (passages,) = store.passages(source.code, [entry.key], 60)
            passages = [
                each for each in passages if each.resource == "abstract" and each.keys[0].split().count(entry.key) == 1
            ]
            documents = store.documents([each.paper for each in passages])
            unseen = [
                each for each, document in zip(passages, documents, strict=True) if is_left_out(document.paper.id)
            ]
            for passage in unseen[:MOST_PER_WORD]:
                spans = [
                    span
                    for span in project_span([passage], entry.key, direction)[0][:1]
                    if span.fit >= CLEAR and " " not in span.key
                ]
                for span, sentence in ((span, each) for span in spans for each in source.sentences(passage.texts[0])):
                    for start, end in find_marks(sentence, source, [entry.key]) if len(sentence) < 1000 else ():
                        yield sentence[start:end].lower(), sentence, stem(span.key)


def is_left_out(paper: str) -> bool:
    """True of a fifth of the ids."""
    return crc32(paper.encode()) % 5 == 0


if __name__ == "__main__":
    main()
