import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.errors import ProjectError
from termclue.core.fields import Document
from termclue.core.paper import Paper
from termclue.language.analyzers import Role, analyzer
from termclue.language.cognates import likeness
from termclue.language.text import flatten
from termclue.ranker.evidence.snippets import find_snippet

pytest.importorskip("rjieba", reason="needs the zh extra")
pytest.importorskip("fugashi", reason="needs the ja extra")

CODES = st.sampled_from(["zh", "ja", "ko"])
TEXTS = st.text("神经經网網络的算法機械翻訳のをコンピューター・신경망을 aB1-，。（\n々𠮷") | st.text()


@given(CODES, TEXTS)
def test_tokens_join_back_into_the_flattened_text(code, text):
    assert "".join(analyzer(code).tokenize(text)).removeprefix(" ") == flatten(text)


@given(CODES, TEXTS)
def test_any_text_has_a_key_whose_units_are_its_own(code, text):
    lang = analyzer(code)
    key = lang.key(text)
    assert key == " ".join(key.split())
    assert lang.units(key).replace(" ", "") == key.replace(" ", "")
    assert lang.units(key).split() == [unit for word in key.split() for unit in lang.units(word).split()]


@pytest.mark.parametrize(
    ("code", "one", "other"),
    [
        ("zh", "機器學習", "机器学习"),
        ("zh", "ＢＰ神经网络", "BP 神经 网络"),
        ("zh", "移动Agents", "移动agent"),
        ("ja", "コンピューター", "ｺﾝﾋﾟｭｰﾀ"),
        ("ja", "インターフェイス", "インタフェース"),
        ("ja", "サポート・ベクター・マシン", "サポートベクターマシン"),
    ],
)
def test_two_ways_to_write_a_term_share_a_key(code, one, other):
    assert analyzer(code).key(one) == analyzer(code).key(other)


@pytest.mark.parametrize(("one", "other"), [("パース", "パス"), ("バス", "パス"), ("タグ", "タク")])
def test_long_vowels_and_voicing_marks_tell_words_apart(one, other):
    assert analyzer("ja").key(one) != analyzer("ja").key(other)


def test_words_are_cut_as_fine_as_english_ones():
    assert analyzer("zh").key("基于神经网络的操作系统") == "基于 神经 网络 的 操作 系统"
    assert analyzer("ja").key("形態素解析器の曖昧性") == "形態素 解析器 の 曖昧性"


def test_particles_stand_at_no_end_of_a_phrase():
    roles = [analyzer("ja").read(token)[1] for token in analyzer("ja").tokenize("意味の解析が。")]
    assert roles == [Role.WORD, Role.CONNECTOR, Role.WORD, Role.STOP, Role.BREAK]


def test_words_join_with_spaces_only_between_latin_ones():
    assert analyzer("zh").join(["Rough", "Set", "理论", "模型"]) == "Rough Set理论模型"


@pytest.mark.parametrize(("katakana", "english"), [("アルゴリズム", "algorithm"), ("アノテーション", "annotation")])
def test_katakana_is_a_cognate_of_the_word_that_it_spells(katakana, english):
    japanese, source = analyzer("ja"), analyzer("en")
    spellings = [source.cognate_key(english), source.cognate_key("grammar")]
    right, wrong = likeness([japanese.cognate_key(japanese.key(katakana))], spellings)[0]
    assert right > 0.8
    assert wrong == 0


def test_a_form_takes_the_script_of_the_papers():
    chinese = analyzer("zh")
    assert chinese.in_script_of("機器學習", "本文研究网络的结构") == "机器学习"
    assert chinese.in_script_of("机器学习", "本文研究網路的結構") == "機器學習"


def test_the_words_before_a_parenthesis_stop_at_punctuation():
    assert analyzer("zh").preceding("首先，采用遗传算法", 2) == "遗传算法"
    assert analyzer("zh").preceding("首先，采用遗传算法", 9) == "采用遗传算法"


@pytest.mark.parametrize(
    ("code", "term", "text", "sentence", "marked"),
    [
        ("zh", "神经网络", "引言。我們用（ＢＰ）神經\n網絡，很好。完。", "我們用（ＢＰ）神經網絡，很好。", "神經網絡"),
        ("zh", "生命", "他是研究生命好.后来", "他是研究生命好.", "生命"),
        ("zh", "计算", "一台计算机。", "一台计算机。", "计算"),
        ("ja", "コンピュータ", "速いコンピューターを使う．次に", "速いコンピューターを使う．", "コンピューター"),
        ("ko", "기계 학습", "우리는 기계학습을 쓴다.", "우리는 기계학습을 쓴다.", "기계학습"),
    ],
)
def test_a_quotation_marks_the_term_however_the_text_is_cut(code, term, text, sentence, marked):
    document = Document(0, Paper(abstract={code: text}), {})
    snippet = find_snippet(document, f"abstract.{code}", [analyzer(code).key(term)])
    assert snippet.text == sentence
    assert [snippet.text[start:end] for start, end in snippet.marks] == [marked]


def test_a_long_sentence_is_cut_around_the_term():
    document = Document(0, Paper(lang="zh", text="很长" * 3000 + "遗传算法" + "很长" * 3000), {})
    snippet = find_snippet(document, "text.zh", [analyzer("zh").key("遗传算法")])
    assert len(snippet.text) < 110
    assert [snippet.text[start:end] for start, end in snippet.marks] == ["遗传算法"]


@pytest.mark.parametrize(("code", "module"), [("zh", "rjieba"), ("ja", "fugashi")])
def test_a_missing_extra_is_named_with_its_command(code, module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    fresh = analyzer.__wrapped__(code)
    assert fresh.labels["keywords"]
    with pytest.raises(ProjectError, match=rf'pip install "\.\[{code}\]"'):
        fresh.require()
