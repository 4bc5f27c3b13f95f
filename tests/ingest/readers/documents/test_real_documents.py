import json

import pytest
from rapidfuzz import fuzz

from termclue.ingest.readers.cleaning.tidy import tidy
from termclue.ingest.readers.documents import pdf, text


def squeezed(value):
    return "".join((value if isinstance(value, str) else "|".join(value)).casefold().replace("’", "'").split())


def read(reader, path):
    *_, paper = reader.read(path.read_bytes(), path.name)
    return tidy(paper)


def test_nine_in_ten_values_are_right_in_real_pdfs(shared, monkeypatch):
    monkeypatch.setenv("PATH", "")  # OCR takes seconds a page.
    folder = shared / "formats" / "pdf"
    verdicts = {"title": [], "abstract": [], "keywords": []}
    for case in json.loads((folder / "expected.json").read_bytes()):
        paper = read(pdf, folder / case["file"])
        for field, values in case["expect"].items():
            for lang, value in values.items():
                likeness = fuzz.ratio(squeezed(getattr(paper, field).get(lang, "")), squeezed(value))
                verdicts[field].append(likeness >= (95 if field == "abstract" else 100))
    not_printed = {"title": 4}
    for field, right in verdicts.items():
        assert sum(right) >= 0.9 * (len(right) - not_printed.get(field, 0)), field


@pytest.mark.parametrize("name", ["pdf-text-detached-accents.txt", "pdf-text-line-end-hyphens.txt"])
def test_text_taken_from_a_pdf_is_mended(name, shared):
    folder = shared / "formats" / "awkward"
    [expected] = [
        case["expect"] for case in json.loads((folder / "expected.json").read_bytes()) if case["file"] == name
    ]
    found = json.loads(read(text, folder / name).to_json())
    assert {field: found[field] for field in expected} == expected


def test_each_real_text_has_its_first_line_as_title(shared):
    paths = sorted((shared / "formats" / "text").glob("*.txt"))
    assert paths
    for path in paths:
        paper = read(text, path)
        assert (paper.lang, paper.title) == ("es", {"es": path.read_text("utf-8").split("\n")[0].strip()})
        assert len(paper.text) > 10_000
