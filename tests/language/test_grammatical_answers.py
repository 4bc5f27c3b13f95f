"""Answers are grammatical, and made of real words. Each language has a model-written corpus of a few titles."""

import json
from functools import cache

import pytest

from termclue import Project

TITLES = {
    "es": [
        ("The indirect effect of noise", "El efecto indirecto del ruido"),
        ("A moderating effect of age", "Un efecto moderador de la edad"),
        ("In line with the law", "En línea con la ley"),
        ("A plan in line with the age", "Un plan en línea con la edad"),
        ("The line of the plan", "La línea del plan"),
        ("The new law and the noise", "La nueva ley y el ruido"),
    ],
    "ru": [
        ("The study of the virus", "Изучение вируса"),
        ("Protection against the virus", "Защита от вируса"),
        ("The study of the neural network", "Изучение нейронной сети"),
        ("Errors in the neural network", "Ошибки в нейронной сети"),
        ("Protection against errors", "Защита от ошибок"),
        ("The study of AIDS", "Изучение СПИДа"),
        ("Protection against AIDS", "Защита от СПИДа"),
    ],
    "de": [("The study of the risk", "Die Untersuchung des Risikos"), ("A study", "Eine Untersuchung")],
}
WORDS = {
    "es": "access:acceso water:agua attitude:actitud death:muerte size:tamaño group:grupo white:blanco need:necesidad",
    "ru": "data:данные dangerous:опасный error:ошибка protection:защита network:сеть model:модель",
    "de": "risk:Risiko assessment:Bewertung clinical:klinisch study:Untersuchung",
}


@pytest.fixture(scope="module")
def answers(tmp_path_factory):
    @cache
    def project(code):
        folder = tmp_path_factory.mktemp(code)
        titles = [{"en": f"{en} ({n})", code: f"{other} ({n})"} for en, other in TITLES[code] for n in (1, 2)]
        papers = [json.dumps({"id": f"p{i}", "lang": code, "title": title}) for i, title in enumerate(titles)]
        (folder / "papers.jsonl").write_text("\n".join(papers))
        (folder / "words.tsv").write_text("\n".join([f"en:{code}", *WORDS[code].split()]).replace(":", "\t"), "utf-8")
        made = Project(folder / "project")
        made.index(folder / "papers.jsonl", folder / "words.tsv", lang=code)
        return made

    return lambda code, term: [each.text for each in project(code).translate(term, top=20).translations]


@pytest.mark.parametrize(
    ("code", "term", "expected"),
    [
        ("es", "indirect effects", "efectos indirectos"),
        ("es", "moderating effects", "efectos moderadores"),
        ("es", "new needs", "nuevas necesidades"),
        ("es", "access to water", "acceso al agua"),
        ("es", "size of the group", "tamaño del grupo"),
        ("es", "attitudes toward death", "actitudes hacia la muerte"),
        ("es", "in line with", "en línea con"),
        ("ru", "AIDS", "СПИД"),
        ("ru", "virus", "вирус"),
        ("ru", "neural network", "нейронная сеть"),
        ("ru", "neural networks", "нейронные сети"),
        ("ru", "neural", "нейронный"),
        ("ru", "dangerous error", "опасная ошибка"),
        ("ru", "data protection", "защита данных"),
        ("de", "clinical study", "klinische Untersuchung"),
        ("de", "risk assessment", "Risikobewertung"),
    ],
)
def test_an_answer_is_in_its_dictionary_form(answers, code, term, expected):
    found = answers(code, term)
    assert expected in found[:2]
    assert len(set(found[:8])) == len(found[:8])


@pytest.mark.parametrize(("term", "english"), [("unmet needs", "unmet"), ("white flatness", "flat")])
def test_no_english_or_invented_word_stands_in_a_phrase(answers, term, english):
    assert not [text for text in answers("es", term) if english in text]
