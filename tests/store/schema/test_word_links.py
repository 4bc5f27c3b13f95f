import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.language.analyzers import analyzer
from termclue.language.cognates import likeness, paired_likeness
from termclue.store.schema.link_strength import WordTranslations, link_kinds, strength
from termclue.store.schema.link_table import NO_PAPER, Links, LinkTable
from termclue.store.schema.phrasebook import Phrasebook
from termclue.store.schema.word_list import WordList, WordTable

LANGS = analyzer("en"), analyzer("es")
LINKS = st.lists(st.tuples(st.sampled_from("abc"), st.sampled_from("xyz"), st.integers(1, 9), st.integers(0, 3)))


def test_a_link_is_a_share_of_each_words_links():
    table = LinkTable.of([("a", "x", 2, 0), ("a", "x", 1, 1), ("a", "y", 1, 0), ("b", "x", 2, 0)])
    assert table.chances(0, "a", doubt=1) == {"x": (3 / 5, 3 / 6), "y": (1 / 5, 1 / 2)}
    assert table.chances(1, "x", doubt=0) == {"a": (3 / 5, 3 / 4), "b": (2 / 5, 1)}
    assert table.chances(0, "x", doubt=1) == {}


@given(LINKS, st.frozensets(st.integers(0, 3)))
def test_hiding_papers_equals_never_having_had_them(links, hidden):
    masked, rebuilt = LinkTable.of(links).without(hidden), LinkTable.of(x for x in links if x[3] not in hidden)
    for side, word in [(0, "a"), (0, "b"), (1, "x"), (1, "z")]:
        assert masked.chances(side, word, 0.5) == rebuilt.chances(side, word, 0.5)


@given(LINKS, LINKS, st.frozensets(st.integers(0, 3)))
def test_a_layer_adds_links_and_takes_back_those_of_removed_papers(old, new, removed):
    new, first = [(*link[:3], link[3] + 4) for link in new], LinkTable.of(old)
    layer = LinkTable.sum([LinkTable.of(new), first.of_papers(np.array(sorted(removed), np.int32)).negated()])
    layered, whole = Links((first, layer.above([first]))), LinkTable.of(x for x in old + new if x[3] not in removed)
    for side, word in [(0, "a"), (0, "b"), (1, "x"), (1, "z")]:
        found, expected = (
            {other: share for other, (share, _) in t.chances(side, word, 0.5).items()} for t in (layered, whole)
        )
        assert found == expected


def test_a_phrasebook_is_read_by_key_from_either_side():
    book = Phrasebook.of([("Networks", "las redes"), ("network", "malla"), ("network", "malla"), ("?", "qué")], LANGS)
    assert book.translations(0, "network") == {"malla": "malla", "red": "las redes"}
    assert book.translations(1, "red") == {"network": "Networks"}
    assert len(book) == 2


def test_only_short_entries_link_their_words_and_one_for_one_weighs_most():
    entries = [("sun", "sol"), ("sunlight", "luz del sol"), ("time flies fast", "el tiempo vuela")]
    weak = pytest.approx(2**-1.5)
    assert Phrasebook.of(entries, LANGS).links(LANGS) == [
        ("sun", "sol", 1, NO_PAPER),
        ("sunlight", "luc", weak, NO_PAPER),
        ("sunlight", "sol", weak, NO_PAPER),
    ]


def test_likeness_is_one_for_equal_sounds_and_nothing_for_unrelated_or_short_ones():
    cognate_keys, others = ["model", "red", "dog"], ["model", "modul", "red", "rad", "perr"]
    near = (0.8 - 0.55) / 0.45
    assert likeness(cognate_keys, others) == pytest.approx(
        np.array([[1, near, 0, 0, 0], [0, 0, 1, 0, 0], [0] * 5]), abs=1e-6
    )
    paired = paired_likeness(cognate_keys, np.array([0, 1, 2]), others, np.array([1, 2, 4]))
    assert paired == pytest.approx([near, 1, 0], abs=1e-6)


def test_a_slip_is_corrected_to_the_commonest_word_of_prose():
    words = ["memory", "memoria", "memoro", "net"]
    known = WordList([WordTable.of(words, words, np.array([9, 2, 0, 5]))])
    assert [known.correction(slip, slip) for slip in ("memroy", "memorx", "memoro", "nex", "zebra")] == [
        *["memory"] * 3,
        "net",
        None,
    ]


def test_the_samples_links_put_the_right_word_first_both_ways(sample_project):
    links = sample_project.store.links
    for side, word, expected in [(0, "memory", "memoria"), (0, "anxiety", "ansiedad"), (1, "memoria", "memory")]:
        source = WordTranslations(links, LANGS, side, word)
        likely = source.likely()
        strengths = strength(link_kinds([source], likely, LANGS[1 - side]))[0]
        assert likely[strengths.argmax()] == expected
        assert 0 <= strengths.min() <= strengths.max() <= 1
