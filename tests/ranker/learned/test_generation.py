import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.ranker.learned.candidates.generation.patterns import Pattern, Patterns, learn_patterns
from termclue.ranker.learned.candidates.generation.transliteration import Transliterator, learn_transliteration
from termclue.ranker.terms import Direction
from termclue.store.schema.link_table import Links

COGNATES = [
    ("neuropathy", "neuropatía"),
    ("myopathy", "miopatía"),
    ("retinopathy", "retinopatía"),
    ("nephrology", "nefrología"),
    ("nephritis", "nefritis"),
    ("window", "ventana"),
]


def test_the_character_model_joins_what_it_saw_in_different_words():
    spellings = Transliterator(learn_transliteration(COGNATES)).spellings("nephropathy")
    assert max(spellings, key=spellings.get) == "nefropatía"


@given(st.text("aehnoprty", min_size=1, max_size=12))
def test_with_no_cognates_a_word_stays_as_it_is_and_chances_never_pass_one(word):
    assert Transliterator(learn_transliteration([])).spellings(word) == {word: 1}
    assert sum(Transliterator(learn_transliteration(COGNATES)).spellings(word).values()) <= 1 + 1e-6


@pytest.mark.parametrize(
    ("source", "lang", "joint", "expected"),
    [
        ("en", "es", "", Pattern(True, "")),
        ("en", "fr", "for", Pattern(False, "pour")),
        ("en", "pt", "and", Pattern(False, "e")),
        ("es", "es", "de", Pattern(True, "")),
        ("en", "de", "", Pattern(False, "")),
    ],
)
def test_with_no_pairs_the_grammar_gives_the_likeliest_pattern(source, lang, joint, expected):
    chances = Patterns(Links(()), Direction.of(source, lang)).of_joint(joint)
    assert max(chances, key=chances.get) == expected


def test_keyword_pairs_show_what_a_modifier_becomes_unless_their_lists_are_hidden(sample_project):
    store, direction = sample_project.store, Direction.of("en", "es")
    counts = learn_patterns(store.all_pairs(), store.links, direction)
    assert list(Patterns(counts, direction).of_modifier("working", "")) == ["<de trabaj"]
    hidden = frozenset(pair.paper for pair in store.all_pairs())
    assert Patterns(counts.without(hidden), direction).of_modifier("working", "") == {}
