import pytest

from termclue.language import inflection
from termclue.language.analyzers import analyzer

NUMBERS = [
    ("en", "ethnic minority", "ethnic minorities"),
    ("en", "locus analysis", "locus analyses"),
    ("en", "theory of mind", "theories of mind"),
    ("es", "red neuronal", "redes neuronales"),
    ("es", "intervención social de grupo", "intervenciones sociales de grupo"),
    ("es", "modelo ANOVA", "modelos ANOVA"),
    ("es", "voz", "voces"),
    ("fr", "réseau lexical", "réseaux lexicaux"),
    ("fr", "système d’information", "systèmes d’information"),
    ("pt", "tradução neural", "traduções neurais"),
    ("pt", "imagem", "imagens"),
]


@pytest.mark.parametrize(("code", "singular", "plural"), NUMBERS)
def test_a_phrase_changes_its_number_and_keeps_its_key(code, singular, plural):
    lang = analyzer(code)
    assert [inflection.is_plural(form, lang) for form in (singular, plural)] == [False, True]
    assert inflection.phrase_in_number(singular, True, lang) == plural
    assert inflection.phrase_in_number(plural, False, lang) == singular
    assert lang.key(singular) == lang.key(plural)


@pytest.mark.parametrize(
    ("code", "word"),
    [("en", "ethics"), ("en", "AIDS"), ("en", "stress"), ("es", "análisis"), ("es", "estrés"), ("fr", "corpus")],
)
def test_not_every_s_is_a_plural(code, word):
    assert not inflection.is_plural(word, analyzer(code))


@pytest.mark.parametrize(
    ("code", "noun", "adjective", "agreed"),
    [
        ("es", "minorías", "étnicos", "étnicas"),
        ("es", "problemas", "étnica", "étnicos"),
        ("es", "teorías", "realista", "realistas"),
        ("fr", "langues", "naturel", "naturelles"),
        ("fr", "réseaux", "lexicale", "lexicaux"),
        ("pt", "linguagens", "natural", "naturais"),
    ],
)
def test_an_adjective_agrees_with_its_noun(code, noun, adjective, agreed):
    lang = analyzer(code)
    assert (
        inflection.agreeing(adjective, inflection.is_feminine(noun, lang), inflection.is_plural(noun, lang), lang)
        == agreed
    )


def test_a_lemma_is_one_for_both_genders():
    for code, words in {"es": "cognitivo cognitivas", "fr": "naturel naturelles", "pt": "ativo ativas"}.items():
        assert len(set(map(analyzer(code).lemma, analyzer(code).keys(words)))) == 1
