import pytest

from termclue.language.analyzers import analyzer
from termclue.ranker.learned.agreement import agreeing, joined
from termclue.ranker.learned.candidates.composition import offer, splits
from termclue.ranker.learned.candidates.paraphrases import paraphrases
from termclue.ranker.learned.keyword_votes import with_listed
from termclue.ranker.learned.surface_forms import lowered
from termclue.ranker.terms import Direction, Ranked, Term
from termclue.store.protocol import Pair


@pytest.mark.parametrize(
    ("lang", "forms", "noun", "expected"),
    [
        ("es", ["cognitivo", "cognitiva"], "carga", "cognitiva"),
        ("es", ["cognitiva", "cognitivo"], "sistemas", "cognitivos"),
        ("es", ["cognitivas", "cognitivo"], "evaluación", "cognitiva"),
        ("es", ["cognitivos", "cognitivo"], "análisis", "cognitivo"),
        ("es", ["social", "sociales"], "habilidades", "sociales"),
        ("fr", ["discursif", "discursive"], "cohérence", "discursive"),
        ("fr", ["collective", "collectif"], "", "collectif"),
        ("pt", ["cognitivo", "cognitiva"], "funções", "cognitivas"),
    ],
)
def test_an_adjective_agrees_with_its_noun(lang, forms, noun, expected):
    assert agreeing(forms, noun, analyzer(lang)) == expected


def test_only_french_elides_its_genitive():
    assert joined("détection", "événements", analyzer("fr")) == "détection d’événements"
    assert joined("détection", "thèmes", analyzer("fr")) == "détection de thèmes"
    assert joined("detección", "eventos", analyzer("es")) == "detección de eventos"


@pytest.mark.parametrize(
    ("lang", "text", "expected"),
    [
        ("en", "working memory load", [("memory load", "working"), ("load", "working memory")]),
        ("en", "load of the working memory", [("load", "working memory")]),
        ("es", "carga de la memoria", [("carga", "memoria")]),
        ("es", "carga cognitiva", [("carga", "cognitiva")]),
        ("en", "reading and writing", []),
        ("en", "memory", []),
        ("en", "vitamin D", []),
    ],
)
def test_a_term_splits_into_a_head_and_a_modifier(lang, text, expected):
    found = splits(Term(text, analyzer(lang).key(text)), analyzer(lang))
    assert [(split.head.text, split.modifier.text) for split in found] == expected


def test_paraphrases_turn_a_term_round_and_close_it_up():
    assert paraphrases("corpus building", analyzer("en")) == ["building of corpus", "corpusbuilding"]
    assert "corpus building" in paraphrases("building of corpus", analyzer("en"))


def test_a_composed_translation_takes_its_chance_from_what_is_left():
    ranking = offer(Ranked("a b", "a b", 0, 0.5), [Ranked("a", "a", 0, 0.1)])
    assert [(ranked.key, ranked.confidence) for ranked in ranking] == [("a b", 0.45), ("a", pytest.approx(0.055))]


def test_a_composed_translation_gives_way_to_an_attested_one_that_is_no_mere_piece_of_it():
    attested = [Ranked("c", "c", 0, 0.1)]
    assert offer(Ranked("a b", "a b", 0, 0.5), attested) == attested


def test_authors_who_list_a_term_outvote_the_ranker():
    pairs = [Pair(paper, ("Stress", "Estrés"), ("stress", "estr"), 1.0) for paper in (1, 2)]
    ranking = with_listed(
        [Ranked("tension", "tensión", 9, 0.9)], pairs, {}, Term("stress", "stress"), Direction.of("en", "es")
    )
    assert [(ranked.form, ranked.confidence) for ranked in ranking] == [
        ("estrés", pytest.approx(2 / 2.25, abs=1e-4)),
        ("tensión", pytest.approx(0.25 * 0.9 / 2.25, abs=1e-4)),
    ]


def test_only_acronyms_keep_their_capitals():
    assert [lowered(text) for text in ("Prevención del VIH", "MEMORIA DE TRABAJO", "TDAH")] == [
        "prevención del VIH",
        "memoria de trabajo",
        "TDAH",
    ]
