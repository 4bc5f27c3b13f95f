"""Plain text, as typed or as another program took it from a PDF, and Markdown."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ....core.errors import InputError, Problem
from ....core.paper import Paper
from ....language.text import has_unspaced
from ...files.decoding import decode
from ..cleaning.garbage import hides_words, is_suspect
from .article import Printout, check_length, papers_in
from .labels import label_of, part_of
from .lines import Block, Line
from .markdown import markdown_blocks
from .words import OPEN_ENDS, columns, first_word, is_finished, is_prose, is_wide

_NEWLINE = re.compile(r"\r\n?|[\n\f\v\x85\u2028\u2029]")
_WIDEST_LINE = 130  # Characters. A text with longer lines has one paragraph on each.
_RUNNING_HEAD = range(20, 120)  # Letters.


def read(data: bytes, name: str) -> Iterator[Paper | Problem]:
    """The paper in a text or Markdown file."""
    return papers_in(printout(data, name), name)


def printout(data: bytes, name: str, longest: int | None = None) -> Printout:
    """The file's text as blocks of lines."""
    text = decode(data, name)
    check_length(len(text), longest, name)
    if not text.strip():
        raise InputError("the file is empty", name)
    lines = [line.strip(" \t\xa0") for line in _NEWLINE.split(_restore_c(text))]
    warning = ""
    if any(map(hides_words, lines)):
        lines = [line for line in lines if not is_suspect(line)]
        warning = "some lines are unreadable, and were left out; if the text came from a PDF, give the PDF itself"
    if name.lower().endswith((".md", ".markdown")) or text.startswith("# "):
        return Printout(markdown_blocks(text), warning=warning)
    heads = _running_heads(lines)
    kept = [line for number, line in enumerate(lines) if not number or line not in heads]
    return Printout(list(_cut_top(_blocks(kept))), tuple(line for line in lines if line in heads), warning)


def _running_heads(lines: list[str]) -> set[str]:
    """Lines that recur with at most their numbers changed."""
    letters = {line: re.sub(r"[\W\d]", "", line) for line in lines if not is_finished(line) and not line[:1].islower()}
    counts = Counter(letters[line] for line in lines if line in letters)
    return {line for line, key in letters.items() if counts[key] > 3 and len(key) in _RUNNING_HEAD}


def _blocks(lines: list[str]) -> Iterator[Block]:
    lengths = sorted(columns(line) for line in lines if line)
    width = lengths[len(lengths) * 3 // 4] if lengths else 0
    block: Block = []
    gap = False
    for line in lines:
        if line and block and _starts_block(block[-1].text, line, width, gap):
            yield block
            block = []
        if line.strip("\ufeff"):
            block.append(Line(line))
        gap = not line
    if block:
        yield block


def _cut_top(blocks: Iterator[Block]) -> Iterator[Block]:
    """Splits the lines above the first prose at each capital, which there starts a title or a byline."""
    for block in blocks:
        if part_of(block[0].text) or (
            len(block) > 6 or (is_finished(block[-1].text) and is_prose(" ".join(line.text for line in block)))
        ):
            yield block
            break
        starts = [
            place
            for place, (above, line) in enumerate(pairwise(block), 1)
            if (line.text[0].isupper() or is_wide(line.text[0])) and not re.search(r"[-,:]$|\b[a-z]{1,3}$", above.text)
        ]
        yield from (block[start:end] for start, end in pairwise([0, *starts, len(block)]))
    yield from blocks


def _starts_block(above: str, line: str, width: int, gap: bool) -> bool:
    if line[0] == "\ufeff":  # Another file was pasted in here.
        return True
    if has_unspaced(above) != has_unspaced(line) and (line if has_unspaced(above) else above).count(" ") > 2:
        return True
    is_full = width <= _WIDEST_LINE and columns(above) + len(first_word(line)) >= 0.8 * width
    if line[0].islower() and not is_finished(above):
        return gap and not is_full and not above.endswith("-")
    if gap or (part_of(line) and is_finished(above)):
        return True
    label = label_of(above)
    is_list_ended = label is not None and label.part == "keywords" and is_finished(above)
    return is_list_ended or not (is_full or above.endswith(OPEN_ENDS))


def _restore_c(text: str) -> str:
    """Undo a fault of PDFs made by some Ghostscript versions, whose text has a line break for every "c"."""
    if len(text) < 2000 or text.count("c") > len(text) / 500 or len(re.findall(r" \n[aeiou]", text)) < len(text) / 500:
        return text
    words = set(re.findall(r"(?<= )\w+(?=[ ,.])", text))
    lines = [""]
    for piece in text.split("\n"):
        line, head, tail = lines[-1], re.split(r"\W", lines[-1])[-1], re.split(r"\W", piece)[0]
        is_between_words = len(line) > 70 and (head in words or (len(tail) > 1 and tail in words))
        is_ended = line and line[-1] != " " and (is_between_words or not (head or line[-1] in "(-"))
        if is_ended or not re.match(r"$|[aeiouáéíóúhklrtys ,.]", piece):
            lines.append(piece)
        else:
            lines[-1] += "c" + piece
    return "\n".join(lines)
