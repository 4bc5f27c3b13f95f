"""Every export that can be imported comes back as it went."""

from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termclue import InputError, Project
from termclue.glossary.exports.registry import FORMATS
from termclue.glossary.review.identity import term_key

ONE_WAY = ("skos", "synonyms")
AWKWARD = [
    " / ",
    "; ",
    " | ",
    "|",
    ", ",
    " (obsolete)",
    " [forbidden]",
    '"',
    "'",
    "\\",
    "&amp;",
    "<b>",
    ": ",
    "*",
    "、",
]
OPENINGS = ["", "", "#", "=", "'", "-", '"', "<", "@prefix ", "Forbidden. ", "[domain] ", "domain: ", "Admitted; "]
WHOLE = ["no", "x", "007", "1/2", "true", "n/a", "TBD", "term", "forbidden", "Admitted"]


def texts(*words):
    word = st.sampled_from(words)
    parts = st.tuples(st.sampled_from(OPENINGS), word, st.sampled_from(["", *AWKWARD]), word | st.just(""))
    return parts.map("".join).map(str.strip) | st.sampled_from(WHOLE)


DECISIONS = st.lists(
    st.tuples(
        st.sampled_from(["accept", "accept", "admit", "reject", "deprecate"]),
        texts("input", "output", "format") | st.just("tide"),
        texts("entrada", "salida", "año"),
        st.just("") | texts("house", "style"),
    ),
    min_size=1,
    max_size=5,
    unique_by=lambda each: (term_key(each[1], "en"), term_key(each[2], "es")),
)


def stated(review):
    return {(each.english, each.foreign, each.statuses[1], each.note) for each in review.decisions()}


@pytest.mark.parametrize("name", [name for name in FORMATS if name not in ONE_WAY])
@given(DECISIONS)
@example([("accept", "input / output", "entrada / salida", ""), ("accept", "format (obsolete)", "a; b | c", "")])
@example([("reject", "tide", "marejada", "never")])
@settings(max_examples=15, deadline=None)
def test_decisions_come_back_as_they_went(name, decisions):
    with TemporaryDirectory() as folder:
        went, came = (Project(folder, to="es", termbase=client).review for client in ("went", "came"))
        spellings = {}
        for action, term, translation, note in decisions:
            getattr(went, action)(spellings.setdefault(term_key(term, "en"), term), translation, note=note)
        expected = stated(went)
        if name == "deepl":  # It holds only the first translation of each term.
            expected = {(term, went.first(term), "preferred", "") for term, *_ in expected if went.first(term)}
        if expected and "quotation mark" not in str(went.export_warnings(name)):
            report = came.import_file(f"terms{FORMATS[name].suffix}", went.export(name), source="en")
            assert (stated(came), report.problems) == (expected, ())
            assert all(came.first(term) == went.first(term) for term, *_ in expected)


def test_a_languages_name_is_no_header_beside_its_translation(tmp_path):
    review = Project(tmp_path, to="es").review
    review.import_file("terms.tsv", "English\tinglés\n".encode(), source="en")
    assert review.first("English") == "inglés"


@pytest.mark.parametrize("name", ONE_WAY)
def test_a_format_that_cannot_come_back_is_refused(tmp_path, name):
    review = Project(tmp_path, to="es").review
    review.accept("tide", "marea")
    with pytest.raises(InputError, match="cannot be imported"):
        review.import_file(f"terms{FORMATS[name].suffix}", review.export(name))
