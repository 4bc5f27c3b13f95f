import pytest

from termclue.glossary.forms import in_one_number, variants
from termclue.ranker.terms import Direction


@pytest.mark.parametrize(
    ("terms", "translations", "chosen"),
    [
        (["concept"], ["conceptos", "concepto"], ("concept", "concepto")),
        (["narrators", "narrator"], ["narrador"], ("narrator", "narrador")),
        (["neural networks"], ["red neuronal", "redes neuronales"], ("neural networks", "redes neuronales")),
        (["theory of emotions"], ["teorías de la emoción", "teoría de la emoción"], None),
        (["children"], ["niño", "niños"], ("children", "niños")),
        (["ethics"], ["ética", "éticas"], ("ethics", "ética")),
        (["policy"], ["políticas", "político"], ("policy", "políticas")),
    ],
)
def test_a_term_and_its_translation_agree_in_number_where_the_forms_allow(terms, translations, chosen):
    assert in_one_number(terms, translations, Direction.of("en", "es")) == (chosen or (terms[0], translations[1]))


def test_another_case_or_another_word_is_no_variant():
    assert variants("casa", ["Casa", "casas", "caso", "casos"]) == ("casas",)
    assert variants("handicap", ["handicapées", "handicaps"]) == ("handicaps",)
    assert variants("emoción", ["emociones", "emocion"]) == ("emociones",)
