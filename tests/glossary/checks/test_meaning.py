"""Negations, opposites, names, acronyms, swaps and completeness, with no papers."""

import pytest

from termclue.language.translation_checks.cues import FOLDER, cues

WELDS = "The welds were inspected with ultrasound, and the cracked plates were returned to the supplier."


@pytest.mark.parametrize(
    ("lang", "source", "target"),
    [
        ("es", "The alloy failed to melt.", "La aleación no se fundió."),
        ("es", "We found no fossils or tools.", "No hallamos fósiles ni herramientas."),
        ("es", "The slope is unstable.", "La ladera no es estable."),
        ("es", "The yield was not high.", "El rendimiento fue bajo."),
        ("fr", "Only two stars remain.", "Il ne reste que deux étoiles."),
        ("fr", "The glacier no longer moves.", "Le glacier ne bouge plus."),
        ("de", "The test is painless.", "Der Test tut nicht weh."),
        ("pt", "In the north, the soil is dry.", "No norte, o solo é seco."),
        ("zh", "The two methods differ.", "这两种方法不同。"),
        ("es", "Prices rose and wages fell.", "Los salarios cayeron y los precios subieron."),
        ("es", "The WHO measured mRNA and DNA.", "La OMS midió el ARNm y el ADN."),
        ("es", "Plants in Germany take up CO₂.", "Las plantas de Alemania absorben CO2."),
        ("de", "They took hydrochlorothiazide.", "Sie nahmen Hydrochlorothiazid."),
        ("es", "We cite “The origin of the species” here.", "Aquí citamos “The origin of the species”."),
        ("es", "We used a random forest in vitro.", "Usamos un random forest in vitro."),
        ("es", "Adults with T2D had a CT scan.", "Se hizo una TC a adultos con DM2."),
        ("es", "We chose a nonparametric test.", "Elegimos una prueba no paramétrica."),
        ("es", "The trial lasted a year and a half.", "El ensayo duró 18 meses."),
        ("es", "In most cases the damage is reversible.", "El daño es reversible en la mayoría de los casos."),
        ("es", "METHOD: We dug pits.", "METODO: Cavamos hoyos."),
        (
            "es",
            "Heart failure and air pollution were studied.",
            "Se estudiaron la insuficiencia cardíaca y la polución.",
        ),
        ("es", "Bacteria produce the toxin.", "La toxina es producida por bacterias."),
        ("es", "We compared the protein and the enzyme.", "Comparamos la enzima y la proteína."),
        ("es", WELDS, "Se revisaron las soldaduras con ultrasonidos y se devolvieron al proveedor las placas rotas."),
    ],
)
def test_a_sound_translation_has_no_findings(check, lang, source, target):
    assert check(lang, source, target) == []


@pytest.mark.parametrize(
    ("lang", "source", "target", "expected"),
    [
        ("es", "The alloy did not melt.", "La aleación se fundió.", ("negation", "not", "")),
        (
            "es",
            "Frost does not affect root growth.",
            "La helada afecta al desarrollo radicular.",
            ("negation", "not", ""),
        ),
        ("fr", "The rate does not depend on heat.", "Le taux dépend de la chaleur.", ("negation", "not", "")),
        ("zh", "The salt takes no part in the reaction.", "该盐参与了这个反应。", ("negation", "no", "")),
        ("fr", "The valve leaks.", "La vanne ne fuit pas.", ("negation", "", "pas")),
        ("de", "We found no fossils.", "Wir fanden Fossilien.", ("negation", "no", "")),
        ("zh", "The sample was not heated.", "样品被加热了。", ("negation", "not", "")),
        ("es", "Grazing increased erosion.", "El pastoreo redujo la erosión.", ("opposite", "increased", "redujo")),
        ("pt", "Wash it before use.", "Lave-o depois do uso.", ("opposite", "before", "depois")),
        ("es", "The slope is unstable.", "La ladera es estable.", ("opposite", "unstable", "estable")),
        ("es", "We silenced SOX2 in mice.", "Silenciamos SOX9 en ratones.", ("name", "SOX2", "SOX9")),
        ("fr", "Add NaOH slowly.", "Ajoutez lentement du NaCl.", ("name", "NaOH", "NaCl")),
        ("es", "They took lorazepam.", "Tomaron diazepam.", ("name", "lorazepam", "diazepam")),
        ("es", "We follow Okafor et al. here.", "Aquí seguimos a Okada et al.", ("name", "Okafor", "Okada")),
        ("es", "We sequenced HRAS twice.", "Secuenciamos NRAS dos veces.", ("name", "HRAS", "NRAS")),
        ("es", "We grew Vibrio fischeri.", "Cultivamos Vibrio harveyi.", ("name", "fischeri", "harveyi")),
        ("es", "She lacks vitamin D now.", "Ahora le falta vitamina K.", ("name", "D", "K")),
        ("es", "The angle α is fixed.", "El ángulo β es fijo.", ("name", "α", "β")),
        (
            "es",
            "We studied the effect of salinity on the temperature.",
            "Estudiamos el efecto de la temperatura sobre la salinidad.",
            ("swapped", "salinity; temperature", "temperatura; salinidad"),
        ),
        (
            "es",
            WELDS,
            "Las soldaduras se revisaron con ultrasonidos.",
            ("missing", "and the cracked plates were returned to the supplier.", ""),
        ),
        (
            "es",
            "The welds were inspected with ultrasound.",
            "Las soldaduras se revisaron con ultrasonidos, lo que llevó toda una jornada de trabajo.",
            ("added", "", "lo que llevó toda una jornada de trabajo."),
        ),
        (
            "es",
            "The welds were inspected at the end of the shift.",
            "Las soldaduras se revisaron at the end of the shift.",
            ("untranslated", "at the end of the shift", "at the end of the shift"),
        ),
    ],
)
def test_a_fault_is_found_on_its_words(check, lang, source, target, expected):
    assert check(lang, source, target) == [expected]


def test_the_checks_work_into_english(check):
    assert check("es", "La válvula no cerró.", "The valve closed.", source="es") == [("negation", "no", "")]
    assert check("es", "Tomaron lorazepam.", "They took lorazepam.", source="es") == []


@pytest.mark.parametrize(("later", "is_kept"), [("SIG", True), ("GIS", False), ("SGI", False)])
def test_a_defined_acronym_must_be_kept_to(check, later, is_kept):
    first = "We used a geographic information system (GIS).", "Usamos un sistema de información geográfica (SIG)."
    found = check("es", *first, "The GIS holds the maps.", f"El {later} contiene los mapas.")
    assert found == ([] if is_kept else [("acronym", "GIS", later)])


@pytest.mark.parametrize("code", sorted({path.stem for path in FOLDER.glob("*.yaml")} - {"units"}))
def test_every_language_has_the_members_of_each_contrast_in_the_places_of_english(code):
    english = {name: members.count(" / ") for name, members in cues("en").contrasts.items()}
    assert {name: members.count(" / ") for name, members in cues(code).contrasts.items()}.items() <= english.items()
