import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.language.analyzers import analyzer
from termclue.language.labels import lost_labels


@pytest.mark.parametrize(
    ("lang", "text", "translation", "lost"),
    [
        ("en", "vitamin D deficiency", "déficience en vitamine", ["D"]),
        ("en", "vitamin D", "carence d'une vitamine", ["D"]),
        ("en", "type I error", "error de tipo", ["I"]),
        ("en", "A* search", "recherche", ["A"]),
        ("en", "t-test", "test", ["t"]),
        ("en", "WHO guidelines", "directrices", ["WHO"]),
        ("en", "type II error", "error de tipo 2", []),
        ("en", "T cells", "cellules t", []),
        ("en", "A study", "estudio", []),
        ("en", "Towards A Theory", "hacia una teoría", []),
        ("en", "Crohn's disease", "maladie de Crohn", []),
        ("fr", "n-grammes", "ngrams", []),
        ("fr", "candidat(e)s", "candidates", []),
        ("es", "ANSIEDAD Y DEPRESIÓN", "anxiety and depression", []),
    ],
)
def test_the_labels_that_a_translation_lacks(lang, text, translation, lost):
    assert lost_labels(text, analyzer(lang), translation) == lost


@given(st.lists(st.sampled_from(["type", "A", "a", "II", "2", "t", "WHO", "é"]), max_size=5), st.sampled_from(" -/"))
def test_a_copy_loses_no_label(words, between):
    text = between.join(words)
    assert lost_labels(text, analyzer("en"), text) == []
