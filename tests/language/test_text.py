import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.language.text import flatten, fold, sentence_spans, sentences, tokenize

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


@pytest.mark.parametrize(
    "expected",
    [
        ["Это сеть, т. е. граф. ", "Она мала."],
        ["Ruiz et al. (2000) and Fig. B agree. ", "Über that."],
        ['A stray " mark. ', "It hides nothing."],
        ["精度为3.5。", "他问：“对吗？”", "对.", "完"],
        ["SVMを使う．", "精度は0.5である．"],
        ["결과가 좋다. ", "다음을 본다."],
    ],
)
def test_sentences_end_in_any_script(expected):
    text = "".join(expected)
    assert [text[start:end] for start, end in sentence_spans(text)] == [each.strip() for each in expected]


@given(TEXTS | st.text("网。．！（”A. \n¶"))
def test_sentences_lose_nothing_but_spaces_and_pilcrows(text):
    assert "".join("".join(sentences(text)).split()).replace("¶", "") == "".join(flatten(text).split()).replace("¶", "")


@given(st.text("网ｶ，（Ａ… a\n\u3000"))
def test_full_width_forms_can_be_kept_at_the_same_offsets(text):
    kept = flatten(text, full_width=True)
    assert len(kept) == len(flatten(text))
    assert flatten(kept) == flatten(text)


def test_a_wrapped_line_of_chinese_is_mended_and_a_numbered_heading_stands_apart():
    assert flatten("2.1 网络结构\n神经\n网络 很好，BP 算法") == "2.1 网络结构 ¶ 神经网络很好,BP 算法"
