import pytest

from termclue.glossary.forms import is_sentence, variants


def test_another_case_or_accent_is_no_variant():
    assert variants("casa", ["Casa", "casas"]) == ("casas",)
    assert variants("emoción", ["emociones", "emocion"]) == ("emociones",)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Working memory predicts reading comprehension in children.", True),
        ("Sleep matters for memory; naps, as it turns out, matter much less (Table 2).", True),
        ("本文提出了一种基于神经网络的分类方法。", True),
        ("Working memory and reading comprehension in children", False),
        ("Keywords: working memory; reading comprehension; dyslexia; sleep.", False),
        ("Data analysis.", False),
    ],
)
def test_headings_and_lists_are_no_sentences(text, expected):
    assert is_sentence(text) == expected
