from dataclasses import replace
from math import log

import pytest

from termclue import Mention, Paper, ProjectError, Reference
from termclue.app.services.evaluation import clues
from termclue.ranker.king.ratios import lexicon_size

# In `coast`, each term has one translation among the lexicon's 6 words, so a word is right by chance 1 time in 6.
# Two pseudo-terms with a ratio of 1 join each mean.


def support(table, source, target):
    ratio = table.ratio(source, target)
    return pytest.approx(ratio.log_ratio, abs=1e-4), ratio.terms, ratio.found


def test_ratios_match_the_formula_worked_out_on_paper(indexed, coast):
    table = clues(indexed(coast))
    # lighthouse: 2 of the 5 title words of a and b. ocean: 1 of b's 3. island: 2 of the 4 of a and c.
    assert support(table, "title.en", "title.es") == (log((6 * (2 / 5 + 1 / 3 + 2 / 4) + 2) / 5), 3, 3)
    # lighthouse: 1 of 5 abstract words. ocean: 0 of 2. island: 1 of 7.
    assert support(table, "title.en", "abstract.es") == (log((6 * (1 / 5 + 0 + 1 / 7) + 2) / 5), 3, 2)
    assert support(table, "keywords.en", "title.es") == (log((6 * (1 / 2 + 1 / 3 + 1 / 2) + 2) / 5), 3, 3)


def test_a_pair_without_data_has_no_weight_and_no_support(indexed, coast):
    assert support(clues(indexed(coast)), "citing_titles.en", "text.es") == (0, 0, 0)


def test_a_query_narrows_the_papers_that_are_counted(indexed, coast):
    table = clues(indexed(coast), "year:2002")
    assert table.papers == 1
    assert support(table, "title.en", "title.es") == (log((6 * (1 / 3 + 1 / 3) + 2) / 4), 2, 2)
    assert support(table, "title.en", "abstract.es") == (log(2 / 4), 2, 0)


def test_into_english_the_pairs_are_read_the_other_way(indexed, coast):
    # Only lighthouse and island occur twice in English, so faro and isla are the terms that can be translated.
    table = clues(indexed(coast), source="es")
    assert (table.source, table.target) == ("es", "en")
    ratio = table.ratio("title.es", "title.en")
    assert (ratio.terms, ratio.found) == (2, 2)
    assert table.ratio("title.en", "title.es") is None


def test_a_word_that_only_a_keyword_list_holds_is_not_in_the_lexicon_of_the_formula(indexed, coast):
    extra = Paper("d", "es", title={"es": "luz"}, keywords={"es": ("ballena", "puerto")})
    store = indexed([*coast, extra]).store
    assert (store.summary.lexicon["es"], lexicon_size(store, "es")) == (8, 6)


def test_the_table_starts_with_the_reports_eighteen_pairs(indexed, coast):
    english = ("title", "abstract", "citation_summary", "cited_titles", "citing_titles", "keywords")
    expected = [(f"{source}.en", f"{target}.es") for source in english for target in ("title", "abstract", "text")]
    translator = indexed(coast)
    assert [(ratio.source, ratio.target) for ratio in clues(translator).ratios[:18]] == expected
    assert [(p.source, p.target) for p in translator.method("rerank", translator.direction("en")).pairs] == expected


@pytest.mark.parametrize("pair", [("title.en", "keywords.es"), ("keywords.es", "title.en")])
def test_a_declared_pair_is_measured(indexed, coast, pair):
    table = clues(indexed(coast, clues=(pair,)))
    # lighthouse: 1 of the 2 keywords of a and b. ocean: 1 of 1. island: 1 of 2.
    assert support(table, "title.en", "keywords.es") == (log((6 * (1 / 2 + 1 + 1 / 2) + 2) / 5), 3, 3)
    assert table.ratios[-1].clue == "declared"


@pytest.mark.parametrize(
    "pair", [("titel.en", "title.es"), ("title.en", "title.fr"), ("title.en", "text.en"), ("", "")]
)
def test_a_pair_that_is_no_clue_is_refused_by_name(indexed, coast, pair):
    with pytest.raises(ProjectError, match=rf"termclue.yaml: the clue \[{pair[0]}, {pair[1]}\]"):
        clues(indexed(coast, clues=(pair,)))


def citing(name, lang, sentence):
    return Paper(name, lang, text=sentence, references=(Reference(id="cited", contexts=(sentence,)),))


CITED = Paper("cited", "en", title={"en": "Harbours"})
FURTHER = {
    "co-citation": [CITED, citing("x", "en", "See the lighthouse."), citing("y", "es", "Véase el faro.")],
    "citing sentences": [replace(CITED, title={"en": "A lighthouse"}), citing("y", "es", "Véase el faro.")],
    "mentions": [Paper("x", "es", title={"es": "faro"}, mentions=(Mention("en", "What a lighthouse!"),))],
    "parentheses": [Paper("x", "es", text="Se ve el faro (lighthouse) de noche.")],
}


@pytest.mark.parametrize("clue", FURTHER)
def test_each_further_clue_is_found_and_counts_for_the_translation(indexed, coast, clue):
    translator = indexed([*coast, *FURTHER[clue]])
    found = {ratio.clue for ratio in clues(translator).ratios if ratio.found}
    assert found & FURTHER.keys() == {clue}
    (answer,) = translator.answers(["lighthouse"], "en", "clues", 9, 0, True, {})
    assert [each.text for each in answer.translations if each.clues.get(clue, 0) > 0] == ["faro"]
