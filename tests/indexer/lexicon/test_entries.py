from collections import Counter, defaultdict
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from termclue.core.paper import Paper
from termclue.indexer import layers, workers
from termclue.indexer.pipeline import build_index
from termclue.language.analyzers import analyzer
from termclue.store.embedded.store import EmbeddedStore
from termclue.store.schema.usage_features import column, unpack

# Each is its own key, so that the count below needs nothing of the product.
WORDS = ["red", "sol", "mar"]
TEXTS = st.lists(st.sampled_from([*WORDS, "red", "red", "sol", "de", "la", "que", ",", "7"]), max_size=40)


def lexicon(papers, lang="es"):
    store = EmbeddedStore(build_index(papers, "es"))
    return {entry.key: entry for entry in store.numbered(lang, range(store.summary.lexicon[lang]))}


def entry(term, *texts, **fields):
    papers = [Paper(f"p{n}", "es", text=text) for n, text in enumerate(texts)]
    return lexicon([*papers, Paper("q", "es", **fields)]).get(analyzer("es").key(term))


@settings(max_examples=40)
@given(st.lists(TEXTS, min_size=1, max_size=4))
def test_counts_equal_a_naive_count_of_every_run(texts):
    counts, papers = Counter(), defaultdict(set)
    for number, text in enumerate(texts):
        words = [word for word in text if word != "la"]
        for start in range(len(words)):
            for end in range(start + 1, min(start + 6, len(words)) + 1):
                run = words[start:end]
                if run[0] in WORDS and run[-1] != "de" and not {"que", ","} & set(run):
                    counts[" ".join(run)] += 1
                    papers[" ".join(run)].add(number)
    with patch.multiple(layers, BATCH_BYTES=600, _SMALL_BYTES=0), patch.object(workers, "CORES", 1):
        found = lexicon([Paper(f"p{n}", "es", text=" ".join(text)) for n, text in enumerate(texts)])
    expected = {key: (count, len(papers[key])) for key, count in counts.items() if count >= 2}
    assert {key: (entry.count, entry.papers) for key, entry in found.items()} == expected
    assert [entry.count for entry in found.values()] == sorted(count for count, _ in expected.values())


def test_no_phrase_runs_from_one_paper_or_keyword_into_the_next():
    assert entry("red neuronal", "una red", "neuronal, red", "neuronal", keywords={"es": ("red", "neuronal")}) is None


def test_variants_merge_under_the_commonest_form():
    found = entry("red neuronal", "Con redes neuronales y sin redes neuronales.", "Es una red neuronal.")
    assert (found.forms, found.count, found.papers) == (("redes neuronales", "red neuronal"), 3, 2)


@pytest.mark.parametrize(
    ("texts", "form"),
    [
        (["Análisis del discurso. Análisis del discurso."], "análisis del discurso"),
        (["ANÁLISIS DEL DISCURSO", "Es un análisis del discurso."], "análisis del discurso"),
        (["Con cadenas de Markov.", "CADENAS DE MARKOV"], "cadenas de Markov"),
        (["El ADN basura. ADN basura."], "ADN basura"),
        (["Con e-learning y sin e-learning."], "e-learning"),
        (["Un estado de la cuestión, y otro estado de la cuestión."], "estado de la cuestión"),
    ],
)
def test_a_phrase_keeps_only_the_capitals_that_belong_to_it(texts, form):
    assert entry(form, *texts).forms == (form,)


@pytest.mark.parametrize(("lang", "term"), [("en", "social well-being"), ("fr", "bien-être"), ("fr", "n-gramme")])
def test_a_stop_word_may_end_a_compound_but_not_a_phrase(lang, term):
    papers = [Paper(f"p{n}", "fr", abstract={lang: f"{term}, {term.replace('-', ' x ')}."}) for n in range(2)]
    store = EmbeddedStore(build_index(papers, "fr"))
    keys = {entry.key for entry in store.numbered(lang, range(store.summary.lexicon[lang]))}
    assert analyzer(lang).key(term) in keys
    assert analyzer(lang).key(term.replace("-", " x ")) not in keys


def test_a_keyword_is_an_entry_though_no_prose_has_it():
    found = entry("minería de datos", "Nada.", keywords={"es": ("Minería de Datos",)})
    assert (found.forms, found.count, found.listed_in, found.used_in) == (("minería de datos",), 0, (1,), 1)


def test_english_sentences_in_a_spanish_text_are_not_counted():
    text = "This is the neural network of the future. Es la red neuronal de la que hablamos."
    assert entry("neural network", text, text) is None
    assert entry("red neuronal", text, text).count == 2


def test_a_profile_tells_a_fragment_from_a_whole_term():
    text = "Es el daño cerebral adquirido. " * 9 + "Un daño leve."
    whole, fragment = (unpack([entry(term, text).usage]) for term in ("daño cerebral adquirido", "cerebral adquirido"))
    nine_of_nine = pytest.approx([9 / 9.5])
    assert (column(whole, "after_noun_cue"), column(whole, "same_left")) == (nine_of_nine, 0)
    assert (column(fragment, "after_noun_cue"), column(fragment, "same_left")) == (0, nine_of_nine)
