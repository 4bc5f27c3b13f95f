from dataclasses import replace

import ftfy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.paper import Paper
from termclue.ingest.readers.cleaning.keywords import by_language, split
from termclue.ingest.readers.cleaning.plain_text import plain, without_mojibake
from termclue.ingest.readers.cleaning.tidy import tidy
from termclue.ingest.readers.fields import texts_by_tag
from termclue.language.detection import code, detect

SPANISH = "Se mide el sueño de las abejas durante un verano y se compara con el de las avispas."
ENGLISH = "We measure the sleep of bees during one summer and compare it with that of wasps."
ES = ("abeja obrera", "privación del sueño", "aprendizaje")
EN = ("worker bee", "sleep deprivation", "learning")


@pytest.mark.parametrize("tag", ["es", "ES", "es_ES", "es-419", "spa", "Spanish", "Español"])
def test_spellings_of_a_language(tag):
    assert code(tag) == "es"


@pytest.mark.parametrize(
    ("text", "hint", "expected"),
    [
        (SPANISH, "", "es"),
        (ENGLISH, "es", "en"),
        ("L'analyse syntaxique des phrases longues", "", "fr"),
        ("Avaliação da qualidade de vida em idosos", "es", "pt"),
        ("Die Wirkung von Schlaf auf das Gedächtnis", "", "de"),
        ("Working memory training", "", "en"),
        ("Software industrial flexible", "es", "es"),
        ("Datos no estructurados y no textuales", "es", "es"),
        ("1984", "", ""),
        ("", "fr", "fr"),
    ],
)
def test_a_tag_wins_unless_the_text_clearly_says_otherwise(text, hint, expected):
    assert detect(text, hint) == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("CO<sub>2</sub> &amp;amp; <i class='x'>luz</i>", "CO2 & luz"),
        ("<p>uno</p><p>dos</p>", "uno dos"),
        ("p<0.05 and n>30, a<b and c>d, <unk>", "p<0.05 and n>30, a<b and c>d, <unk>"),
        ("niÃ±o\x00 pe\xadque\u006e\u0303o", "niño pequeño"),
    ],
)
def test_markup_goes_and_text_stays(written, expected):
    assert plain(written) == expected


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (["Palabras clave: a; b, c."], ["a", "b, c"]),
        (["ácido 2,4-D, redes (LAN, WAN),luz"], ["ácido 2,4-D", "redes (LAN, WAN)", "luz"]),
        (["señal/ruido / luz"], ["señal/ruido", "luz"]),
        (["Sueño. E. coli. Abejas."], ["Sueño", "E. coli", "Abejas"]),
        (["uno\ndos"], ["uno", "dos"]),
        (["aire, agua y luz", "U.S.A."], ["aire, agua y luz", "U.S.A."]),
    ],
)
def test_keyword_strings_are_split(values, expected):
    assert split(values) == expected


@pytest.mark.parametrize(
    "lists",
    [
        {"": ES + EN},
        {"": EN + ES},
        {"": tuple(keyword for pair in zip(ES, EN, strict=True) for keyword in pair)},
        {"es": EN, "en": ES},
        {"es_ES": ES, "": EN},
    ],
)
def test_keywords_find_their_language(lists):
    assert by_language(lists, ["es", "en"]) == {"es": ES, "en": EN}


def test_a_tagged_list_keeps_its_loanwords_and_its_length():
    keywords = ("metodologías ágiles", "ingeniería", "Scrum", "software testing")
    assert by_language({"es": keywords}, ["es", "en"]) == {"es": keywords}
    assert by_language({"en": ("self", "ego", "self")}, ["en"]) == {"en": ("self", "ego", "self")}


def test_untagged_keywords_of_an_english_paper_are_english():
    keywords = ("article", "nonhuman", "animal tissue")
    assert by_language({"": keywords}, ["en"]) == {"en": keywords}


def test_two_languages_in_one_field_are_parted():
    title = {"es": "El sueño de las abejas / The sleep of bees"}
    paper = tidy(Paper(title=title, abstract={"es": f"Resumen: {SPANISH} Abstract: {ENGLISH} © 2020 Apis."}))
    assert paper.title == {"es": "El sueño de las abejas", "en": "The sleep of bees"}
    assert (paper.lang, paper.abstract) == ("es", {"es": SPANISH, "en": ENGLISH})


def test_a_quotation_stays_in_its_abstract():
    abstract = {"es": f"{SPANISH} {ENGLISH} {SPANISH}"}
    assert tidy(Paper(abstract=abstract)).abstract == abstract


def test_a_tag_given_twice_is_doubted():
    titles = texts_by_tag([("es-ES", "Abejas obreras"), ("es-ES", "Worker bees")])
    assert tidy(Paper(title=titles)).title == {"es": "Abejas obreras", "en": "Worker bees"}


def test_garbage_and_placeholders_are_dropped():
    paper = tidy(Paper(title={"es": "Abejas"}, abstract={"en": "[No abstract available]"}, text="\x01\x02\ufffd" * 50))
    assert (paper.abstract, paper.text) == ({}, "")


def test_a_made_id_outlasts_a_correction_but_tells_editorials_apart():
    paper = Paper(title={"es": "El sueño de las abejas"}, abstract={"es": SPANISH})
    assert tidy(paper).id == tidy(replace(paper, abstract={})).id
    editorial = replace(paper, title={"es": "Editorial"})
    assert tidy(editorial).id != tidy(replace(editorial, abstract={})).id
    assert tidy(replace(paper, doi="doi:10.1234/ABC.")).id == "10.1234/abc"


@given(st.text(), st.lists(st.text(), max_size=4), st.sampled_from(["", "es", "en_US", "??"]))
def test_any_fields_end_up_under_language_codes_and_not_empty(text, keywords, tag):
    paper = tidy(Paper(title={tag: text}, abstract={tag: text}, keywords={tag: tuple(keywords)}))
    for field in paper.title, paper.abstract, paper.keywords:
        assert all(len(lang) == 2 and value for lang, value in field.items())
    assert paper.id


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (
            ["Escala de Bienestar (EB; forma corta); autoestima"],
            ["Escala de Bienestar (EB; forma corta)", "autoestima"],
        ),
        (["Escala (EB; forma corta), autoestima"], ["Escala (EB; forma corta)", "autoestima"]),
        (["Escala (EB", "forma corta)", "autoestima"], ["Escala (EB, forma corta)", "autoestima"]),
        (["a) escala; b (autoestima; ansiedad"], ["a) escala", "b (autoestima", "ansiedad"]),
        (["[Ansiedad; Autoestima]"], ["Ansiedad", "Autoestima"]),
        (["[Ansiedad", "Autoestima]"], ["Ansiedad", "Autoestima"]),
        (["[Ansiedad]; [Autoestima]."], ["Ansiedad", "Autoestima"]),
        (["['Ansiedad', 'Autoestima']"], ["Ansiedad", "Autoestima"]),
        (["[18F]FDG; benzo[a]pireno"], ["[18F]FDG", "benzo[a]pireno"]),
        (["miel, cera, polen [honey, wax, pollen]"], ["miel", "cera", "polen", "honey", "wax", "pollen"]),
        (["关键词：神经网络；遗传算法（GA；改进）；BP算法。"], ["神经网络", "遗传算法（GA；改进）", "BP算法"]),
        (["【关 键 词】神经网络，遗传算法"], ["神经网络", "遗传算法"]),
        (["鲁棒控制,代数方程", "输入、输出"], ["鲁棒控制", "代数方程", "输入、输出"]),
        (["神经网络 遗传算法\u3000优化"], ["神经网络", "遗传算法", "优化"]),
        (["關鍵詞 神經網路 BP算法 CAD"], ["神經網路", "BP算法", "CAD"]),
        (["キーワード：機械翻訳、フレーム・ネット、構文解析"], ["機械翻訳", "フレーム・ネット", "構文解析"]),
        (["機械翻訳\u3000Web 検索"], ["機械翻訳", "Web 検索"]),
        (
            ["abejas", "ddc:610", "616.84", "https://x.example/1", "CNPQ::ZOOLOGIA", "JEL: J24", "570 - Biología"],
            ["abejas"],
        ),
        (["COVID-19", "1968", "Web 2.0", "IEEE 802.11", "360 degree feedback", "std::vector", "CD4 T cells"], None),
    ],
)
def test_a_list_is_cut_outside_brackets_in_any_script_and_keeps_only_keywords(values, expected):
    assert split(values) == (expected or values)


def test_an_untagged_list_is_sorted_by_script():
    lists = by_language({"": ("神经网络；BP算法；neural network；BP algorithm",)}, ["zh"])
    assert lists == {"zh": ("神经网络", "BP算法"), "en": ("neural network", "BP algorithm")}


def test_two_lists_in_one_alphabet_are_parted():
    keywords = ("Ansiedad", "Anxiety", "Calidad de vida", "Depresión", "Depression", "Quality of life")
    assert by_language({"": keywords}, ["es", "en"]) == {
        "es": ("Ansiedad", "Calidad de vida", "Depresión"),
        "en": ("Anxiety", "Depression", "Quality of life"),
    }


def test_a_keyword_as_long_as_a_paper_is_left_out_with_a_warning(read_file):
    [paper], [problem] = read_file("a.jsonl", f'{{"id": "a", "keywords": {{"en": ["bees", "{"word " * 10_000}"]}}}}')
    assert (paper.keywords, problem.warning) == ({"en": ("bees",)}, True)
    assert "a keyword of a is longer than 300 characters" in problem.message


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Submitted by A. Ruiz on 2021-03-02T10:11:12Z No. of bitstreams: 1 a.pdf: 12 bytes", {}),
        ("The bees sleep. Made available in DSpace on 2021-03-03T09:00:00Z (GMT).", {"en": "The bees sleep."}),
        ("Abstract available from the publisher.", {}),
        ("【摘 要】本文研究蜜蜂的睡眠。", {"zh": "本文研究蜜蜂的睡眠。"}),
    ],
)
def test_an_abstract_loses_upload_logs_and_its_label(written, expected):
    assert tidy(Paper(abstract={"": written})).abstract == expected


@given(st.lists(st.sampled_from(["a", "X", " ", ".", "niño ", "Ã", "Â", "±", "©", "œ", "é", "â€™", "\xa0", "\x92"])))
def test_mojibake_is_mended_wherever_ftfy_would_mend_it(pieces):
    text = "".join(pieces)
    assert without_mojibake(text) == ftfy.fix_encoding(text)
