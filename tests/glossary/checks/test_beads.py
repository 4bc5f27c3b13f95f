from hypothesis import given
from hypothesis import strategies as st

from termclue.glossary.checks.alignment.beads import align
from termclue.glossary.checks.alignment.bitext import Sentence
from termclue.glossary.checks.alignment.word_table import WordTable
from termclue.language.analyzers import analyzer


def beads(source, target):
    """Aligns two texts of one paragraph, in which each word translates only itself."""
    sides = [[Sentence.of(text, analyzer("en")) for text in side] for side in (source, target)]
    table = WordTable({word: {word: 1} for sentence in sides[0] for word in sentence.words})
    return [(list(rows), list(columns)) for rows, columns in align([sides[0]], [sides[1]], table)]


def test_sentences_may_be_joined_and_one_left_out_shifts_no_other():
    source = [
        "red fox jumps fence",
        "blue whale dives",
        "green frog sings",
        "grey wolf hunts deer near river bank",
        "owl",
    ]
    target = ["red fox jumps fence", "blue whale dives green frog sings", "owl"]
    rest = [f"the {animal} sleeps all day long under an old oak tree" for animal in ("bear", "lynx", "hare")]
    found = beads(source + rest, target + rest)
    assert (found[0], found[1][0][:2], found[1][1]) == (([0], [0]), [1, 2], [1])
    assert found[-4:] == [([4], [2]), ([5], [3]), ([6], [4]), ([7], [5])]


TEXTS = st.lists(st.lists(st.sampled_from(["fox", "whale", "frog", "wolf"]), min_size=1).map(" ".join), max_size=8)


@given(TEXTS, TEXTS)
def test_each_sentence_is_in_one_bead_in_order(source, target):
    found = beads(source, target)
    assert [row for rows, _ in found for row in rows] == list(range(len(source)))
    assert [column for _, columns in found for column in columns] == list(range(len(target)))
