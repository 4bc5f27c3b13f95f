"""What every store must answer. Expected values come from plain loops over the index's records.

`scripts/check_engine.py` runs this on a user's engine, so it may touch only the indices that it makes.
"""

from collections import Counter

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from termclue.language.analyzers import analyzer
from termclue.store.embedded import export, files
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.engine.mined import MinedTranslation
from termclue.store.engine.publishing import add_translations, publish
from termclue.store.engine.store import EngineStore
from termclue.store.protocol import Byline, ClueSearch, Facets, Hits, PaperSearch, Vector, VectorSearch, WordSearch
from termclue.store.query import And, Exact, Has, Named, Not, Or, Phrase, Years

from .stand_in import StandIn

en, es = analyzer("en").key, analyzer("es").key

SOURCES = (("title.en",), ("keywords.en",), ("abstract.en", "keywords.en", "parentheses.en"), ("cited_titles.en",), ())
TARGETS = ("title.es", "keywords.es", "prose.es", "topics.es", "citation_summary.es")
CLUES = [
    ClueSearch(en("working memory"), SOURCES, TARGETS),
    ClueSearch(en("working memory"), SOURCES, TARGETS, hidden=frozenset(range(0, 60, 2))),
    ClueSearch(en("learning"), SOURCES, TARGETS, where=Years(2012, None)),
    ClueSearch(es("memoria"), (("text.es",), ("title.es",)), ("abstract.en", "keywords.en")),
    ClueSearch(en("no such term"), SOURCES, TARGETS),
    ClueSearch("", SOURCES, TARGETS),
    ClueSearch(en("memory"), SOURCES, ()),
    ClueSearch(en("memory"), (), TARGETS),
]


@pytest.fixture(scope="module")
def elasticsearch(engine_url):
    with StandIn(engine_url) as server:
        yield server


@pytest.fixture(scope="module", params=["embedded", "one-shard", "three-shards", "elasticsearch-stand-in"])
def store(request, store_index, tmp_path_factory):
    if request.param == "embedded":
        folder = tmp_path_factory.mktemp("index")
        files.save(store_index, folder)
        return files.load(folder)
    url = request.getfixturevalue("elasticsearch").url if "stand-in" in request.param else None
    options = {"url": url} if url else {"shards": 3 if request.param == "three-shards" else 1}
    engine = request.getfixturevalue("engine_settings")(request.param, **options)
    publish(store_index, engine)
    add_translations(engine, [MinedTranslation("working memory", "memoria operativa", 0.5, 2)])
    return EngineStore(engine)


@pytest.fixture(scope="module")
def papers(store_index):
    return list(export.papers(store_index.layers[0]))


@pytest.fixture(scope="module")
def lexicon(store_index):
    return {lang: list(export.entries(store_index.layers[0], lang)) for lang in ("en", "es")}


@pytest.fixture(scope="module")
def vectors(store_index):
    """By language and kind, the vector of each entry that has one."""
    return {
        (lang, kind): dict(export.vectors(parts))
        for side, lang in enumerate(("en", "es"))
        for kind, parts in (("sparse", store_index.vectors.parts[side]), ("dense", [store_index.fitted.dense[side]]))
    }


def holds(run, key):
    return bool(key) and f" {key} " in f" {run} "


def test_summary_and_tables_are_as_built(store, store_index):
    assert store.summary == store_index.summary
    assert store.is_current()
    assert store.tables.keys() == store_index.fitted.tables.keys()
    for name, table in store_index.fitted.tables.items():
        np.testing.assert_array_equal(store.tables[name], table, strict=True)


def test_documents_come_back_whole_in_the_order_asked(store, papers):
    numbers = [*reversed(range(len(papers))), 0]
    assert store.documents(numbers) == [papers[number].document for number in numbers]


def test_bylines_name_the_authors_and_the_memory(store, papers):
    numbers = {paper.document.paper.id: paper.document.number for paper in papers}
    piece, plain = numbers["Zz/1?"], numbers["zz2"]
    assert store.bylines([plain, piece, plain]) == [
        Byline(plain, "zz2", (), None),
        Byline(piece, "Zz/1?", ("Ñúñez-O'Hara, É.", "Bo Li"), 'Anales "A&B" <1>'),
        Byline(plain, "zz2", (), None),
    ]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_entries_are_found_by_key_and_by_number(store, lexicon, lang):
    entries = [record.entry for record in lexicon[lang]]
    found = store.entries(lang, ["no such key", "", *(entry.key for entry in entries)])
    assert list(found.items()) == [(entry.key, entry) for entry in entries]
    assert store.numbered(lang, np.array([5, 0, 5])) == [entries[5], entries[0], entries[5]]


def test_each_language_has_its_own_lexicon(store):
    key = es("memoria de trabajo")
    assert store.entries("es", [key])[key].forms[0] == "memoria de trabajo"
    assert store.entries("en", [key]) == {}


def test_word_links_are_the_same_wherever_they_are_kept(store, store_index):
    built, hidden = EmbeddedStore(store_index).links, frozenset(range(0, 60, 3))
    assert list(store.links.phrasebook.all()) == [("desert island", "isla"), ("lighthouse", "faro")]
    assert store.links.phrasebook.translations(0, "desert island") == {"isla": "isla"}
    for side, word in [(0, "memory"), (0, "lighthouse"), (1, "memoria"), (1, "red"), (1, "zzz")]:
        for kind in ("aligned", "aligned_stems", "dictionary", "dictionary_stems", "listed"):
            found, expected = (getattr(links.without(hidden), kind) for links in (store.links, built))
            assert found.chances(side, word, 0.5) == expected.chances(side, word, 0.5)
        found, expected = store.links.vocabularies[side], built.vocabularies[side]
        assert (found.count(word), found.form(word)) == (expected.count(word), expected.form(word))
        assert found.starting(word[:2], 9) == expected.starting(word[:2], 9)
        assert found.cognates(word, 5) == expected.cognates(word, 5)
        assert found.correction(word + "x", word) == expected.correction(word + "x", word)
    assert "memoria" in store.links.listed.chances(0, "memory", 0.5)


def test_the_frequent_entries_come_by_falling_count(store, lexicon):
    counts = sorted((record.entry.count for record in lexicon["es"]), reverse=True)
    assert [entry.count for entry in store.frequent("es", 50)] == counts[:50]


def test_empty_batches_get_empty_answers(store):
    assert store.entries("es", []) == {}
    answers = [store.numbered("es", []), store.made_of("es", []), store.passages("en", [], 3), store.pairs("en", [])]
    answers += [store.count_clues([], []), store.commonest([], 3), store.sizes([]), store.vectors("es", [], "dense")]
    answers += [store.nearest("es", []), store.search([]), store.facets([]), store.documents([]), store.bylines([])]
    assert answers == [[]] * 13


WORDS = st.sampled_from([*map(es, ["memoria", "trabajo", "red", "neuronal", "aprendizaje", "lectora", "niños"]), "zzz"])
GROUPS = st.lists(st.dictionaries(WORDS, st.sampled_from([0, 1, 500, 999, 1000]), max_size=4), max_size=3).map(tuple)


# As many words as a very long term gives, which are more than an engine allows clauses.
MANY_GROUPS = tuple({es("memoria"): n % 7, es("trabajo"): n % 5, es("red"): n % 3, f"z{n}": 9} for n in range(400))


@settings(max_examples=15)
@example([WordSearch(MANY_GROUPS, 400, 40)])
@given(st.lists(st.builds(WordSearch, GROUPS, st.sampled_from([0, 1, 400]), st.integers(0, 40)), max_size=8))
def test_entries_rank_by_the_best_word_of_each_group(store, lexicon, searches):
    def expected(search):
        ranks = []
        for record in lexicon["es"]:
            weights = [[group[word] for word in record.words if word in group] for group in search.groups]
            if any(weights):
                ranks.append(
                    (sum(map(max, filter(None, weights))) - search.cost * len(record.words), record.entry.number)
                )
        return [number for _, number in sorted(ranks, reverse=True)[: search.limit]]

    assert store.made_of("es", searches) == list(map(expected, searches))


@pytest.mark.parametrize(("lang", "term"), [("en", "working memory"), ("es", "memoria de trabajo")])
def test_passages_are_the_first_that_hold_the_key(store, store_index, lang, term):
    keys = [analyzer(lang).key(term), analyzer(lang).key("memory working"), ""]
    found = [
        [
            p
            for p in sorted(export.passages(store_index.layers[0]), key=lambda p: p.number)
            if holds(p.keys[lang == "es"], key)
        ]
        for key in keys
    ]
    assert len(found[0]) > 4
    store.prefetch(lang, keys, 2)
    for limit in (0, 4, 1000, 3):
        assert store.passages(lang, keys, limit) == [passages[:limit] for passages in found]


def test_pairs_are_the_authors_own_and_match_whole_keys(store, store_index):
    pairs = list(export.pairs(store_index.layers[0]))
    assert list(store.all_pairs()) == pairs == sorted(pairs, key=lambda pair: (pair.paper, pair.keys))
    for side, lang in enumerate(["en", "es"]):
        keys = [en("working"), *(pair.keys[side] for pair in pairs)]
        assert store.pairs(lang, keys) == [[pair for pair in pairs if pair.keys[side] == key] for key in keys]
    assert store.pairs("en", [en("working memory")])[0][0].forms == ("working memory", "memoria de trabajo")


def tally(papers, search):
    """The number of papers for each source, and for each source and target a count of the entries in them."""

    def shown(paper, field):
        return not (field.startswith("keywords") and paper.document.number in search.hidden)

    allowed = [paper for paper in papers if search.where is None or score(paper, search.where) is not None]
    holders = [
        [paper for paper in allowed if any(shown(paper, f) and holds(paper.keys.get(f), search.key) for f in source)]
        for source in search.sources
    ]
    return list(map(len, holders)), [
        [Counter(int(n) for p in held if shown(p, f) for n in p.entries.get(f, ())) for f in search.targets]
        for held in holders
    ]


@pytest.mark.parametrize("candidates", [[], [7, 3, 7], range(300)], ids=["none", "repeated", "many"])
def test_clues_count_papers(store, papers, lexicon, candidates):
    numbers = [min(map(len, lexicon.values())) - 1 - candidate for candidate in candidates]
    numbers += [store.entries("es", [es("memoria")])[es("memoria")].number] * bool(numbers)
    answers = store.count_clues(CLUES[:3] + CLUES[4:], [numbers] * (len(CLUES) - 1))
    for search, answer in zip(CLUES[:3] + CLUES[4:], answers, strict=True):
        holders, counts = tally(papers, search)
        assert answer.papers.tolist() == holders
        assert answer.together.shape == (len(numbers), len(search.sources), len(search.targets))
        assert answer.together.tolist() == [[[cell[n] for cell in row] for row in counts] for n in numbers]
    assert answers[0].together.any() == bool(numbers)


def test_clues_count_more_candidates_than_fit_in_one_answer(store, papers, lexicon):
    search = ClueSearch(es("de"), (("text.es",), ("abstract.es",)) * 20, ("abstract.en", "title.en") * 10)
    numbers = range(len(lexicon["en"]))
    [answer], (_, counts) = store.count_clues([search], [numbers]), tally(papers, search)
    assert answer.together.tolist() == [[[cell[n] for cell in row] for row in counts] for n in numbers]
    assert np.count_nonzero(answer.together) > 65_535


@pytest.mark.parametrize("limit", [0, 1, 7, 100_000])
def test_the_commonest_entries_are_exact_and_ties_go_to_the_rarer(store, papers, limit):
    def expected(search):
        cells = [cell for row in tally(papers, search)[1] for cell in row]
        return sorted({n for cell in cells for n in sorted(cell, key=lambda n, cell=cell: (-cell[n], n))[:limit]})

    assert store.commonest(CLUES, limit) == list(map(expected, CLUES))


def test_sizes_sum_the_distinct_entries_of_each_paper(store, papers):
    expected = [[[cell.total() for cell in row] for row in tally(papers, search)[1]] for search in CLUES]
    assert [sizes.tolist() for sizes in store.sizes(CLUES)] == expected


def as_dict(vector):
    if vector is None:
        return None
    dimensions = range(len(vector.weights)) if vector.dimensions is None else vector.dimensions.tolist()
    return dict(zip(dimensions, vector.weights.tolist(), strict=True))


@pytest.mark.parametrize("kind", ["sparse", "dense"])
def test_vectors_come_back_to_the_last_bit(store, lexicon, vectors, kind):
    expected = [as_dict(vectors["es", kind].get(record.entry.number)) for record in lexicon["es"]]
    assert None in expected
    assert list(map(as_dict, store.vectors("es", range(len(expected)), kind))) == expected


@pytest.mark.parametrize("kind", ["sparse", "dense"])
@pytest.mark.parametrize("among", [None, (), (*range(0, 400, 3), 399)], ids=["all", "none", "some"])
def test_the_nearest_vectors_have_the_highest_positive_cosines(store, lexicon, vectors, kind, among):
    queries = list(vectors["en", kind].values())[-5:]
    held = {r.entry.number: as_dict(vectors["es", kind].get(r.entry.number)) or {} for r in lexicon["es"]}
    among = among and tuple(len(held) - 1 - number for number in among if number < len(held))
    searches = [VectorSearch(query, limit, among) for query in queries for limit in (1, 10, 5000)]
    for search, found in zip(searches, store.nearest("es", searches), strict=True):
        query = as_dict(search.vector)
        cosines = {n: sum(w * query.get(d, 0) for d, w in held[n].items()) for n in (held if among is None else among)}
        best = sorted((n for n in cosines if cosines[n] > 0), key=lambda n: (-cosines[n], n))[: search.limit]
        assert found == [(n, pytest.approx(cosines[n], abs=1e-6)) for n in best]


def test_a_vector_may_have_more_dimensions_than_an_engine_allows_clauses(store, vectors):
    dimensions = np.arange(2500, dtype=np.int32)
    [found] = store.nearest("es", [VectorSearch(Vector(np.full(2500, 0.02, np.float32), dimensions), 1)])
    best = max(0.02 * each.weights[each.dimensions < 2500].sum() for each in vectors["es", "sparse"].values())
    assert [cosine for _, cosine in found] == [pytest.approx(best, abs=1e-6)]


def score(record, query):
    """A paper's score, or nothing if it does not match."""
    paper = record.document.paper
    match query:
        case Phrase(field, key, prefix):
            run = record.keys.get(field, "")
            found = any(word.startswith(key) for word in run.split()) if prefix else holds(run, key)
            return {"title": 8, "keywords": 6, "abstract": 4}.get(field.split(".")[0], 1) if found else None
        case And(parts) | Or(parts):
            scores = [value for part in parts if (value := score(record, part)) is not None]
            return sum(scores) if (len(scores) == len(parts) if isinstance(query, And) else scores) else None
        case Not(part):
            matches = score(record, part) is None
        case Exact(name, value):
            matches = getattr(paper, name).lower() == value.lower()
        case Years(first, last):
            matches = paper.year and (first or 0) <= paper.year <= (9999 if last is None else last)
        case Has(field):
            matches = record.document.texts(field)
    return 0 if matches else None


FIELDS = st.sampled_from(["title.en", "abstract.en", "keywords.en", "text.es", "mentions.en", "citing_titles.es"])
YEARS = st.none() | st.integers(2008, 2022) | st.just(10**12)
QUERIES = st.recursive(
    st.builds(
        Phrase, FIELDS, st.sampled_from([*map(en, ["working memory", "learning", "of", "network"]), es("memoria")])
    )
    | st.builds(Phrase, FIELDS, st.sampled_from(["mem", "n", "c+", "*"]), st.just(True))
    | st.sampled_from([Exact("lang", "EN"), Exact("id", "Sample-07"), Exact("doi", "10.1/abc"), Exact("country", "mx")])
    | st.builds(Years, YEARS, YEARS)
    | st.builds(Has, FIELDS),
    lambda parts: (
        st.builds(Not, parts)
        | st.builds(And, st.lists(parts, max_size=3).map(tuple))
        | st.builds(Or, st.lists(parts, max_size=3).map(tuple))
    ),
    max_leaves=6,
)


@settings(max_examples=20)
@given(
    st.lists(st.builds(PaperSearch, QUERIES, st.sampled_from([0, 5, 99]), st.sampled_from([0, 3, 20_000])), max_size=8)
)
def test_papers_rank_by_score_then_year_then_number(store, papers, searches):
    hits, facets = store.search(searches), store.facets([search.query for search in searches])
    for search, found, facet in zip(searches, hits, facets, strict=True):
        scored = [(value, p.document) for p in papers if (value := score(p, search.query)) is not None]
        ranked = [number for *_, number in sorted((-value, -(d.paper.year or 0), d.number) for value, d in scored)]
        assert found == Hits(len(ranked), tuple(ranked[search.offset :][: search.limit]))
        years, sources = [d.paper.year for _, d in scored], [d.paper.source for _, d in scored]
        countries = Counter(d.paper.country for _, d in scored if d.paper.country)
        assert facet == Facets(Counter(filter(None, years)), Counter(filter(None, sources)), countries)


@pytest.mark.parametrize(
    ("query", "ids"),
    [
        (Named("authors", "nunez o hara"), ["Zz/1?"]),
        (Named("authors", "e bo"), []),
        (Named("foreign_titles", "leuchtturme"), ["Zz/1?"]),
        (Named("foreign_titles", "c leuchtturme"), []),
        (Named("source", "anales a b"), ["Zz/1?"]),
        (Exact("id", "zz/1?"), ["Zz/1?"]),
        (Exact("id", "zz*"), []),
        (Exact("source", 'anales "a&b" <1>'), ["Zz/1?"]),
        (Phrase("segments.es", es("enciende la lámpara")), ["Zz/1?"]),
        (Phrase("title.en", en("islands and C++")), ["Zz/1?"]),
        (Phrase("title.en", en("lighthouses islands")), []),
        (Phrase("keywords.en", en("lighthouse desert")), []),
        (Or((Phrase("text.es", es("islas desiertas")), Phrase("title.es", es("faro")))), ["Zz/1?", "zz2"]),
    ],
)
def test_phrases_and_names_do_not_cross_their_bounds(store, query, ids):
    [hits] = store.search([PaperSearch(query, 10)])
    assert [document.paper.id for document in store.documents(hits.papers)] == ids
