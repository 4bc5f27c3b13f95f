import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.glossary.checks.alignment.bitext import Sentence
from termclue.glossary.checks.alignment.word_table import WordTable
from termclue.glossary.checks.alignment.words import SentencePair
from termclue.glossary.checks.faults.numbers import differing_numbers
from termclue.language.analyzers import analyzer


def differences(*sentences, lang="es"):
    """For the sentences of one segment: an English one, its translation, the next English one, and so on."""
    if segmenter := {"zh": "rjieba", "ja": "fugashi"}.get(lang):
        pytest.importorskip(segmenter, reason=f"needs the {lang} extra")
    pairs = [
        SentencePair("1", Sentence.of(source, analyzer("en")), Sentence.of(target, analyzer(lang)), WordTable({}))
        for source, target in zip(sentences[::2], sentences[1::2], strict=True)
    ]
    return [(finding.term, finding.found) for _, finding in differing_numbers(pairs)]


@pytest.mark.parametrize(
    ("lang", "source", "target"),
    [
        ("es", "There were 1,250 pupils, aged 12.5.", "Hubo 1.250 alumnos, de 12,5 años."),
        ("es", "It was small (p < .05, r = -.30).", "Fue pequeño (p < 0,05; r = −0,3)."),
        ("es", "Twenty-one schools and 3 teachers took part.", "Participaron 21 escuelas y tres docentes."),
        ("es", "Two hundred and ten adults answered.", "Respondieron 210 adultos."),
        ("es", "It costs 2.5 billion.", "Cuesta 2.500 millones."),
        ("es", "In the 21st century, as in the 1990s.", "En el siglo XXI, como en los años 90."),
        ("es", "Pupils of the 5th grade.", "Alumnos de quinto grado."),
        ("es", "It differed, F(2, 45) = 3.1.", "Difirió, F(2,45) = 3,1."),
        ("es", "The aims are 1) to test and 2) to compare.", "Los objetivos son probar y comparar."),
        ("es", "Ages were 18-25 years.", "Las edades fueron de 18 a 25 años."),
        ("fr", "We read 12,000 words at 10:30.", "Nous avons lu 12 000 mots à 10 h 30."),
        ("zh", "We read 30,000 words in March 2020.", "我们在2020年3月读了3万个词。"),
        ("ja", "We used 120 sentences of three kinds.", "3種類の１２０文を用いた。"),
    ],
)
def test_another_way_to_write_a_number_is_no_fault(lang, source, target):
    assert differences(source, target, lang=lang) == []


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("We saw 300 pupils in 12 schools.", "Vimos a 800 alumnos en 12 escuelas.", ("300", "800")),
        ("It was r = -.30.", "Fue r = .30.", ("-.30", ".30")),
        ("The mean was 1.5.", "La media fue 15.", ("1.5", "15")),
        ("It costs 3 billion.", "Cuesta 3 billones.", ("3", "3")),
        ("Four schools took part.", "Participaron cinco escuelas.", ("Four", "cinco")),
        ("We saw 300 pupils.", "Vimos a los alumnos.", ("300", "")),
        ("We saw the pupils.", "Vimos a 300 alumnos.", ("", "300")),
    ],
)
def test_a_changed_dropped_or_added_number_is_found(source, target, expected):
    assert differences(source, target) == [expected]


def test_a_number_may_move_to_the_next_sentence():
    assert differences("We saw 30 pupils.", "Vimos alumnos.", "They read.", "Los 30 leyeron.") == []


@given(st.integers(0, 10**9), st.integers(0, 99), st.integers(1, 999))
def test_a_number_equals_itself_in_spanish_marks_and_no_other(whole, cents, step):
    def spanish(value):
        return f"Es {value:_},{cents:02} en total.".replace("_", ".")

    source = f"It is {whole:,}.{cents:02} in all."
    assert differences(source, spanish(whole)) == []
    assert len(differences(source, spanish(whole + step))) == 1
