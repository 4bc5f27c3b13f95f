import pytest

from termclue.language.analyzers import Role, analyzer
from termclue.language.detection import detect
from termclue.language.names import code, language_names


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("de", "Neuronale Netze", "neuronalen Netzes"),
        ("it", "reti neurali", "Rete neurale"),
        ("ru", "нейронных сетей", "Нейронная сеть"),
        ("tr", "IŞIK", "ışığın"),
        ("tr", "İLETİŞİM", "iletişim"),
    ],
)
def test_a_key_ignores_case_and_inflection_in_a_language_with_no_file(lang, one, other):
    assert not analyzer(lang).has_file
    assert analyzer(lang).key(one) == analyzer(lang).key(other)


def test_indonesian_affixes_make_other_words():
    assert analyzer("id").key("pembelajaran") != analyzer("id").key("pelajar")


def test_function_words_are_connectors_and_the_nouns_of_stop_lists_are_not():
    roles = [analyzer("de").read(word)[1] for word in ("der", "für", "Menschen", "Beispiel")]
    assert roles == [Role.CONNECTOR, Role.CONNECTOR, Role.WORD, Role.WORD]


def test_a_cognate_is_found_across_scripts():
    russian, english = analyzer("ru"), analyzer("en")
    assert russian.cognate_key(russian.key("философия")) == english.cognate_key("philosophy")


def test_vowel_signs_stay_in_their_words():
    assert analyzer("hi").tokenize("मशीन अनुवाद") == [" मशीन", " अनुवाद"]


def test_a_korean_particle_is_cut_off_only_where_it_agrees_with_its_word():
    assert analyzer("ko").tokenize("신경망을 전문가 민주주의") == [" 신경망", "을", " 전문가", " 민주주의"]


def test_every_language_has_a_name_and_a_rare_one_still_has_keys():
    assert language_names()["de"] == "German"
    assert analyzer("qu").key("Runa Simi") == "runa simi"


@pytest.mark.parametrize(
    ("tag", "meant"),
    [
        ("ger", "de"),
        ("Deutsch", "de"),
        ("zh-Hant", "zh"),
        ("中文", "zh"),
        ("日本語", "ja"),
        ("русский", "ru"),
        ("Term", ""),
    ],
)
def test_a_tag_gives_its_code(tag, meant):
    assert code(tag) == meant


@pytest.mark.parametrize(
    ("text", "hint", "lang"),
    [
        ("Motivation in Organisationen", "", "de"),
        ("Deep Learning in der Medizin", "", "de"),
        ("Motivation in organizations", "", "en"),
        ("Anàlisi de la conducta en la infància", "ca", "ca"),
        ("用XYZ/E形式化体系结构", "en", "zh"),
        ("機械翻訳", "", "ja"),
        ("機器學習", "", "zh"),
        ("形態素解析", "ja", "ja"),
        ("意味の解析", "zh", "ja"),
        ("The use of the particle の in Japanese", "ja", "en"),
    ],
)
def test_a_title_is_given_its_language(text, hint, lang):
    assert detect(text, hint) == lang


def test_an_english_title_full_of_spanish_names_is_english():
    assert detect("THE SIEGE OF CUZCO, PUNO AND LA PAZ") == "en"
    assert detect("RISE OF THE TUPAC KATARI REBELLION, ORURO – LA PAZ") == "en"
