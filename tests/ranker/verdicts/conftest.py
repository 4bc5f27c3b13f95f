import json
import shutil

import pytest

from termclue import Project

# Model-written. A term, its translation, and the first author of each paper that has the pair in its title.
PAIRS = [
    ("working memory", "memoria de trabajo", "AABC"),
    ("working memory", "memoria operativa", "DE"),
    ("memory", "memoria", "FGHI"),
    ("work", "trabajo", "FGHI"),
    ("bullying", "acoso escolar", "JKLM"),
    ("bullying", "violencia escolar", "NO"),
    ("harassment", "acoso", "PQRS"),
    ("violence", "violencia", "PQRS"),
    ("current state", "estado actual", "ABCD"),
    ("current model", "modelo actual", "ABCD"),
    ("actual weight", "peso real", "EFGH"),
    ("actual cost", "coste real", "EFGH"),
    ("current", "actual", "ABCD"),
    ("actual", "real", "EFGH"),
    ("state", "estado", "ABCD"),
    ("model", "modelo", "ABCD"),
    ("weight", "peso", "EFGH"),
    ("cost", "coste", "EFGH"),
    ("mental health", "salud mental", "IJKL"),
    ("mental state", "estado mental", "IJKL"),
    ("health", "salud", "MNOP"),
    ("indirect effects", "efectos indirectos", "QRST"),
    ("cystadenoma", "cistoadenoma", "UV"),
    ("sluice gate", "compuerta", "ABCD"),
    ("older adults", "adultos mayores", "ABCD"),
    ("elderly", "adultos mayores", "EF"),
    ("elderly", "personas mayores", "GHIJ"),
    ("people", "personas", "KLMN"),
    ("young people", "personas jóvenes", "KLMN"),
    ("adults", "adultos", "KLMN"),
    ("boxes", "cigarrillos", "W"),
    ("mental violence", "violenca mental", "X"),
]
FRAMES = [("A study of", "Un estudio de"), ("Notes on", "Notas sobre"), ("Against", "Contra"), ("Without", "Sin")]
LISTED = {"older adults", "elderly", "working memory", "bullying", "mental health", "harassment"}
DICTIONARY = "en\tes\nactual\tactual\nhealth\tsalud\nsleep\tsueño\ncrisp\tcrujiente\ncrisp\tpreciso\nweak\tdébil\n"


@pytest.fixture(scope="session")
def field(tmp_path_factory):
    """A corpus with a case of each kind of verdict. Tests must not change it; `own_field` is a copy that they may."""
    folder = tmp_path_factory.mktemp("field")
    papers = [
        {
            "lang": "es",
            "authors": [f"{author}. Peñajunco"],
            "source": "Sur" if spanish == "memoria operativa" else "Norte",
            "title": {"en": f"{frame[0]} {english}", "es": f"{frame[1]} {spanish}"},
            "keywords": {"en": [english], "es": [spanish]} if english in LISTED else {},
        }
        for english, spanish, authors in PAIRS
        for author, frame in zip(authors, FRAMES, strict=False)
    ]
    papers.append({"lang": "en", "title": {"en": "How working memory grows"}})
    lines = [json.dumps({"id": f"p{i}", "year": 1950 + i, **paper}) for i, paper in enumerate(papers)]
    (folder / "papers.jsonl").write_text("\n".join(lines))
    (folder / "words.tsv").write_text(DICTIONARY, "utf-8")
    project = Project(folder / "project")
    project.index(folder / "papers.jsonl", folder / "words.tsv")
    return project


@pytest.fixture
def own_field(field, tmp_path):
    return Project(shutil.copytree(field.folder, tmp_path / "field"))
