from itertools import product
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.indexer.alignment import hmm
from termclue.indexer.alignment.hmm import align

TEXTS = st.lists(st.integers(0, 6), min_size=1, max_size=9).map(np.array)


def nothing_known(english, foreign):
    return np.zeros(len(english), np.float32)


def sure_links(links):
    return {(e, f) for e, f, one_way, other_way in links.tolist() if min(one_way, other_way) > 0.5}


def cipher(count, reorder):
    """Texts in which the foreign word for n is 39 - n."""
    random = np.random.default_rng(0)
    texts = [random.choice(40, random.integers(2, 12), replace=False) for _ in range(count)]
    return [(text, 39 - reorder(text)) for text in texts]


def swapped(text):
    """With the first two words the other way round, as a noun and its adjective would be."""
    return np.concatenate([text[1::-1], text[2:]])


@pytest.mark.parametrize("reorder", [np.copy, swapped, lambda text: text[1:]], ids=["in order", "swapped", "cut"])
def test_a_cipher_is_learned_from_the_texts_alone(reorder):
    bitexts = cipher(300, reorder)
    aligned = align(bitexts, nothing_known)
    strong = aligned.counts > 5
    assert set(zip(aligned.english[strong], aligned.foreign[strong], strict=True)) == {(n, 39 - n) for n in range(40)}
    for (english, foreign), links in zip(bitexts, aligned.links, strict=True):
        assert sure_links(links) == {(i, j) for i, j in np.argwhere(english[:, None] == 39 - foreign)}


def test_what_is_known_beforehand_outweighs_word_order():
    bitext = np.array([0, 1]), np.array([0, 1])
    crossed = align([bitext], lambda english, foreign: (english != foreign).astype(np.float32))
    assert sure_links(crossed.links[0]) == {(0, 1), (1, 0)}


def test_batching_changes_no_sure_link():
    bitexts = cipher(300, swapped)
    whole = align(bitexts, nothing_known)
    with patch.object(hmm, "_BATCH_CELLS", 2000):
        batched = align(bitexts, nothing_known)
    assert list(map(sure_links, batched.links)) == list(map(sure_links, whole.links))


@given(st.lists(st.tuples(TEXTS, TEXTS), max_size=6))
def test_links_lie_inside_their_texts_and_no_word_is_explained_more_than_once(bitexts):
    aligned = align(bitexts, nothing_known)
    met = sorted({pair for english, foreign in bitexts for pair in product(english, foreign)})
    assert list(zip(aligned.english, aligned.foreign, strict=True)) == met
    for (english, foreign), links in zip(bitexts, aligned.links, strict=True):
        for side, text in (("english", english), ("foreign", foreign)):
            explained = np.bincount(links[side], links[f"from_{side}"], len(text))
            assert len(explained) == len(text)
            assert explained.max() < 1.01
