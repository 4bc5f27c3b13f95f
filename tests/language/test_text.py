from hypothesis import given
from hypothesis import strategies as st

from termclue.language.text import flatten, fold, sentences, tokenize

TEXTS = st.text("abéÑ1 \n\r\t.,-'’#+_(¿\xa0\xad") | st.text()


@given(TEXTS)
def test_tokens_join_back_into_the_flattened_text(text):
    assert "".join(tokenize(text)).removeprefix(" ") == flatten(text)


@given(TEXTS)
def test_a_flattened_text_is_one_line_with_single_spaces(text):
    assert flatten(text) == " ".join(flatten(text).split())


@given(st.text(st.characters(max_codepoint=0x24F)))
def test_folding_twice_changes_nothing(text):
    assert fold(fold(text)) == fold(text)


def test_a_token_keeps_its_space_its_elision_and_the_signs_of_a_language_name():
    assert tokenize("l'arbre, C++ - meta-análisis") == [" l'", "arbre", ",", " C++", " -", " meta", "-", "análisis"]


def test_a_word_broken_at_the_end_of_a_line_is_mended_and_a_blank_line_is_marked():
    assert flatten("traduc-\r\nción auto\xadmática\n \nAnglo-\nSaxon") == "traducción automática ¶ Anglo- Saxon"


def test_sentences_do_not_end_at_initials_or_decimals():
    text = "J. Ruiz obtuvo 0.5 (de 1). ¿Es mucho? No\n\nTítulo"
    assert sentences(text) == ["J. Ruiz obtuvo 0.5 (de 1).", "¿Es mucho?", "No", "Título"]
