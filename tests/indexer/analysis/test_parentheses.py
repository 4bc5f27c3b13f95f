from importlib.util import find_spec

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.paper import Paper
from termclue.indexer.analysis.parentheses import (
    Parenthetical,
    commonest_definitions,
    definitions,
    glosses,
    parentheticals,
)
from termclue.indexer.pipeline import build_index
from termclue.store.embedded.store import EmbeddedStore


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Por eso, el aprendizaje profundo (deep learning) es", [("el aprendizaje profundo", "deep learning")]),
        ("una «red\nneuronal» (“neural\nnetwork”)", [("red neuronal", "neural network")]),
        ("la poda (pruning, PR)", [("la poda", "pruning"), ("la poda", "PR")]),
        ("uno dos tres cuatro cinco poda (pruning)", [("tres cuatro cinco poda", "pruning")]),
        ("como se sabe (Ruiz, 2009)", []),
        ("la tasa (ver página 3)", []),
        ("Fin. (deep learning)", []),
        ("sin cerrar (deep learning", []),
    ],
)
def test_a_parenthetical_is_a_plain_phrase_with_the_clause_before_it(text, expected):
    assert list(parentheticals(text, "es")) == [Parenthetical(*pair) for pair in expected]


def test_chinese_has_wide_parentheses_and_no_spaces():
    pytest.importorskip("rjieba" if find_spec("rjieba") else "jieba")
    [found] = parentheticals("因此，采用支持向量机（Support Vector Machine）分类。", "zh")
    assert found == Parenthetical("采用支持向量机", "Support Vector Machine")


@given(st.text("ab AB(),;-é1\n"))
def test_any_text_gives_only_parentheticals_that_stand_in_it(text):
    for parenthetical in parentheticals(text, "es"):
        assert parenthetical.before
        assert parenthetical.inside in " ".join(text.split()).partition("(")[2]


def test_an_acronym_stands_for_the_words_that_most_often_spell_it():
    text = "We use machine translation (MT). Of machine translation (MT). A main topic (MT). Tag part-of-speech (POS)."
    found = definitions(f"{text} A quality of service (QS). Some other words (XYZ).")
    found = commonest_definitions((*pair, 1) for pair in found)
    assert found == {"MT": "machine translation", "POS": "part of speech", "QS": "quality of service"}


def test_a_gloss_is_english_and_does_not_repeat_the_words_before_it():
    text = "La traducción (MT). La traducción (TA). El software (software). La poda (corte). La poda (cut)."
    kept = glosses([text], "es", {"MT": "machine translation"}, lambda phrase: phrase != "corte")
    assert kept == [Parenthetical("La traducción", "machine translation"), Parenthetical("La poda", "cut")]


def test_glosses_become_fields_with_the_acronyms_of_other_papers_spelt_out():
    spanish = Paper("a", "es", text="Usamos la traducción automática (MT). Son dos lenguas (catalán y vasco).")
    english = Paper("b", "en", abstract={"en": "We study machine translation (MT)."})
    document = EmbeddedStore(build_index([spanish, english], "es")).documents([0])[0]
    assert document.texts("parentheses.en") == ("machine translation",)
    assert document.texts("parentheses.es") == ("Usamos la traducción automática",)
