"""A translation memory that is indexed again."""

import pytest

from termclue.ingest.library.additions import add_papers
from termclue.ingest.library.database import Library
from termclue.ingest.readers.pipeline import read

TIDES = [(f"The tide {n} rises", f"La marea {n} sube") for n in range(120)]
MILLS = [(f"The mill {n} turns", f"El molino {n} gira") for n in range(60)]
UPLOADS = [f"uploads/{digit * 16}/memory.tmx" for digit in "ab"]


@pytest.fixture
def index(tmp_path):
    """Saves units as a file and adds it. Gives all the units that the library then has."""

    def index(units, name="memory.tmx", cut=None):
        unit = '<tu><tuv xml:lang="en"><seg>{}</seg></tuv><tuv xml:lang="es"><seg>{}</seg></tuv></tu>'
        text = f'<tmx><header srclang="en"/><body>{"".join(unit.format(*each) for each in units)}</body></tmx>'
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text[:cut])
        add_papers(library, read([path]))
        return sorted((unit["en"], unit["es"]) for record in library.records() for unit in record.paper.segments)

    with Library(tmp_path / "project") as library:
        yield index


@pytest.mark.parametrize(
    "corrected",
    [
        TIDES,
        [("A new first unit", "Una primera unidad"), *TIDES],
        [(english, spanish.replace("sube", "crece")) for english, spanish in TIDES],
        TIDES[7:20],
    ],
)
def test_a_corrected_memory_replaces_its_units(index, corrected):
    index(TIDES)
    assert index(corrected) == sorted(corrected)


def test_an_uploaded_correction_replaces_them_too(index):
    index(TIDES, UPLOADS[0])
    assert index(TIDES[1:], UPLOADS[1]) == sorted(TIDES[1:])


@pytest.mark.parametrize("names", [("memory.tmx", "memory.tmx"), ("a/memory.tmx", "b/memory.tmx"), UPLOADS])
def test_another_memory_of_the_same_name_is_kept_beside_it_and_corrected_alone(index, names):
    index(TIDES, names[0])
    assert index(MILLS, names[1]) == sorted(TIDES + MILLS)
    assert index(MILLS[1:], names[1]) == sorted(TIDES + MILLS[1:])


def test_a_truncated_copy_loses_no_unit(index):
    index(TIDES)
    assert set(index(TIDES, cut=-4000)) == set(TIDES)
    assert index(TIDES) == sorted(TIDES)
