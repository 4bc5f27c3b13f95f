"""OCR with Tesseract, for scans and for fonts with no character map."""

import os
import shutil
import subprocess
from dataclasses import replace
from functools import cache
from statistics import median

import pypdfium2 as pdfium

from ....language.analyzers import analyzer, language_codes
from ..cleaning.garbage import is_suspect
from .glyphs import PageText
from .lines import Line

_DOTS_PER_INCH = 216
_LONGEST_SIDE = 4000  # Dots. A poster is read at a lower resolution.
_SECONDS_A_PAGE = 120
_MODELS = {"en": "eng", "es": "spa", "fr": "fra", "pt": "por", "ja": "jpn", "zh": "chi_sim"}


class OcrError(Exception):
    """Tesseract is missing or failed. The message says what to do."""


def recognise(page: pdfium.PdfPage, number: int, lang: str, layer: list[Line]) -> list[Line]:
    """The lines of a page in this language and English, or in any if `lang` is empty.

    Where the page has a text layer with garbage in it, its layout and its sound lines are kept.
    """
    with pdfium.PdfDocument(_as_searchable_pdf(page, _models(lang))) as document:
        seen = PageText(document[0], number)
        if not layer or page.get_rotation():
            return _steady_sizes(seen.lines())
        left, bottom, _, _ = page.get_bbox()
        centres = [((w.left + w.right) / 2 + left, (w.top + w.bottom) / 2 - bottom, w.text) for w in seen.words()]

    def reread(line: Line) -> Line:
        words = (text for x, y, text in centres if line.left <= x <= line.right and line.top <= y <= line.bottom)
        return replace(line, text=" ".join(words))

    lines = (reread(line) if is_suspect(line.text) else line for line in layer)
    return [line for line in lines if line.text]


def _as_searchable_pdf(page: pdfium.PdfPage, models: list[str]) -> bytes:
    """Tesseract's result as a PDF, whose text layer is read like any other."""
    scale = min(_DOTS_PER_INCH / 72, _LONGEST_SIDE / max(page.get_size()))
    bitmap = page.render(scale=scale, grayscale=True)
    pixels = bytes(bitmap.buffer)
    rows = (pixels[start : start + bitmap.width] for start in range(0, len(pixels), bitmap.stride))
    picture = b"P5 %d %d 255\n" % (bitmap.width, bitmap.height) + b"".join(rows)
    options = ["--dpi", str(round(72 * scale)), "-l", "+".join(models), "-c", "textonly_pdf=1", "pdf"]
    return _tesseract("stdin", "stdout", *options, picture=picture)


def _steady_sizes(lines: list[Line]) -> list[Line]:
    """Rounds type sizes near the page's usual one to it, since Tesseract estimates each line's anew."""
    usual = median(line.size for line in lines) if lines else 0
    return [replace(line, size=usual) if abs(line.size - usual) < 0.2 * usual else line for line in lines]


def _models(lang: str) -> list[str]:
    codes = [lang] if lang in _MODELS and lang != "en" else [code for code in language_codes() if code != "en"]
    wanted = [_MODELS[code] for code in codes if code in _MODELS]
    installed = _installed(shutil.which("tesseract"))
    if not installed.intersection(wanted) and not (lang == "en" and "eng" in installed):
        names = " or ".join(analyzer(code).name for code in codes)
        packages = " ".join(f"tesseract-ocr-{model.replace('_', '-')}" for model in wanted)
        raise OcrError(f"install Tesseract with its data for {names} (on Debian: apt install {packages})")
    return [model for model in (*wanted, "eng") if model in installed]


@cache
def _installed(program: str | None) -> frozenset[str]:
    return frozenset(_tesseract("--list-langs").decode(errors="replace").split() if program else ())


def _tesseract(*arguments: str, picture: bytes = b"") -> bytes:
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}  # The files are already spread over the cores.
    try:
        return subprocess.run(
            ["tesseract", *arguments],
            input=picture,
            capture_output=True,
            check=True,
            timeout=_SECONDS_A_PAGE,
            env=environment,
        ).stdout
    except (OSError, subprocess.SubprocessError) as error:
        raise OcrError("Tesseract failed or took too long; check its installation") from error
