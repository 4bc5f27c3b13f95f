import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.core.errors import QueryError
from termclue.language.analyzers import analyzer
from termclue.store.query import And, Exact, Has, Named, Not, Or, Phrase, Years
from termclue.store.query.syntax import parse, quoted

en, es = analyzer("en").key, analyzer("es").key
A, B, C = (Exact("id", name) for name in "abc")


@pytest.mark.parametrize(
    ("text", "query"),
    [
        (
            'title.en:"Neural Networks" AND year:[2005 TO 2010]',
            And((Phrase("title.en", en("neural network")), Years(2005, 2010))),
        ),
        ("Title.ES:«análisis de los discursos»", Phrase("title.es", es("analisis del discurso"))),
        ("title:redes", Or((Phrase("title.en", en("redes")), Phrase("title.es", es("red"))))),
        ("text.es:meta-análisis", Phrase("text.es", es("meta análisis"))),
        ("text.en:C++", Phrase("text.en", "c++")),
        ('title.en:"wind: masts"', And((Phrase("title.en", "wind"), Phrase("title.en", en("masts"))))),
        (r"title.en:wind\:masts", And((Phrase("title.en", "wind"), Phrase("title.en", en("masts"))))),
        ("title.es:(la red &)", Phrase("title.es", "red")),
        ("title.es:Eól*", Phrase("title.es", "eol", prefix=True)),
        ("title.en:networks*", Or((Phrase("title.en", "networks", prefix=True), Phrase("title.en", "network")))),
        ("mentions.en:*", Has("mentions.en")),
        ("_exists_:abstract", Or((Has("abstract.en"), Has("abstract.es")))),
        ("*", And(())),
        (" *:* ", And(())),
        ('authors:"Núñez-Gil, A."', Named("authors", "nunez gil a")),
        ("source:Revista", Named("source", "revista")),
        ('journal:"Revista (2.ª época)"', Exact("source", "Revista (2.ª época)")),
        ("country:MX", Exact("country", "MX")),
        ("title.en:aids", Or((Phrase("title.en", "aid"), Phrase("title.en", "aids")))),
        ("title.en:AIDS", Phrase("title.en", "aids")),
        ("title.en:aid", Phrase("title.en", "aid")),
        ("lang:es", Exact("lang", "es")),
        ("id:oai:journal:12 lang:es", And((Exact("id", "oai:journal:12"), Exact("lang", "es")))),
        ("doi:10.1234/a.b", Exact("doi", "10.1234/a.b")),
        ('doi:"https://doi.org/10.1234/a(1)"', Exact("doi", "10.1234/a(1)")),
        ("year:2009", Years(2009, 2009)),
        ("year:*", Years(None, None)),
        ("year:>=2005", Years(2005, None)),
        ("year:>2005", Years(2006, None)),
        ("year:<2005", Years(None, 2004)),
        ("year:{2005 TO 2010]", Years(2006, 2010)),
        ("year:[* TO 2010}", Years(None, 2009)),
        ("year:(2001 OR >2005)", Or((Years(2001, 2001), Years(2006, None)))),
        ("id:(a b OR c)", Or((And((A, B)), C))),
        ("id:(a OR b c)", Or((A, And((B, C))))),
        ("id:(a OR b AND c)", Or((A, And((B, C))))),
        ("id:(a OR b NOT c)", Or((A, And((B, Not(C)))))),
        ("id:((a OR b) -c)", And((Or((A, B)), Not(C)))),
        ("+id:a -id:b", And((A, Not(B)))),
        ("NOT id:a OR id:b", Or((Not(A), B))),
    ],
)
def test_a_query_means_what_the_manual_says(text, query):
    assert parse(text, "es") == query


def test_a_bare_word_is_sought_in_five_resources_of_both_languages():
    fields = [part.field for part in parse("corpus", "fr").parts]
    assert fields == [
        f"{name}.{lang}" for name in ("title", "abstract", "keywords", "text", "segments") for lang in ("en", "fr")
    ]


def test_a_prefix_is_not_taken_for_the_plural_of_a_preposition():
    assert parse("title.fr:pars*", "fr") == Phrase("title.fr", "pars", prefix=True)


def test_an_article_of_either_language_beside_other_words_is_passed_over():
    assert parse("the red", "es") == parse("la red", "es") == parse("red", "es")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "the query is empty"),
        ("wind titel.en:maps", "character 6: there is no field 'titel.en'; did you mean title.en?"),
        ("author:ruiz", "did you mean authors?"),
        ("title.fr:vent", "did you mean title.en or title.es?"),
        ("_exists_:abstrct", "did you mean abstract?"),
        ("zzz:wind", "choose from title, abstract"),
        ('wind title:"small islands', "character 12: this quote is never closed"),
        ('wi"nd ma"ps', "character 1: a quote stands inside a word"),
        ("wind (maps OR (sea)", "character 6: this ( is never closed"),
        ("wind) maps", "character 5: did not expect ')'"),
        ("wind AND", "character 9: the query ends"),
        ("wind OR OR sea", "character 9: did not expect 'OR'"),
        ("wind or sea", "character 6: write OR"),
        ("wind && sea", "write AND"),
        ("wind !sea", "write NOT"),
        ("sea wind~2", "character 5: fuzzy search"),
        ('"wind maps"~2', "proximity search"),
        ("title:/wi.d/", "character 7: regular expressions"),
        ("wind^2", "boosts"),
        ("wind^1.2.3", "boosts"),
        ("sea wi?d", "the wildcard ?"),
        ("*ind", "* can only end a word"),
        ('"wind ma*"', "* can only end a word"),
        ("authors:ru*", "* can only end a word"),
        ("w*nd*", "a prefix is the start of one word"),
        ("doi:*", "doi needs a value"),
        ("title.en:the", "has no word to search for"),
        ('id:""', "has no word to search for"),
        ("title:abstract:wind", "a field cannot stand inside title"),
        ("title:[a TO b]", "only year takes a range"),
        ("year:2005-2010", "is not a year"),
        ("year:[2010 TO 2005]", "put the earlier year first"),
        ("x" * 2001, "the limit is 2,000"),
        ("(" * 900 + "x" + ")" * 900, "character 9: parentheses and NOT are nested too deep"),
        ("-" * 1900 + "x", "nested too deep"),
        ("wind " * 41, "makes 410 clauses; the limit is 400"),
        ("x OR x x -x " * 160, "clauses; the limit is 400"),
        ("id:" + "x:" * 990 + "x~", "a field cannot stand inside id"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_query_gets_its_cause_and_place(text, message):
    with pytest.raises(QueryError) as error:
        parse(text, "es")
    assert message in str(error.value)


WORDS = ["title:", "year:", "id:", "authors:", "_exists_:", "red", "la", "2009", " AND ", " OR ", "NOT ", " TO ", " "]


@settings(max_examples=500)
@given(st.lists(st.sampled_from([*WORDS, *'()[]{}"*?~^/\\+-<>=:.\n']) | st.text(max_size=2), max_size=10).map("".join))
def test_any_text_gives_a_query_error_or_a_query_that_parentheses_do_not_change(text):
    with contextlib.suppress(QueryError):
        assert parse(text, "es") == parse(f"({text} )", "es")


@given(st.text('ab "\\*?:()“»', min_size=1).filter(str.strip))
def test_a_quoted_text_is_one_value_whatever_it_holds(text):
    assert parse(f"journal:{quoted(text)}", "es") == Exact("source", text.strip())


def holds(query, ids):
    match query:
        case And(parts):
            return all(holds(part, ids) for part in parts)
        case Or(parts):
            return any(holds(part, ids) for part in parts)
        case Not(part):
            return not holds(part, ids)
    return query.value in ids


@given(
    st.lists(
        st.tuples(st.sampled_from([" ", " AND ", " OR "]), st.sampled_from(["", "+", "-", "NOT "]), st.booleans()),
        min_size=1,
        max_size=8,
    )
)
def test_operators_bind_as_in_boolean_algebra(clauses):
    text = "id:yes" + "".join(f"{joint}{sign}id:{'yes' if true else 'no'}" for joint, sign, true in clauses)
    products = [True]
    for joint, sign, true in clauses:
        value = true != (sign in ("-", "NOT "))
        products.append(value if joint == " OR " else products.pop() and value)
    assert holds(parse(text, "es"), {"yes"}) == any(products)
