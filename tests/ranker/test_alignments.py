import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from termclue.ranker.alignments import aligned_terms
from termclue.store.protocol import Passage
from termclue.store.schema.index import LINK

WORDS = st.lists(st.sampled_from(["a", "b", "ab"]), min_size=4, max_size=4)
CHANCES = st.sampled_from([0, 0.25, 1])
LINKS = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3), CHANCES, CHANCES), max_size=6)


@given(st.lists(st.tuples(WORDS, WORDS, LINKS), max_size=4), st.sampled_from(["a", "a b", "b b"]), st.integers(0, 1))
def test_each_occurrence_has_the_links_of_its_own_words(texts, key, side):
    passages, expected, term = [], [], key.split()
    for number, (*words, links) in enumerate(texts):
        keys = tuple(map(" ".join, words))
        passages.append(Passage(number, number, "title", keys, keys, np.array(links, LINK).tobytes()))
        weighted = [(link[side], link[1 - side], (link[2] + link[3]) / 2) for link in links]
        for start in [i for i in range(4) if words[side][i : i + len(term)] == term][:2]:
            own = [(source - start, *rest) for source, *rest in weighted if start <= source < start + len(term)]
            expected.append((number, start, words[1 - side], own, [target for _, target, _ in weighted]))
    found = aligned_terms(passages, key, side, 2)
    assert [(t.passage.number, t.start, t.words, t.links, t.all_targets.tolist()) for t in found] == expected
