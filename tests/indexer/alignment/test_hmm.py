import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.arrays import Ragged, offsets_of
from termclue.indexer.alignment import hmm, kernels

TEXTS = st.lists(st.integers(0, 6), min_size=1, max_size=9).map(np.array)
SPELLINGS = [f"e{n}" for n in range(40)], [f"f{n}" for n in range(40)]


def train(pairs):
    bitexts = [Ragged(offsets_of(list(map(len, side))), np.concatenate(side)) for side in zip(*pairs, strict=True)]
    seen = [np.bincount(side.values, minlength=40) for side in bitexts]
    counts, jumps = hmm.first_guess(bitexts, SPELLINGS).tocsr(), np.zeros((2, hmm.JUMPS))
    for _ in range(hmm.ROUNDS):
        links = hmm.decode(bitexts, counts, seen, np.sum(seen, axis=1), jumps)
        counts, jumps = hmm.Table((links.agreement, links.words(bitexts)), (40, 40)), links.jumps()
    return links, counts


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
    pairs = cipher(300, reorder)
    links, counts = train(pairs)
    assert set(zip(*(counts > 5).nonzero(), strict=True)) == {(n, 39 - n) for n in range(40)}
    sure = np.minimum(links.from_foreign, links.from_english) > 0.5
    expected = {(t, i, j) for t, (e, f) in enumerate(pairs) for i, j in np.argwhere(e[:, None] == 39 - f)}
    assert set(zip(links.text[sure], links.english[sure], links.foreign[sure], strict=True)) == expected


def test_a_language_that_runs_backwards_is_learned_to_jump_back():
    links, _ = train(cipher(1500, np.flip))
    assert links.jumps().argmax(axis=1).tolist() == [kernels.REACH - 1] * 2


def test_the_kernel_gives_the_posteriors_of_the_textbook_recursions():
    random, steps, states, far = np.random.default_rng(0), 20, 31, np.float32(0.003)
    emissions, stays, near = (random.random(shape, np.float32) for shape in [(steps, states), steps, hmm.JUMPS - 1])
    distance = np.arange(states) - np.arange(-1, states)[:, None]
    moves = np.where(abs(distance) <= kernels.REACH, near.take(distance + kernels.REACH, mode="clip"), 0) + float(far)
    forward, arrived = np.eye(states)[0], []
    for step in range(steps):
        arrived.append((forward @ moves[1:] if step else moves[0]) * emissions[step])
        forward = forward * stays[step] + arrived[step]
    backward, expected = np.ones(states), np.empty((steps, states))
    for step in reversed(range(steps)):
        expected[step] = arrived[step] * backward / forward.sum()
        backward = backward * stays[step] + moves[1:] @ (backward * emissions[step])
    found = np.empty_like(emissions)
    kernels.forward_backward(emissions, stays, near, far, found, np.empty((4, 99), np.float32))
    np.testing.assert_allclose(found, expected, rtol=1e-3)


@given(st.lists(st.tuples(TEXTS, TEXTS), min_size=1, max_size=6))
def test_links_lie_inside_their_texts_and_no_word_is_explained_more_than_once(pairs):
    links, _ = train(pairs)
    for number, texts in enumerate(pairs):
        own = links.text == number
        for side, text in zip(("english", "foreign"), texts, strict=True):
            explained = np.bincount(getattr(links, side)[own], getattr(links, f"from_{side}")[own], len(text))
            assert len(explained) == len(text)
            assert explained.max() < 1.01
