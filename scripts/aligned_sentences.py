"""Examples of words in sentences, labelled by the word aligner: what each became in its paper's other abstract."""

import csv
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from pathlib import Path
from zlib import crc32

import simplemma
from training_corpora import is_left_out

from termclue.language import inflection
from termclue.language.analyzers import BREAK, Role
from termclue.language.text import flatten
from termclue.ranker.evidence.snippets import spanned_keys
from termclue.ranker.learned.senses.evidence import aligned_places
from termclue.ranker.learned.senses.sentence import Place, with_parts_of_speech
from termclue.ranker.terms import Direction, Example, Term
from termclue.store.protocol import Passage, Store

_WORDS = 12_000  # The commonest entries that are looked through.
_PASSAGES = 90
_CLEAR = 0.6  # The weight of a link that serves as a label.
_COMMON = 0.12  # The share of a word's links from which a translation needs no dictionary to confirm it.
_MOST = 4  # Sentences for one translation.
_LONGEST = 400  # Characters.


def sentence_examples(store: Store, direction: Direction, left_out: bool = False) -> Iterator[Example]:
    """Words in their sentences, optionally from the papers that `is_left_out` alone.

    A translation with n uses gets about √n / 2 sentences, since people give a sentence where the commonest sense may be
    wrong. Most words with one translation are passed over. One example in ten keeps only its part of speech.
    """
    source = direction.source
    entries = [each for each in store.frequent(source.code, _WORDS) if " " not in each.key and len(each.key) > 1]
    for entry in sorted(entries, key=lambda entry: crc32(entry.key.encode())):
        if entry.count < 8 or source.read(entry.forms[0])[1] is not Role.WORD or not entry.forms[0].islower():
            continue
        accepted = _translations(store, direction, entry.key)
        if len(set(map(direction.target.stem, accepted))) < 2 and crc32(entry.key.encode()[::-1]) % 5:
            continue
        (passages,) = store.passages(source.code, [entry.key], _PASSAGES)
        if left_out:
            documents = store.documents([passage.paper for passage in passages])
            passages = [each for each, held in zip(passages, documents, strict=True) if is_left_out(held.paper.id)]
        uses = defaultdict(list)
        for passage in sorted(passages, key=lambda passage: (passage.resource == "title", crc32(passage.links))):
            for own, other in aligned_places([passage], direction.side, entry.key, _CLEAR):
                if other.neighbour(0) in accepted:
                    uses[direction.target.lemma(other.neighbour(0))].append((passage, own, other))
        for found in uses.values():
            for use in found[: min(ceil(len(found) ** 0.5 / 2), _MOST)]:
                yield from _example(store, direction, *use)


def written_examples(direction: Direction) -> Iterator[Example]:
    """Ambiguous English words in model-written sentences, with model-labelled Spanish translations.

    Abstracts seldom have a word's rarer senses, and these give each sense its turn.
    """
    with Path(__file__).with_name("written_senses.tsv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            term = Term(row["term"], direction.source.key(row["term"]), context=row["sentence"])
            yield Example(term, frozenset(map(direction.target.key, row["right"].split(" | "))))


def _translations(store: Store, direction: Direction, word: str) -> set[str]:
    """The words aligned with this one that are common translations of it, or that the dictionary confirms."""
    target, links = direction.target, store.links
    stems = set(map(target.stem, links.phrasebook.translations(direction.side, word)))
    shares = links.aligned.chances(direction.side, word, 1)
    return {
        key for key, (share, _) in shares.items() if share >= _COMMON or (share > 0.003 and target.stem(key) in stems)
    }


def _example(store: Store, direction: Direction, passage: Passage, own: Place, other: Place) -> Iterator[Example]:
    """The use as an example, if its translation can stand in a dictionary with the word's part of speech."""
    source, target, key = direction.source, direction.target, own.neighbour(0)
    text = flatten(passage.texts[direction.side])
    keys, spans = spanned_keys(text, source)
    if keys[own.position : own.position + 1] != [key]:
        return
    start, end = spans[own.position]
    sentence = next((text[a:b] for a, b in source.sentence_spans(text) if a <= start < b), "")
    if len(sentence) > _LONGEST or source.keys(sentence).count(key) != 1:
        return
    (term,) = with_parts_of_speech([Term(text[start:end].lower(), key, context=sentence)], source)
    right = other.neighbour(0)
    form = store.links.vocabularies[1 - direction.side].form(right) or right
    listed = store.links.phrasebook.translations(direction.side, key)
    lemma = simplemma.lemmatize(form, target.code) if target.grammar.plural_ending else form
    is_verb = inflection.is_infinitive(lemma, target) and (right not in listed or lemma == form)
    if term.part_of_speech == "verb":
        if term.text.endswith(("ed", "ing")) or (
            target.grammar.infinitive and not inflection.is_infinitive(lemma, target)
        ):
            return
        right = target.key(lemma)
    elif is_verb and target.part_of_speech(form) != "adjective":
        right = target.key(lemma)  # The tagger is wrong, as it sometimes will be.
    elif term.part_of_speech == "noun" and target.lemma(right) not in map(target.lemma, listed):
        is_modifier = own.neighbour(1) != BREAK and own.neighbour(1) not in source.stop_keys
        if is_modifier or target.part_of_speech(form) == "adjective":
            return  # "Brain" is "cerebro", even where "brain lesions" are "lesiones cerebrales".
    rights = {right}
    if term.part_of_speech == "adjective" and target.grammar.feminine:
        rights.add(target.key(inflection.agreeing(form, False, False, target)))
    if crc32(sentence.encode()) % 10 == 0 and term.part_of_speech:
        term = replace(term, context="")
    yield Example(term, frozenset(rights))
