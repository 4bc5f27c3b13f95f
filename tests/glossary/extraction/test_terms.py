import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.glossary.extraction.declared import definitions
from termclue.glossary.extraction.nesting import Nesting
from termclue.glossary.extraction.occurrences import locate
from termclue.glossary.extraction.terms import describe_terms, find_terms
from termclue.language.analyzers import analyzer
from termclue.language.tagging.sentences import tag_sentences

ENGLISH = analyzer("en")
GEOLOGY = """Methods
Keywords: creep; rock of ages

Recent studies show that pore pressure weakens the fault gouge. We sampled the fault gouge with Maria Quist and ran a
post hoc test on the results. Electron backscatter diffraction (EBSD) revealed twinning in the calcite grains. The
important results support our hypothesis, as https://example.org/zorbic/flange shows for x1 and x2. Each calcite grain
affects well-being, and our wellbeing matters, because well-being is fragile."""


def terms(text, code="en"):
    return {term.forms[0]: term for term in find_terms([text], analyzer(code)).values()}


def test_terms_are_found_with_no_corpus():
    found = terms(GEOLOGY)
    wanted = {"pore pressure", "fault gouge", "post hoc test", "twinning", "calcite grain", "well-being"}
    assert wanted <= found.keys()
    assert (found["calcite grain"].occurrences, found["calcite grain"].forms) == (
        2,
        ("calcite grain", "calcite grains"),
    )
    assert found["pore pressure"].context == "Recent studies show that pore pressure weakens the fault gouge."


def test_general_words_names_addresses_variables_and_fragments_are_no_terms():
    words = {word.lower() for term in terms(GEOLOGY) for word in term.split()}
    assert not words & {"recent", "studies", "results", "important", "methods", "quist", "zorbic", "x1", "weakens"}
    assert not terms(GEOLOGY).keys() & {"gouge", "calcite", "hoc test", "backscatter diffraction"}


def test_a_passage_in_any_other_language_gives_no_terms_and_a_list_of_rare_keywords_does():
    assert not terms("Yatay eksenli türbinlerde palaların geometrisi incelenmiştir.")
    assert terms("Keywords: levade; pesade; croupade; mezair").keys() == {"levade", "pesade", "croupade", "mezair"}


def test_keywords_and_defined_acronyms_are_terms_whatever_their_form():
    found = terms(GEOLOGY)
    assert {"creep", "rock of ages"} <= found.keys()
    assert found["electron backscatter diffraction"].acronyms == ("EBSD",)


def test_spellings_with_and_without_a_hyphen_are_one_term():
    term = terms(GEOLOGY)["well-being"]
    assert (term.forms, term.occurrences) == (("well-being", "wellbeing"), 3)


def test_a_headings_capitals_are_dropped_and_an_eponyms_are_kept():
    found = terms("Turbine Blade Fatigue\n\nThe turbine blade fatigue was plotted against the Reynolds number.")
    assert found.keys() == {"turbine blade fatigue", "Reynolds number"}


@pytest.mark.parametrize(
    ("code", "text", "wanted", "unwanted"),
    [
        (
            "es",
            "La presión intersticial debilita la zona de falla, y los resultados muestran una cizalla dúctil.",
            {"presión intersticial", "cizalla dúctil"},
            {"debilita", "resultados", "muestran"},
        ),
        (
            "fr",
            "Nous montrons que la pression interstitielle affaiblit la faille et provoque un cisaillement ductile.",
            {"pression interstitielle", "cisaillement ductile"},
            {"montrons", "affaiblit", "provoque"},
        ),
        (
            "pt",
            "Os resultados mostram que a pressão intersticial enfraquece a falha e provoca o cisalhamento dúctil.",
            {"pressão intersticial", "cisalhamento dúctil"},
            {"resultados", "enfraquece", "provoca"},
        ),
        (
            "de",
            "Der Porendruck ist hoch, und die duktile Scherung ist es nicht.",
            {"Porendruck", "duktile Scherung"},
            {"hoch"},
        ),
        (
            "zh",
            "本文研究了孔隙压力对断层的影响，并讨论了剪切变形的机制。",
            {"孔隙压力", "剪切变形"},
            {"研究", "讨论", "影响"},
        ),
        (
            "ja",
            "本稿では、間隙水圧が断層に与える影響を調べ、形態素解析の結果を示す。",
            {"間隙水圧", "形態素解析"},
            {"結果", "示す"},
        ),
    ],
)
def test_other_languages_have_their_own_patterns(code, text, wanted, unwanted):
    if module := {"zh": "rjieba", "ja": "fugashi"}.get(code):
        pytest.importorskip(module)
    found = terms(text, code)
    assert wanted <= found.keys()
    assert not [term for term in found for word in unwanted if word in term]


def test_the_tagger_tells_a_noun_from_a_verb_by_its_neighbours():
    first, second = tag_sentences(["Trees buffer the perceived noise.", "The buffer overflows quickly."], ENGLISH)
    assert first.tags == ["noun", "verb", "", "participle", "noun", ""]
    assert second.tags == ["", "noun", "verb", "adverb", ""]


@pytest.mark.parametrize(
    ("text", "long_form"),
    [
        ("We ran a one-way analysis of variance (ANOVA) on it.", "analysis of variance"),
        ("They took the Beck Depression Inventory (BDI-II; Beck, 1996).", "Beck Depression Inventory"),
        ("We use SVMs (support vector machines) here.", "support vector machines"),
        ("The sample was drawn in two countries (USA) only.", None),
        ("It grew, as the table shows (Table 2).", None),
    ],
)
def test_an_acronyms_long_form_is_the_shortest_that_spells_it(text, long_form):
    (sentence,) = tag_sentences([text], ENGLISH)
    assert [sentence.written(span) for _, span in definitions(sentence)] == [long_form] * bool(long_form)


def test_c_value_is_the_count_less_the_mean_count_of_the_nesting_terms():
    texts = ["soft contact lens"] * 3 + ["hard contact lens", "contact lens", "contact lens"]
    keys = [ENGLISH.key(term) for term in ("soft contact lens", "hard contact lens", "contact lens", "soft contact")]
    places, nesting = locate(tag_sentences(texts, ENGLISH), keys, ENGLISH), Nesting()
    for key in keys[:2]:
        nesting.add(key, places[key])
    assert nesting.c_value(places[keys[2]]) == 6 - (3 + 1) / 2
    assert nesting.c_value(places[keys[3]]) == 0


def test_the_users_terms_have_a_part_of_speech_without_a_text():
    described = describe_terms(["to assess", "cognitive", "shear zone", "significantly", "coping"], [], ENGLISH)
    assert [term.part_of_speech for term in described] == ["verb", "adjective", "noun", "adverb", "noun"]


PIECES = [
    "fault",
    "Gouge",
    "of",
    "the",
    "-",
    "'s",
    "’",
    "(",
    ")",
    "FG",
    "Keywords:",
    ";",
    ".",
    "\n",
    "ß",
    "断层",
    "in vitro",
]


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25), st.sampled_from(["en", "fr"]), st.booleans()
)
def test_any_text_gives_terms_that_stand_in_their_sentences_the_best_first(pieces, code, spaced):
    found = list(find_terms([(" " * spaced).join(pieces)], analyzer(code)).values())
    assert [term.termhood for term in found] == sorted((term.termhood for term in found), reverse=True)
    for term in found:
        assert term.occurrences > 0
        assert any(form.lower() in term.context.lower() for form in term.forms)


def test_a_clause_a_superlative_and_the_end_of_a_name_are_no_terms():
    found = terms(
        "Housing is dear, and rent control distorts supply. Graded aerobic exercise shortens recovery. "
        "Migraine is the commonest neurological diagnosis. We used the Glasgow Coma Scale and two other scales."
    )
    assert {"rent control", "neurological diagnosis"} <= found.keys()
    assert not [term for term in found if {"distorts", "shortens", "commonest", "Scale"} & set(term.split())]
