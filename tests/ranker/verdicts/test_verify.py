import csv
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from termclue import QueryError
from termclue.app.services.translation.usage import usage, with_rivals
from termclue.ranker.terms import Direction
from termclue.ranker.verdicts.judge import Claim, Judge
from termclue.ranker.verdicts.teams import count_teams


def test_pairs_are_papers_and_teams_share_no_author(field):
    usual, used = field.verify_all([("working memory", "memoria de trabajo"), ("Working Memory", "memoria operativa")])
    assert (usual.verdict, usual.pairs, usual.teams, usual.rival) == ("usual", 4, 3, "")
    assert (used.verdict, used.pairs, used.teams, used.rival) == ("used", 2, 2, "memoria de trabajo")
    assert used.reason == "Paired in 2 papers by 2 teams; “memoria de trabajo” is commoner, in 4."
    assert all("memoria operativa" in each.translation.text for each in used.evidence[:2])


@pytest.mark.parametrize(
    ("term", "translation", "doubt", "means"),
    [
        ("actual state", "estado actual", "other_meaning", "current state"),
        ("actual", "actual", "other_meaning", "current"),  # The dictionary has this pair.
        ("mental health", "estado mental", "other_meaning", "mental state"),
        ("cystadenocarcinoma", "cistoadenoma", "other_meaning", "cystadenoma"),
        ("type 1 health", "salud tipo 2", "other_meaning", ""),
        ("mental cost", "peso mental", "other_meaning", ""),
        ("mental health", "salud", "dropped_word", "health"),
        ("health", "salud mental", "added_word", "mental health"),
        ("without violence", "violencia", "dropped_word", ""),
        ("against violence", "violencia", "dropped_word", ""),
        ("after work", "trabajo", "dropped_word", ""),
        ("out-of-work people", "personas de trabajo", "dropped_word", ""),
        ("model A", "modelo", "dropped_word", ""),
        ("model", "modelo II", "added_word", ""),
        ("model B", "modelo D", "other_meaning", ""),
        ("t-model", "modelo", "dropped_word", ""),
        ("in-work", "trabajo", "dropped_word", ""),
        ("people without work", "personas con trabajo", "dropped_word", ""),
        ("people with work", "personas sin trabajo", "added_word", ""),
        ("indirect effects", "efectos indirecto", "ill_formed", ""),
        ("working memory", "trabajo de memoria", "ill_formed", ""),
        ("mental violence", "violenca mental", "ill_formed", ""),  # One paper has this misprint.
    ],
)
def test_a_doubtful_pair_says_what_the_papers_mean_by_it(field, term, translation, doubt, means):
    found = field.verify(term, translation)
    assert (found.verdict, found.doubt, found.means) == ("doubtful", doubt, means)


@pytest.mark.parametrize(
    "pair",
    [
        ("sleep", "sueño"),
        ("MH", "salud mental"),
        ("without violence", "sin violencia"),
        ("after work", "después del trabajo"),
        ("in-work people", "personas con trabajo"),
        ("model II", "modelo 2"),
        ("Health And Work", "Salud Y Trabajo"),
        ("weightless", "sin peso"),
        ("nonmental state", "estado no mental"),
        ("mental cost", "coste mental"),
        ("cystadenocarcinoma", "cistoadenocarcinoma"),
    ],
)
def test_a_sound_pair_that_no_paper_has_is_unseen(field, pair):
    found = field.verify(*pair)
    assert (found.verdict, found.pairs) == ("unseen", 0)


def test_a_sentence_that_calls_for_a_dictionary_s_sense_lifts_the_doubt(field):
    judge = Judge(field.store, Direction.of("en", "es"))
    claims = [Claim("actual", "actual", "actual"), Claim("actual state", "estado actual", "estado actual")]
    assert [each.verdict == "doubtful" for each in judge.assess(claims)] == [False, True]


def test_the_translation_of_a_synonym_is_not_doubted(field):
    assert field.verify("older adults", "personas mayores").verdict == "unseen"
    assert field.verify("older adults", "violencia").verdict == "doubtful"


def test_a_final_remark_in_parentheses_is_no_added_word(field):
    found = field.verify("mental health (MH)", "salud mental (SM)")
    assert (found.verdict, found.translation) == ("usual", "salud mental (SM)")


def test_a_pair_that_is_typed_the_other_way_round_is_judged_so(field):
    found = field.verify("salud mental", "mental health")
    assert (found.verdict, found.source, found.reason.startswith("From Spanish")) == ("usual", "es", True)


def test_a_translation_with_fewer_words_is_no_omission_if_it_is_the_usual_one(field):
    assert field.verify("sluice gate", "compuerta").verdict == "usual"


def test_one_alignment_of_two_words_endorses_nothing(field):
    found = field.verify("boxes", "cigarrillos")
    assert (found.verdict, found.pairs) == ("unseen", 1)


def test_a_use_inside_a_longer_rival_counts_for_that_alone(field):
    assert [each.pairs for each in field.verify_all([("bullying", "acoso"), ("bullying", "acoso escolar")])] == [0, 4]
    rivals = with_rivals(field.workspace.translator, ["acoso"], "bullying", "es")
    counts = {each.term: each.papers for each in usage(field.store, rivals, "es")}
    assert counts == {"acoso": 4, "acoso escolar": 4, "violencia escolar": 2}


def test_english_answers_say_whether_papers_in_english_use_them(field):
    pairs = [("memoria de trabajo", "working memory"), ("salud mental", "mental health")]
    native, translated = field.verify_all(pairs, source="es")
    assert (native.native, translated.native, field.verify("health", "salud").native) == (1, 0, None)
    assert "only translated abstracts" in translated.reason


def test_the_preferred_papers_decide_what_is_usual(field):
    assert field.using(prefer="source:Sur").verify("working memory", "memoria operativa").verdict == "usual"


@pytest.mark.parametrize("term", ["working memory", "bullying", "actual state", "mental cost"])
def test_translate_and_verify_cannot_disagree(field, term):
    translations = field.translate(term, top=8).translations
    verified = field.verify_all([(term, each.text) for each in translations])
    assert translations
    assert [each.assessment for each in translations] == [each.assessment for each in verified]


def test_the_users_decision_replaces_the_verdict_and_keeps_the_counts(own_field):
    own_field.review.reject("working memory", "memoria de trabajo")
    found = own_field.verify("working memory", "memoria de trabajo")
    assert (found.verdict, found.pairs) == ("rejected", 4)


@pytest.mark.parametrize("pair", [("health", " "), ("x" * 201, "salud")])
def test_a_pair_that_cannot_be_judged_is_refused(field, pair):
    with pytest.raises(QueryError):
        field.verify(*pair)


def test_an_audit_shows_doubtful_pairs_first_and_keeps_the_order_for_programs(field, run, tmp_path):
    (sheet := tmp_path / "pairs.csv").write_text("English;Spanish\nhealth;salud\nactual state;estado actual\n")
    table = run(field, "verify", "--pairs", sheet)
    assert (table.exit_code, table.stdout.index("actual state") < table.stdout.index("salud")) == (0, True)
    strict = run(field, "verify", "--pairs", sheet, "--strict", "--format", "tsv")
    rows = [(row["term"], row["verdict"]) for row in csv.DictReader(strict.stdout.splitlines(), delimiter="\t")]
    assert (strict.exit_code, rows) == (1, [("health", "usual"), ("actual state", "doubtful")])
    turned = json.loads(run(field, "verify", "--pairs", sheet, "--from", "es", "--format", "json").stdout)
    assert (turned[0]["term"], turned[0]["verdict"]) == ("salud", "usual")


@given(st.lists(st.frozensets(st.sampled_from("abcdefgh"), min_size=1, max_size=3), max_size=8))
def test_teams_are_the_connected_components_of_papers(papers):
    reach = [set(authors) for authors in papers]
    for _ in papers:
        reach = [own.union(*(other for other in reach if own & other)) for own in reach]
    assert count_teams(papers) == len(set(map(frozenset, reach)))
