import shutil

import pypdfium2 as pdfium
import pytest
from reportlab.lib.utils import ImageReader

from termclue.core.errors import InputError
from termclue.ingest.readers.documents import pdf
from termclue.ingest.readers.documents.manuscript import plain_text

needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")


@pytest.fixture
def page(printer, sample):
    printer.put(sample.title["es"], 14, "Helvetica-Bold")
    printer.put("Resumen: " + sample.abstract["es"], 11, "Helvetica")
    printer.put("Palabras clave: " + sample.lists["es"], 11, "Helvetica")
    return printer


@pytest.fixture
def scan(page, new_printer):
    picture = pdfium.PdfDocument(page.data())[0].render(scale=3, grayscale=True).to_pil()
    scanner = new_printer()
    scanner.canvas.drawImage(ImageReader(picture), 0, 0, 600, 800)
    return scanner.data()


@pytest.fixture
def garbled(page):
    """The page, with a character map that turns the letters of its plain font into other ones."""
    table = b"1 begincodespacerange <00> <FF> endcodespacerange 1 beginbfrange <61> <7A> <0102> endbfrange"
    data = page.data().replace(b"/BaseFont /Helvetica /", b"/ToUnicode 99 0 R /BaseFont /Helvetica /")
    stream = b"99 0 obj\n<< /Length %d >>\nstream\n%s\nendstream\nendobj\n" % (len(table), table)
    return data.replace(b"\nxref\n", b"\n" + stream + b"xref\n")


@needs_tesseract
@pytest.mark.parametrize("kind", ["scan", "garbled"])
def test_unreadable_pages_go_through_ocr(kind, request, sample, paper_in):
    paper = paper_in(pdf, request.getfixturevalue(kind))
    assert paper.title == {"es": sample.title["es"]}
    assert paper.abstract == {"es": sample.abstract["es"]}


def test_without_tesseract_a_scan_gives_only_a_warning(scan, monkeypatch):
    monkeypatch.setenv("PATH", "")
    [warning] = pdf.read(scan, "old.pdf")
    assert (warning.file, warning.warning) == ("old.pdf", True)
    assert "install Tesseract" in warning.message
    with pytest.raises(InputError, match="install Tesseract"):
        plain_text(scan, "old.pdf")


def test_without_tesseract_garbage_is_left_out_and_the_rest_is_kept(garbled, sample, monkeypatch):
    monkeypatch.setenv("PATH", "")
    warning, paper = pdf.read(garbled, "odd.pdf")
    assert "tesseract-ocr-spa" in warning.message
    assert (paper.title, paper.abstract, paper.text) == ({"es": sample.title["es"]}, {}, "")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[: len(data) // 3], "truncated"),
        (lambda data: b"<html>Sign in to download</html>", "not a PDF"),
        (lambda data: b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
    ],
)
def test_an_unusable_file_is_named_with_its_cause(spoil, cause, page):
    with pytest.raises(InputError, match=f"bad.pdf: .*{cause}"):
        list(pdf.read(spoil(page.data()), "bad.pdf"))


def test_a_password_is_named_as_the_cause(new_printer):
    printer = new_printer(encrypt="secreto")
    printer.put("Un texto bajo llave")
    with pytest.raises(InputError, match="encrypted"):
        list(pdf.read(printer.data(), "locked.pdf"))


def test_blank_pages_are_no_paper(printer):
    printer.turn()
    with pytest.raises(InputError, match="no readable text"):
        list(pdf.read(printer.data(), "blank.pdf"))


def test_too_many_pages_are_refused(printer, monkeypatch):
    monkeypatch.setattr(pdf, "MOST_PAGES", 1)
    printer.turn()
    printer.turn()
    with pytest.raises(InputError, match="over 1 pages"):
        list(pdf.read(printer.data(), "long.pdf"))
