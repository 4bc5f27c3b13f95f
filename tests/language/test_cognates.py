import pytest

from termclue.language.analyzers import analyzer
from termclue.language.cognates import general_cognate


@pytest.mark.parametrize(
    ("word", "guess", "expected"),
    [
        ("thermometer", "termometer", "termómetro"),
        ("dialysis", "dialisis", "diálisis"),
        ("flatness", "flateno", ""),
        ("geologist", "geologisto", ""),  # "geología" is another word.
    ],
)
def test_a_rough_spelling_finds_a_cognate_in_general_text_or_nothing(word, guess, expected):
    assert general_cognate(word, [guess], analyzer("en"), analyzer("es"))[0] == expected
