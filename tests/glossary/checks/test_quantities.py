import pytest
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("lang", "source", "target"),
    [
        ("es", "There were 1,250 pupils, aged 12.5.", "Hubo 1.250 alumnos, de 12,5 años."),
        ("es", "It was small (p < .05, r = -.30).", "Fue pequeño (p < 0,05; r = −0,3)."),
        ("es", "Twenty-one schools and 3 teachers took part.", "Participaron 21 escuelas y tres docentes."),
        ("es", "Two hundred and ten adults answered.", "Respondieron 210 adultos."),
        ("es", "We asked 165 adults.", "Preguntamos a ciento sesenta y cinco adultos."),
        ("pt", "We asked 165 adults.", "Ouvimos cento e sessenta e cinco adultos."),
        ("es", "It fell by 5%.", "Cayó un cinco por ciento."),
        ("es", "It costs 2.5 billion.", "Cuesta 2.500 millones."),
        ("es", "In the 21st century, as in the 1990s.", "En el siglo XXI, como en los años 90."),
        ("es", "Pupils of the 5th grade.", "Alumnos de quinto grado."),
        ("es", "It differed, F(2, 45) = 3.1.", "Difirió, F(2,45) = 3,1."),
        ("es", "The aims are 1) to test and 2) to compare.", "Los objetivos son probar y comparar."),
        ("es", "Ages were 18-25 years.", "Las edades fueron de 18 a 25 años."),
        ("fr", "We read 12,000 words at 10:30.", "Nous avons lu 12 000 mots à 10 h 30."),
        ("zh", "We read 30,000 words in March 2020.", "我们在2020年3月读了3万个词。"),
        ("ja", "We used 120 sentences of three kinds.", "3種類の１２０文を用いた。"),
        ("es", "Add 1½ cups and ¼ spoon.", "Añada 1 1/2 tazas y 0,25 cucharas."),
        ("es", "We plated 2 × 10⁶ cells at −20 °C.", "Sembramos 2 000 000 de células a -20 °C."),
        ("es", "It opens at 3 p.m. on March 4, 2021.", "Abre a las 15:00 el 4/3/2021."),
        ("de", "It opens at 9:30 a.m. on 12/31/2021.", "Es öffnet am 31.12.2021 um 9.30 Uhr."),
        ("fr", "Come at 8:15 pm.", "Venez à 20 h 15."),
        ("es", "Give 500 mg every 24 hours.", "Dé 0,5 gramos cada 24 h."),
        ("de", "The tank holds at least 40 litres.", "Der Tank fasst mindestens 40 Liter."),
        ("es", "No more than 5 wells were dry.", "Como máximo 5 pozos estaban secos."),
        ("pt", "Adults aged 65 or older took part.", "Participaram adultos com pelo menos 65 anos."),
        ("fr", "The budget is 3 billion euros.", "Le budget est de 3 milliards d'euros."),
        ("zh", "The city has 12 million people.", "该市有1200万人。"),
        ("ru", "The dose was 5 mg/kg.", "Доза составляла 5 мг/кг."),
        ("es", "The wall is 10 miles long.", "El muro mide 16 km de largo."),
        ("es", "Copy %s to %d folders.", "Copie en %2$d carpetas %1$s."),
        ("es", "{n, plural, one {# file} other {# files}}", "{n, plural, =1 {# archivo} other {# archivos}}"),
        ("fi", "The dose was 2.5 mg.", "Annos oli 2,5 mg."),
    ],
)
def test_another_way_to_write_a_number_is_no_fault(check, lang, source, target):
    assert check(lang, source, target) == []


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("We saw 300 pupils in 12 schools.", "Vimos a 800 alumnos en 12 escuelas.", ("300", "800")),
        ("It was r = -.30.", "Fue r = .30.", ("-.30", ".30")),
        ("The mean was 1.5.", "La media fue 15.", ("1.5", "15")),
        ("It costs 3 billion.", "Cuesta 3 billones.", ("3 billion", "3 billones")),
        ("Four schools took part.", "Participaron cinco escuelas.", ("Four", "cinco")),
        ("We saw 300 pupils.", "Vimos a los alumnos.", ("300", "")),
        ("We saw the pupils.", "Vimos a 300 alumnos.", ("", "300")),
        ("Store it at -20 °C.", "Guárdelo a 20 °C.", ("-20", "20")),
        ("We counted 10³ cells.", "Contamos 103 células.", ("10³", "103")),
        ("Add 1½ cups.", "Añada 1¼ tazas.", ("1½", "1¼")),
        ("It opens at 3 p.m. today.", "Abre hoy a las 16:00.", ("3", "16")),
    ],
)
def test_a_changed_dropped_or_added_number_is_found(check, source, target, expected):
    assert check("es", source, target) == [("number", *expected)]


@pytest.mark.parametrize(
    ("lang", "source", "target", "expected"),
    [
        ("es", "Dissolve 5 mg of salt.", "Disuelva 5 g de sal.", ("unit", "5 mg", "5 g")),
        ("fr", "Dry it for six hours.", "Séchez-le pendant six jours.", ("unit", "six hours", "six jours")),
        ("de", "It flows at 3 mL/min.", "Es fließt mit 3 mL/h.", ("unit", "3 mL/min", "3 mL/h")),
        ("zh", "The rod is 4 cm long.", "杆长4毫米。", ("unit", "4 cm", "4毫米")),
        ("fi", "The dose was 2 mg.", "Annos oli 2 g.", ("unit", "2 mg", "2 g")),
        ("es", "It held (p < 0.01).", "Se cumplió (p > 0,01).", ("comparison", "< 0.01", "> 0,01")),
        ("pt", "Use at least 8 bolts.", "Use no máximo 8 parafusos.", ("comparison", "at least 8", "no máximo 8")),
        ("es", "We saw more than 40 nests.", "Vimos 40 nidos en el lugar.", ("comparison", "more than 40", "40")),
        ("es", "Open %s now.", "Abra %d ahora.", ("placeholder", "%s", "%d")),
    ],
)
def test_a_changed_unit_comparison_or_placeholder_is_found(check, lang, source, target, expected):
    assert check(lang, source, target) == [expected]


def test_a_number_may_move_to_the_next_sentence(check):
    assert check("es", "We saw 30 pupils. They read.", "Vimos alumnos. Los 30 leyeron.") == []


@given(st.integers(0, 10**9), st.integers(0, 99), st.integers(1, 999))
def test_a_number_equals_itself_in_spanish_marks_and_no_other(check, whole, cents, step):
    def spanish(value):
        return f"Es {value:_},{cents:02} en total.".replace("_", ".")

    source = f"It is {whole:,}.{cents:02} in all."
    assert check("es", source, spanish(whole)) == []
    assert len(check("es", source, spanish(whole + step))) == 1
