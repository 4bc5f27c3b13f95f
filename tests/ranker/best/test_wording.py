import pytest

from termclue.core.language import language
from termclue.ranker.best.composing import offer, splits
from termclue.ranker.best.grammar import agreeing, joined
from termclue.ranker.best.listing import with_listed
from termclue.ranker.best.relatives import paraphrases
from termclue.ranker.best.wording import lowered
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
    assert agreeing(forms, noun, language(lang)) == expected


def test_only_french_elides_its_genitive():
    assert joined("détection", "événements", language("fr")) == "détection d’événements"
    assert joined("détection", "thèmes", language("fr")) == "détection de thèmes"
    assert joined("detección", "eventos", language("es")) == "detección de eventos"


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
    found = splits(Term(text, language(lang).key(text)), language(lang))
    assert [(split.head.text, split.modifier.text) for split in found] == expected


def test_paraphrases_turn_a_term_round_and_close_it_up():
    assert paraphrases("corpus building", language("en")) == ["building of corpus", "corpusbuilding"]
    assert "corpus building" in paraphrases("building of corpus", language("en"))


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
