from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.core.named_arrays import to_tables
from termclue.core.paper import Mention, Paper, Reference
from termclue.core.settings import ContextSettings, Settings
from termclue.indexer.pipeline import build_index
from termclue.ranker.methods import METHODS
from termclue.ranker.translator import Translator
from termclue.store.embedded import files
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.schema.index import LINK

CITED = Paper(
    "a",
    "es",
    2005,
    ("Ana Ruiz",),
    title={"es": "La memoria de trabajo", "en": "The working memory"},
    keywords={"es": ("memoria de trabajo", "atención"), "en": ("working memory", "attention")},
)
CITING = Paper(
    "b",
    "en",
    title={"en": "Attention"},
    text="It has limits [1]. Nothing else does.",
    references=(Reference("[1] A. Ruiz. La memoria de trabajo. Psicothema, 2005."),),
)
SCANT = {
    "no papers": [],
    "an empty paper": [Paper("a")],
    "only English": [CITING],
    "only Spanish": [Paper("a", "es", text="La memoria. La memoria.")],
    "another language": [Paper("a", "de", title={"de": "Das Gedächtnis"}, text="Das Gedächtnis.")],
    "only keywords": [replace(CITED, title={})],
    "only a mention": [Paper("a", "es", mentions=(Mention("en", "memory, memory"),))],
    "only punctuation": [Paper("a", "es", title={"es": "¿?", "en": "..."}, keywords={"es": ("-",), "en": ("?",)})],
    "only function words": [Paper("a", "es", title={"es": "de la", "en": "of the"}, keywords={"es": ("la",)})],
    "equal titles": [Paper("a", "es", title={"es": "Software", "en": "Software"})],
}


def differences(one, other):
    first, second = to_tables(one, "index"), to_tables(other, "index")
    return [name for name in first if not name.endswith("name.json") and not np.array_equal(first[name], second[name])]


@pytest.mark.parametrize("papers", SCANT.values(), ids=SCANT)
def test_a_scant_corpus_builds_is_stored_and_has_no_answer_for_an_unknown_term(papers, tmp_path):
    files.save(build_index(papers, "es", [("dog", "perro")]), tmp_path)
    translator = Translator(files.load(tmp_path), Settings())
    assert translator.store.summary.papers == len(papers)
    for method in METHODS:
        for source in ("en", "es"):
            [answer] = translator.answers(["xyzzy plugh"], source, method, 5, 3, True, {})
            assert answer.translations == ()


TEXTS = st.lists(st.sampled_from(["red", "Red", "ADN", "de", "la", "the", "of", "net", "\n\n", *"7e-.,()'¶ßİ  "]))
BOTH = st.dictionaries(st.sampled_from(["en", "es"]), TEXTS.map("".join) | TEXTS.map(" ".join) | st.text())


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["en", "es"]), BOTH, BOTH), max_size=3), st.booleans())
def test_any_text_builds_with_entries_whose_numbers_are_finite(fields, mended):
    papers = [
        Paper(str(n), lang, title=short, abstract=long, keywords={code: (*short.values(),) for code in long})
        for n, (lang, short, long) in enumerate(fields)
    ]
    index = build_index(papers, "es", context=ContextSettings("mutual-information", 5, mended, mended))
    for side in (0, 1):
        assert all(np.isfinite(part.entries.usage).all() for part in index.lexicons[side])
        assert all(np.isfinite(part.weights).all() for part in index.vectors.parts[side])


def test_the_summary_counts_what_the_papers_hold():
    summary = build_index([CITED, CITING], "es", [("dog", "perro")]).summary
    assert (summary.papers_by_lang, summary.words) == ({"es": 1, "en": 1}, {"en": 3 + 1 + 7, "es": 4})
    assert (summary.keyword_pairs, summary.passages, summary.citation_links, summary.dictionary_entries) == (2, 1, 1, 1)
    assert (summary.coverage["title.en"], summary.coverage["text.en"]) == (1, 0)


def test_a_citation_gives_fields_to_both_papers():
    cited, citing = EmbeddedStore(build_index([CITING, CITED], "es")).documents([0, 1])
    assert cited.derived == {"citation_summary.en": ("It has limits [1].",), "citing_titles.en": ("Attention",)}
    assert citing.derived == {"cited_titles.es": (CITED.title["es"],), "cited_titles.en": (CITED.title["en"],)}


def test_a_passages_links_are_places_among_its_keys():
    [[passage]] = EmbeddedStore(build_index([CITED], "es", [("working", "trabajo")])).passages("en", ["memory"], 1)
    assert passage.keys == ("working memory", "memoria de trabajo")
    assert {(e, f) for e, f, chance, _ in np.frombuffer(passage.links, LINK).tolist() if chance > 0.5} == {
        (0, 2),
        (1, 0),
    }


def test_the_order_of_papers_and_of_dictionary_entries_changes_nothing():
    entries = [("memory", "memoria"), ("memories", "memorias"), ("working", "trabajo")]
    assert not differences(
        build_index([CITED, CITING], "es", entries), build_index([CITING, CITED], "es", entries[::-1])
    )
