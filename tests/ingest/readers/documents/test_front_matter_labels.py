import pytest

from termclue.ingest.readers.cleaning.tidy import tidy
from termclue.ingest.readers.documents import text

ABSTRACT = "Se midió el estrés hídrico del manzano en doce huertos de montaña, y el riego por goteo lo redujo en todos."
KEYWORDS = ("riego por goteo", "estrés hídrico", "manzano")
BODY = "El riego de los huertos es una práctica antigua en la sierra, y los agricultores la conocen bien. " * 8


def front_matter(printed):
    [paper] = text.read(f"Riego en huertos de montaña\n\n{printed}\n\n1. Introducción\n\n{BODY}".encode(), "a.txt")
    paper = tidy(paper)
    return paper.abstract, paper.keywords


@pytest.mark.parametrize(
    ("abstract", "keywords"),
    [
        ("[es] Resumen.", "Palabras clave /"),
        ("Resumen |", "Palabras clave |"),
        ("■ Resumen", "• Palabras clave:"),
        ("Resumen*:", "Palabras clave adicionales:"),
        ("Resumen en español:", "Palabras clave en español:"),
        ("RESUMEN.-", "Descriptores DeCS:"),
    ],
)
def test_no_part_of_a_label_is_taken_for_the_text(abstract, keywords):
    printed = f"{abstract} {ABSTRACT}\n\n{keywords} {', '.join(KEYWORDS)}"
    assert front_matter(printed) == ({"es": ABSTRACT}, {"es": KEYWORDS})


@pytest.mark.parametrize(
    "listed",
    [
        ": {} ▪ {} ▪ {}",
        ": {} ∙ {} ∙ {}",
        ": {} * {} * {}",
        ": {}    {}\t{}",
        ": 1. {}, 2. {}, 3. {}.",
        "\n• {}\n• {}\n• {}",
        "\n- {}\n- {}\n- {}",
        ": {}, {}, {} JEL: Q15, Q25",
        ": {}, {}, {}. Clasificación JEL: Q15, Q25",
    ],
)
def test_a_list_gives_its_keywords_and_nothing_else(listed):
    assert front_matter(f"Resumen\n{ABSTRACT}\n\nPalabras clave{listed.format(*KEYWORDS)}")[1] == {"es": KEYWORDS}
