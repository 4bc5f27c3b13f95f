import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import ProjectError
from termclue.language.analyzers import BREAK, Role, analyzer

NOUNS = {
    "en": [("network", "networks"), ("ontology", "ontologies"), ("corpus", "corpora"), ("analysis", "analyses")],
    "es": [("red", "redes"), ("voz", "voces"), ("traducción", "traducciones"), ("clase", "clases")],
    "fr": [
        ("réseau", "réseaux"),
        ("lexical", "lexicaux"),
        ("naturelle", "naturelles"),
    ],
    "pt": [("tradução", "traduções"), ("neural", "neurais"), ("linguagem", "linguagens"), ("voz", "vozes")],
}
CODES = st.sampled_from(sorted(NOUNS))
WORDS = st.lists(st.text("abcdefghijlmnopqrstuvxyzáéèíóúâêãõçñü", min_size=1, max_size=10), min_size=1, max_size=5)


def unaccented(text):
    return "".join(letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))


@given(CODES, WORDS)
def test_a_key_ignores_case_and_accents_however_they_are_encoded(code, words):
    term, key = " ".join(words), analyzer(code).key
    assert {key(term.title()), key(unaccented(term))} == {key(term)}
    assert key(term.upper()) == key(term) or 4 in map(len, words)  # As an acronym, such a word keeps its S.
    assert key(unicodedata.normalize("NFD", term)) == key(term)


@given(CODES, WORDS, st.sampled_from(["-", "  ", "\n", "\xa0", "/", " - ", ", "]))
def test_a_key_ignores_what_stands_between_words(code, words, between):
    long = [f"{word}word" for word in words]
    assert analyzer(code).key(f" {between.join(long)}.") == analyzer(code).key(" ".join(long))


@given(CODES, st.data())
def test_a_key_ignores_inflection_and_determiners(code, data):
    lang, nouns = analyzer(code), data.draw(st.lists(st.sampled_from(NOUNS[code]), min_size=1, max_size=4))
    determiners = st.sampled_from(["", *sorted(lang.determiners)])
    varied = " ".join(f"{data.draw(determiners)} {data.draw(st.sampled_from(forms))}" for forms in nouns)
    assert lang.key(varied) == lang.key(" ".join(singular for singular, _ in nouns))
    assert len(lang.key(varied).split()) == len(nouns)


@given(CODES, st.data())
def test_the_key_of_a_key_is_itself(code, data):
    words = [form for forms in NOUNS[code] for form in forms] + sorted(analyzer(code).connectors)
    key = analyzer(code).key(" ".join(data.draw(st.lists(st.sampled_from(words), max_size=5))))
    assert analyzer(code).key(key) == key


@given(CODES, st.text())
def test_any_text_has_a_key_of_words_between_single_spaces(code, text):
    key = analyzer(code).key(text)
    assert key == " ".join(key.split())
    assert BREAK not in key.split()


@given(CODES, st.text())
def test_a_text_holds_its_own_key(code, text):
    words = [word for word in analyzer(code).keys(text) if word != BREAK]
    assert not words or " ".join(words) == analyzer(code).key(text)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("es", "Análisis de los Discursos", "análisis del discurso"),
        ("fr", "l’analyse d'opinions", "analyse des opinions"),
        ("fr", "mise en œuvre", "mises en oeuvre"),
        ("en", "the modelling of behaviours", "Modeling of behavior"),
        ("en", "summarisation", "summarization"),
        ("en", "ﬁnite state", "finite-state"),
    ],
)
def test_two_ways_to_write_a_term_share_a_key(code, one, other):
    assert analyzer(code).key(one) == analyzer(code).key(other)


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("en", "C", "C++"),
        ("en", "aid", "AIDS"),
        ("en", "new", "news"),
        ("es", "casa", "caso"),
        ("es", "disenso", "diseño"),
        ("es", "niñas", "niños"),
        ("fr", "port", "porte"),
        ("pt", "bola", "bolo"),
        ("en", "C++", "C#"),
        ("en", "parser", "parsing"),
        ("es", "memoria de trabajo", "trabajo de memoria"),
        ("es", "café con leche", "café sin leche"),
        ("es", "la", "el"),
    ],
)
def test_different_terms_keep_different_keys(code, one, other):
    assert analyzer(code).key(one) != analyzer(code).key(other)


def test_tokens_have_roles():
    roles = [analyzer("es").read(token)[1] for token in ["red", " del", " muy", ",", " Los", "-", " -"]]
    assert roles == [Role.WORD, Role.CONNECTOR, Role.STOP, Role.BREAK, Role.DETERMINER, Role.JOINER, Role.BREAK]


def test_cognates_sound_alike_and_families_share_a_stem():
    english, spanish = analyzer("en"), analyzer("es")
    assert english.cognate_key(english.key("philosophy")) == spanish.cognate_key(spanish.key("filosofía")) == "filosofi"
    assert {english.stem(english.key(word)) for word in ("annotation", "annotated")} == {"annot"}


@pytest.mark.parametrize(
    ("given", "meant"),
    [("sp", "es"), ("spanish", "es"), ("spansh", "es"), ("ess", "es"), ("jp", "ja"), ("cn", "zh"), ("pt-BR", "pt")],
)
def test_an_unknown_language_is_refused_with_the_nearest(given, meant):
    with pytest.raises(ProjectError, match=f"no language '{given}'; did you mean '{meant}'"):
        analyzer(given)
