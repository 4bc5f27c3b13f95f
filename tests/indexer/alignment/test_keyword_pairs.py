import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays

from termclue.core.paper import Paper
from termclue.indexer.alignment.keyword_pairs import pairing_chances
from termclue.indexer.pipeline import build_index
from termclue.store.embedded.store import EmbeddedStore

DICTIONARY = [("dog", "perro"), ("water", "agua"), ("house", "casa"), ("child", "niño")]


def paired(english, spanish, others=()):
    paper = Paper("a", "es", keywords={"en": tuple(english.split(", ")), "es": tuple(spanish.split(", "))})
    pairs = EmbeddedStore(build_index([paper, *others], "es", DICTIONARY)).all_pairs()
    return {pair.forms[0]: pair.forms[1] for pair in pairs if pair.paper == 0}


def test_lists_in_one_order_pair_unknown_words_by_place():
    assert paired("grief, dog, shame", "duelo, perro, vergüenza") == {
        "grief": "duelo",
        "dog": "perro",
        "shame": "vergüenza",
    }


def test_lists_that_were_each_sorted_pair_by_meaning_and_spelling():
    assert paired("dog, philosophy, water", "agua, filosofía, perro") == {
        "dog": "perro",
        "philosophy": "filosofía",
        "water": "agua",
    }


def test_unknown_words_in_sorted_lists_are_not_guessed():
    assert paired("dog, grief, shame, water", "agua, duelo, perro, vergüenza") == {"dog": "perro", "water": "agua"}


def test_the_last_two_of_sorted_lists_are_a_pair():
    assert paired("dog, shame, water", "agua, perro, vergüenza")["shame"] == "vergüenza"


def test_a_keyword_that_one_list_lacks_does_not_shift_the_rest():
    assert paired("dog, shame, water, house", "perro, agua, casa") == {
        "dog": "perro",
        "water": "agua",
        "house": "casa",
    }


def test_a_faint_likeness_is_enough_between_two_sure_pairs_of_lists_that_keep_their_order():
    likeness = np.array([[1, 0, 0], [0, 0.1, 0], [0, 0, 1], [0, 0.1, 0]])
    assert np.argwhere(pairing_chances(likeness) > 0.5).tolist() == [[0, 0], [1, 1], [2, 2]]


def test_a_trailing_acronym_and_full_stop_are_not_part_of_a_keyword():
    assert paired("dog house (DH), water.", "casa de perro (CP), agua") == {
        "dog house": "casa de perro",
        "water": "agua",
    }


def test_a_papers_pairs_owe_nothing_to_other_lists():
    other = Paper("b", "es", keywords={"en": ("grief", "dog"), "es": ("duelo", "perro")})
    lists = "dog, grief, shame, water", "agua, duelo, perro, vergüenza"
    assert paired(*lists, [other]) == paired(*lists)


@given(arrays(float, array_shapes(min_dims=2, max_dims=2, max_side=7), elements=st.floats(0, 1)))
def test_a_keywords_chances_add_up_to_at_most_one(likeness):
    chances = pairing_chances(likeness)
    assert chances.min() >= 0
    assert chances.sum(axis=1).max() <= 1


@given(st.integers(1, 8).flatmap(lambda size: st.permutations(range(size))))
def test_perfect_likeness_is_followed_in_any_order(order):
    likeness = np.eye(len(order))[list(order)]
    assert np.array_equal(pairing_chances(likeness) > 0.5, likeness)
