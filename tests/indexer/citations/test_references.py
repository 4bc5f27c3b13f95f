import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue.core.paper import Paper, Reference
from termclue.indexer.citations.contexts import citing_sentences
from termclue.indexer.citations.printed import find_doi
from termclue.indexer.citations.references import complete
from termclue.indexer.citations.titles import find_title
from termclue.language.text import flatten

TITLE = "Wind maps for small islands"


@pytest.mark.parametrize(
    "style",
    [
        "Ruiz, A., & Gil, B. (2009). {}. Wind Letters, 3(2), 10-20.",
        "R UIZ A. & G IL B. (2009a). {}. In Actes de VENT, p. 10–20.",
        "RUIZ, A. et GIL, B. (2009). « {} ». Dans les actes de VENT.",
        "Ruiz A., Gil B. (2009), {}, Wind Letters, Vol. 3, 10-20.",
        "Ruiz A. (2009) {}, Wind Letters 3, 10-20.",
        "Ruiz, A. (s. f.). {}. Recuperado de https://example.org/mapas",
        "Ruiz, A. (2009, 2-5 juillet). {}. Tours.",
        "Ana Ruiz and Blas Gil. 2009. {}. In Proceedings of WIND.",
        "[4] Ana Ruiz, Blas M. Gil, and Eva Sanz. {}. In Proceedings of WIND, 2009.",
        "[4] A. Ruiz and J.-P. de la Fuente. {}. Wind Letters, 3:10–20, 2009.",
        "[4] A. Ruiz, B. Gil et al., “{},” Wind Letters, vol. 3, 2009.",
        "[4] Ruiz, A., and B. Gil. {}. Wind Letters, 2009.",
        "4. Ruiz, A., Gil, B.: {}. In: WIND, pp. 10-20 (2009)",
        "4. Ruiz AB, Gil B. {}. Wind Letters. 2009; 3(2): 10-20.",
        '[Rui09] Ana Ruiz "{}" Wind Press. 2009',
        "[Rui09] {}. Ruiz and Gil. Wind Press, 2009.",
        "RUIZ, Ana; GIL, Blas. {}. São Paulo: Vento, 2009.",
        "A. R UIZ et B. G IL. {}. Thèse de doctorat, 2009.",
        "Ruiz, A.; Gil, B.; 2009; {}; Wind Letters pp. 10-20",
        "Wind Energy Council. (2009).\n{}.\nMadrid.",
    ],
)
def test_the_title_is_found_in_each_style(style):
    assert find_title(style.format(TITLE)) == TITLE


@pytest.mark.parametrize(
    "title",
    [
        "Wind vs. sun: a view from the U.S. coast",
        "Maps, masts and models",
        "Is wind cheap?",
        'On "calm" days',
        "3D wind",
    ],
)
def test_punctuation_inside_a_title_stays(title):
    assert find_title(f"Ruiz, A. (2009). {title}{'' if '?' in title else '.'} In Proceedings of WIND.") == title


@pytest.mark.parametrize("raw", ["", "[3]", "[3] https://example.org/wind", "Ruiz, A. (2009)."])
def test_a_reference_may_have_no_title(raw):
    assert find_title(raw) == ""


@pytest.mark.parametrize(
    ("text", "doi"),
    [
        ("Wind Letters. doi:10.1234/wl.2009.3.", "10.1234/wl.2009.3"),
        ("(https://doi.org/10.1234/S01(09)5-X).", "10.1234/S01(09)5-X"),
        ("https://doi.org/10.1234%2Fabc", "10.1234/abc"),
        ("pages 10.20/30", ""),
    ],
)
def test_a_doi_is_found_without_the_punctuation_around_it(text, doi):
    assert find_doi(text) == doi


BY_YEAR = [
    "Ruiz, A. (2009). Alone.",
    "Ruiz, A., Gil, B. (2009). Two.",
    "Ruiz, A., Sanz, E., Mora, F. (2009). Three.",
    "Ruiz, A. (2010a). First.",
    "Ruiz, A. (2010b). Second.",
    "A BEILLÉ A. (1993). Small capitals.",
    "van der Berg-Smit, K. (1998). Particles.",
]
BY_LABEL = ["[1] One.", "2. Two.", "[3] Three.", "[4] Four.", "[Jai99] Five.", "[Pinto, 2009] Six."]


@pytest.mark.parametrize(
    ("raws", "citation", "cited"),
    [
        (BY_YEAR, "(Ruiz, 2009)", [0]),
        (BY_YEAR, "Ruiz y Gil (2009)", [1]),
        (BY_YEAR, "(RUIZ; GIL, 2009)", [1]),
        (BY_YEAR, "(Ruiz et al.,\n2009)", [2]),
        (BY_YEAR, "(cf. Ruiz, 2009, 2010b ; Abeille, 1993)", [0, 4, 5]),
        (BY_YEAR, "Ruiz (2010a, b)", [3, 4]),
        (BY_YEAR, "(Ruiz, 2010)", []),
        (BY_YEAR, "(A BEILLÉ, 1993)", [5]),
        (BY_YEAR, "[Abeillé 93]", [5]),
        (BY_YEAR, "(Abeillé, 1990: 93)", []),
        (BY_YEAR, "(van der Berg-\nSmit, 1998)", [6]),
        (BY_YEAR, "Ruiz measured nothing until 2009", []),
        (BY_YEAR, "(Mora, 2009)", []),
        (BY_LABEL, "[3]", [2]),
        (BY_LABEL, "[1–3]", [0, 1, 2]),
        (BY_LABEL, "[1, 4; JAI 99]", [0, 3, 4]),
        (BY_LABEL, "[Pinto, 2009]", [5]),
        (BY_LABEL, "(2,4)", [1, 3]),
        (BY_LABEL, "equation (2) of [4]", [3]),
        (BY_LABEL, "the interval [0, 1]", []),
        (BY_LABEL, "the scale [1-100]", []),
    ],
)
def test_a_citation_gives_its_sentence_to_the_entries_that_it_names(raws, citation, cited):
    sentence = f"Wind is mapped, e.g. On masts, as in {citation} and elsewhere."
    found = citing_sentences(f"Heading\n\nIt blows. {sentence} Then it stops.", raws)
    assert found == [(flatten(sentence),) if number in cited else () for number in range(len(raws))]


def test_a_bibliography_left_in_the_text_cites_nothing():
    text = "Wind is mapped [1]. Masts are tall [1], [1].\n\n7. REFERENCIAS\n[1] One.\n[3] Three.\n"
    assert citing_sentences(text, ["[1] One.", "[3] Three."]) == [
        ("Wind is mapped [1].", "Masts are tall [1], [1]."),
        (),
    ]


def test_only_what_is_missing_is_filled():
    raw = f"[1] A. Ruiz. {TITLE}. Wind Letters, 2009. doi:10.1234/wl"
    given_parts = Reference(raw.replace("[1]", "[2]"), "id", "Given", "10.1/given", ("Given.",))
    paper = Paper(text="See [1]. And [2].", references=(Reference(raw), given_parts, Reference(title="No raw")))
    assert complete(paper).references == (
        Reference(raw, "", TITLE, "10.1234/wl", ("See [1].",)),
        given_parts,
        Reference(title="No raw"),
    )


PIECES = st.sampled_from(
    ["Ruiz", "A.", "R UIZ", "(2009)", "2009a", "[1]", "[1-3]", "“", "”", ", ", ". ", " ", "\n", "y"]
)
TEXTS = st.lists(PIECES | st.text(max_size=4), max_size=25).map("".join)


@given(TEXTS, st.lists(TEXTS, max_size=3))
def test_completing_any_paper_twice_changes_nothing_more(text, raws):
    paper = complete(Paper(text=text, references=tuple(map(Reference, raws))))
    assert [reference.raw for reference in paper.references] == raws
    assert complete(paper) == paper
