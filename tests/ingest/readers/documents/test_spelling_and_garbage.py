import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.ingest.readers.cleaning.garbage import hides_words, is_garbage, without_garbage
from termclue.ingest.readers.documents.manuscript import plain_text
from termclue.ingest.readers.documents.spelling import Joiner, repair_for

SENTENCE = "Los árboles altos reducen la temperatura del suelo y retrasan la maduración"


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("el ´arbol de la compa˜n´ıa biling¨ue", "el árbol de la compañía bilingüe"),
        ("la poblacio´n pequen˜a del Peru´", "la población pequeña del Perú"),
        ("une le¸con tr`es ´el´egante", "une leçon très élégante"),
        ("la ﬂor del caﬁcultor", "la flor del caficultor"),
        ("los \x1cltros y el \x1dujo", "los filtros y el flujo"),
        ("líÈtude gÈnÈrale des modËles", "l’étude générale des modèles"),
        ("l´analyse a été répétée à côté des élèves âgés, déjà préparés", None),
        ("the `apply` function", None),
    ],
)
def test_letters_are_mended(printed, meant):
    assert repair_for(printed)(printed) == (meant or printed)


@given(st.lists(st.text("abcdeinoáéíóúñü", min_size=1), min_size=1).map(" ".join))
def test_sound_text_is_left_alone_and_composed(words):
    decomposed = unicodedata.normalize("NFD", words)
    assert repair_for(decomposed)(decomposed) == words


@pytest.mark.parametrize(
    ("lines", "elsewhere", "joined"),
    [
        (["la cose-", "cha"], "", "la cosecha"),
        (["LA COSE-", "CHA"], "", "LA COSECHA"),
        (["el virus H5-", "N1"], "", "el virus H5-N1"),
        (["los Andes-", "Amazonía"], "", "los Andes-Amazonía"),
        (["el nivel socio-", "económico"], "lo socio-económico", "el nivel socio-económico"),
        (["el nivel socio-", "económico"], "un socio económico y socioeconómico", "el nivel socioeconómico"),
        (["a shade-", "grown crop"], "grown in shade", "a shade-grown crop"),
        (["el sol -", "y la lluvia"], "", "el sol - y la lluvia"),
        (["la cose\xad", "cha"], "", "la cosecha"),
        (["el caf´", "e"], "", "el café"),
    ],
)
def test_only_the_typesetters_hyphens_go(lines, elsewhere, joined):
    assert Joiner([*lines, elsewhere]).join(lines) == joined


def test_line_breaks_in_place_of_the_letter_c_are_undone():
    line = "la cosecha de café crece cada año con la sombra que cubre las fincas de la sierra alta"
    broken = "\n".join([line.replace("c", "\n")] * 30)
    assert plain_text(broken.encode(), "old.txt").count(line) >= 28


@pytest.mark.parametrize(
    "glyphs",
    [
        "".join(chr(0x100 + ord(letter)) if letter != " " else "\x03" for letter in SENTENCE),
        "".join(chr(ord(letter) - 29) if "a" <= letter <= "z" else letter for letter in SENTENCE),
        "".join(chr(33 + list(dict.fromkeys(SENTENCE)).index(letter)) for letter in SENTENCE),
        "".join(f"(cid:{ord(letter)})" for letter in SENTENCE),
        "".join(chr(0xF000 + ord(letter)) for letter in SENTENCE),
    ],
)
def test_glyph_numbers_are_garbage(glyphs):
    assert is_garbage(glyphs)
    assert hides_words(glyphs)
    assert without_garbage(f"{SENTENCE}\n{glyphs}").strip() == SENTENCE


@pytest.mark.parametrize(
    "sound",
    [
        "",
        SENTENCE,
        SENTENCE.upper(),
        "Stín stromů snižuje teplotu půdy a zpožďuje zrání",
        "Тень деревьев снижает температуру почвы",
        "HTML, CSS, XML, HTTP, TCP, SMTP, PHP, SQL, FTP",
        "\uf0b7 una viñeta de Word",
    ],
)
def test_other_languages_and_acronyms_are_not(sound):
    assert not is_garbage(sound)


def test_a_formula_costs_its_line_only_the_symbols():
    line = "donde \x01\x02 es la media de \x03\x04 en cada finca"
    assert not hides_words(line)
    assert without_garbage(line) == "donde es la media de en cada finca"
