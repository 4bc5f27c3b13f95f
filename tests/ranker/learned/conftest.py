import json

import pytest

from termclue import Project

# Model-written. Each title is in two papers, so that its words are in the lexicon.
TITLES = [
    ("The house of the girls", "La casa de las niñas"),
    ("A house for boys", "Una casa para los niños"),
    ("The case of the boys", "El caso de los niños"),
    ("A case of girls", "Un caso de niñas"),
    ("The caregivers of the town", "Las cuidadoras del pueblo"),
    ("The health of the caregivers", "La salud de las cuidadoras"),
    ("Caregivers and health", "Los cuidadores y la salud"),
    ("The ethnic groups of the town", "Los grupos étnicos del pueblo"),
    ("An ethnic conflict", "Un conflicto étnico"),
    ("The minority of the town", "La minoría del pueblo"),
    ("A minority and a conflict", "Una minoría y un conflicto"),
    ("Traditional groups", "Los grupos tradicionales"),
    ("The medicine of the town", "La medicina del pueblo"),
    ("A syndrome of the boys", "Un síndrome de los niños"),
    ("The success of the groups", "El éxito de los grupos"),
    ("How to assess health", "Cómo evaluar la salud"),
    ("The assessment of health", "La evaluación de la salud"),
    ("The community of the town", "La comunidad del pueblo"),
    ("Health in the community", "La salud en la comunidad"),
    ("A community in conflict", "Una comunidad en conflicto"),
    ("The river bank and its water", "La orilla del río y su agua"),
    ("Water on the river bank", "El agua en la orilla del río"),
    ("The central bank and its money", "El banco central y su dinero"),
    ("Money from the central bank", "El dinero del banco central"),
    ("The river of the town", "El río del pueblo"),
    ("A river and a house", "Un río y una casa"),
    ("The water at the bank", "El agua en la orilla"),
    ("A bank for the town", "Un banco para el pueblo"),
]
JOURNALS = {"North": ["conducta"] * 5, "South": ["comportamiento"] * 3}
DICTIONARY = {
    "exit": "salida",
    "river": "río",
    "success": "éxito",
    "assess": "evaluar",
    "year": "año",
    "anus": "ano",
    "house": "casa",
    "case": "caso",
    "caregiver": "cuidador",
    "neuropathy": "neuropatía",
    "myopathy": "miopatía",
    "retinopathy": "retinopatía",
    "philosophy": "filosofía",
    "phrenology": "frenología",
    "schizophrenia": "esquizofrenia",
    "nephrology": "nefrología",
    "nephritis": "nefritis",
    "cardiopathy": "cardiopatía",
}


@pytest.fixture(scope="session")
def town(tmp_path_factory):
    """A corpus with a case of each kind of hard term."""
    folder = tmp_path_factory.mktemp("town")
    papers = [{"title": {"en": f"{en} {part}", "es": f"{es} {part}"}} for en, es in TITLES for part in ("(1)", "(2)")]
    papers += [
        {
            "source": journal,
            "title": {
                "en": f"The behaviour of group {i}{journal[0]}",
                "es": f"{word.title()} del grupo {i}{journal[0]}",
            },
        }
        for journal, words in JOURNALS.items()
        for i, word in enumerate(words)
    ]
    papers[0]["keywords"] = {"en": ["house", "community", "girls"], "es": ["casa", "capital perverso", "niñas"]}
    lines = [json.dumps({"id": f"p{i}", "lang": "es", **paper}) for i, paper in enumerate(papers)]
    (folder / "papers.jsonl").write_text("\n".join(lines))
    (folder / "words.tsv").write_text("en\tes\n" + "".join(f"{en}\t{es}\n" for en, es in DICTIONARY.items()), "utf-8")
    project = Project(folder / "project")
    project.index(folder / "papers.jsonl", folder / "words.tsv")
    return project
