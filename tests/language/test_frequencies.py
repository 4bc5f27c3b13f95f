import pytest
from wordfreq import zipf_frequency

from termclue.language.analyzers import analyzer
from termclue.language.frequencies import zipf


@pytest.mark.parametrize(("word", "lang"), [("the", "en"), ("Reappraisal", "en"), ("niñas", "es"), ("Straße", "de")])
def test_a_frequency_is_the_one_that_wordfreq_gives(word, lang):
    assert zipf(word, analyzer(lang)) == pytest.approx(zipf_frequency(word, lang), abs=0.011)


def test_an_unlisted_word_or_language_is_at_zero():
    assert zipf("qzxqzx", analyzer("en")) == zipf("etxea", analyzer("eu")) == 0
