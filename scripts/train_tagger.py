"""Trains the English tagger on abstracts, as spaCy's `en_core_web_sm` (MIT licence) tags them.

The weights are shipped, so train only on corpora whose licence allows any use.

pip install spacy && python -m spacy download en_core_web_sm
python scripts/train_tagger.py label DATA/corpora/papyrus/papers.jsonl.gz > tagged.jsonl
python scripts/train_tagger.py train tagged.jsonl
"""

import argparse
import gzip
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from termclue.language.analyzers import ENGLISH, analyzer
from termclue.language.tagging.english import BUCKETS, REACH, TAGS, WEIGHTS, Network, encode
from termclue.language.tagging.words import Tag, split_words

WORDS = 700_000
WIDTH, UNITS = 24, 96
EPOCHS, BATCH, RATE, DROPOUT = 5, 256, 0.05, 0.15
HELD_OUT = 20_000  # The last words, on which agreement with the teacher is measured.
COPIES = 3  # Of each sentence that can be augmented.
ARTICLES = ("the", "a", "an", "their", "its")

Tagged = tuple[list[str], list[str]]  # The words of a sentence, and their tags.


def label(corpora: list[Path], model: str) -> None:
    """Prints the words and the tags of each sentence of a random sample of abstracts."""
    import spacy

    english, sentences = analyzer(ENGLISH), []
    abstracts = [text for corpus in corpora for text in _abstracts(corpus)]
    random.Random(1).shuffle(abstracts)
    words = 0
    while words < WORDS and abstracts:
        sentences += english.sentences(text := abstracts.pop())
        words += len(text.split())
    for parsed in spacy.load(model, exclude=["ner", "lemmatizer"]).pipe(sentences, batch_size=64):
        found = split_words(parsed.text, english)
        tags = [_tag(parsed.char_span(word.start, word.end, alignment_mode="expand")) for word in found]
        print(json.dumps([[word.text for word in found], tags]))


def _abstracts(corpus: Path) -> Iterator[str]:
    with gzip.open(corpus, "rt", encoding="utf-8") as lines:
        yield from filter(None, (paper.get("abstract", {}).get(ENGLISH) for paper in map(json.loads, lines)))


def _tag(span: Any) -> Tag:
    """The tag of a word's syntactic head, since spaCy splits "well-being" in three. Comparatives are in no term."""
    token = span.root
    if token.tag_ in ("VBN", "VBG", "VBD") and token.dep_ in ("amod", "compound", "nmod") and token.head.i > token.i:
        return Tag.PARTICIPLE
    if token.tag_.startswith("NN"):
        return Tag.NOUN
    return Tag.VERB if token.pos_ == "VERB" else {"JJ": Tag.ADJECTIVE, "RB": Tag.ADVERB}.get(token.tag_, Tag.OTHER)


def _with_bare_objects(sentences: Sequence[Tagged]) -> Iterator[Tagged]:
    """Data augmentation: copies of sentences with another verb after a noun, and with no article before its object.

    Abstracts have few clauses such as "rent control distorts supply", which the tagger would take for noun phrases.
    """

    def places(words: list[str], tags: list[str]) -> list[int]:
        after_subject = (i for i in range(1, len(words) - 1) if tags[i - 1] == Tag.NOUN or words[i - 1] == "and")
        verbs = (i for i in after_subject if tags[i] == Tag.VERB and not words[i].endswith(("ed", "ing")))
        return [i for i in verbs if words[i + 1] in ARTICLES and words[i].islower()]

    found = [(words, tags, own) for words, tags in sentences if (own := places(words, tags))]
    verbs = sorted({words[i] for words, _, own in found for i in own})
    by_person = {third: [verb for verb in verbs if verb.endswith("s") == third] for third in (True, False)}
    rng = random.Random(1)
    for words, tags, own in found * COPIES:
        swapped = [rng.choice(by_person[word.endswith("s")]) if i in own else word for i, word in enumerate(words)]
        kept = [i for i in range(len(words)) if i - 1 not in own]
        yield [swapped[i] for i in kept], [tags[i] for i in kept]


def train(tagged: Path) -> None:
    """Minimises cross-entropy with AdaGrad, dropping whole features at random, and saves the weights."""
    read = list(map(json.loads, tagged.read_text().splitlines()))
    sentences, tags = zip(*_with_bare_objects(read[: -HELD_OUT // 10]), *read, strict=True)
    features, windows = encode(sentences)
    truth = np.array([TAGS.index(tag) for sentence in tags for tag in sentence])
    rng = np.random.default_rng(1)
    shapes = (BUCKETS, WIDTH), ((2 * REACH + 1) * WIDTH, UNITS), UNITS, (UNITS, len(TAGS))
    net = Network(*(rng.normal(0, 0.1, shape).astype(np.float32) for shape in shapes))
    net.embeddings[:] = 0  # So that a feature that training never meets says nothing.
    squares = [np.full_like(weights, 1e-3) for weights in astuple(net)]
    for epoch in range(EPOCHS):
        for batch in np.array_split(rng.permutation(len(truth) - HELD_OUT), len(truth) // BATCH):
            _step(net, squares, features[windows[batch]], truth[batch], rng)
        inputs = net.embeddings[features].sum(axis=1)[windows[-HELD_OUT:]].reshape(HELD_OUT, -1)
        found = (np.maximum(inputs @ net.hidden + net.bias, 0) @ net.output).argmax(axis=1)
        print(f"epoch {epoch + 1}: agrees with the teacher on {np.mean(found == truth[-HELD_OUT:]):.3f}", flush=True)
    scale = np.abs(net.embeddings).max() / 63
    quantised = np.round(net.embeddings / scale).astype(np.int8)
    np.savez_compressed(WEIGHTS, embeddings=quantised, scale=scale, hidden=net.hidden, bias=net.bias, output=net.output)


def _step(net: Network, squares: list[Any], buckets: Any, truth: Any, rng: np.random.Generator) -> None:
    """One update. `buckets` is (words, window, features)."""
    used, columns = np.unique(buckets, return_inverse=True)
    kept = (rng.random(buckets.size, np.float32) >= DROPOUT) / np.float32(1 - DROPOUT)
    bags = csr_array((kept, columns.ravel(), np.arange(0, buckets.size + 1, buckets.shape[2])))
    inputs = (bags @ net.embeddings[used]).reshape(len(truth), -1)
    units = np.maximum(inputs @ net.hidden + net.bias, 0)
    d_output = softmax(units @ net.output, axis=1)
    d_output[np.arange(len(truth)), truth] -= 1
    d_units = d_output @ net.output.T * (units > 0)
    d_embeddings = bags.T @ (d_units @ net.hidden.T).reshape(-1, WIDTH)
    updates = [(net.embeddings, used, d_embeddings), (net.hidden, ..., inputs.T @ d_units)]
    updates += [(net.bias, ..., d_units.sum(axis=0)), (net.output, ..., units.T @ d_output)]
    for (weights, rows, gradient), square in zip(updates, squares, strict=True):
        square[rows] += gradient**2
        weights[rows] -= RATE * gradient / np.sqrt(square[rows])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("step", choices=["label", "train"])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model", default="en_core_web_sm", help="the teacher's name or folder")
    arguments = parser.parse_args()
    if arguments.step == "label":
        label(arguments.files, arguments.model)
    else:
        train(arguments.files[0])
