"""Turns a document's blocks into paragraphs: joins interrupted ones, and repairs their spelling."""

from collections.abc import Iterator
from dataclasses import replace

from ..cleaning.garbage import without_garbage
from .keyword_lists import with_gaps_marked
from .labels import ABSTRACT, KEYWORDS, label_of, split_at_labels
from .lines import Block, Line, Paragraph, same_size
from .spelling import Joiner, repair_for
from .words import could_continue, is_finished, length

_LONGEST_INTERRUPTION = 15  # Footnotes and captions, in blocks.
_SHORTEST_FULL_LINE = 25


def paragraphs_of(blocks: list[Block]) -> list[Paragraph]:
    """The paragraphs of a document. Each label starts one, and none holds garbage."""
    repair = repair_for("\n".join(line.text for block in blocks for line in block))
    whole: list[Block] = []
    for block in blocks:
        lines = [
            replace(line, text=text)
            for line in _with_whole_labels(block)
            for text in split_at_labels(repair(with_gaps_marked(without_garbage(line.text))))
            if text
        ]
        for piece in _cut_at_labels(lines):
            if interrupted := _interrupted_by(piece[0], whole):
                interrupted.extend(piece)
            else:
                whole.append(piece)
    joiner = Joiner(line.text for block in whole for line in block)
    return [Paragraph(joiner.join([line.text for line in block]), tuple(block)) for block in whole]


def _with_whole_labels(block: Block) -> Block:
    """The lines, with the first word of a label such as "Palabras clave:" moved down if the rest is on the next."""
    lines = block[:1]
    for line in block[1:]:
        head, stop, word = lines[-1].text.rpartition(". ")
        if word.istitle() and word.isalpha() and not label_of(word) and label_of(whole := f"{word} {line.text}"):
            lines[-1:] = [replace(lines[-1], text=head + stop), replace(line, text=whole)]
        else:
            lines.append(line)
    return lines


def _cut_at_labels(lines: Block) -> Iterator[Block]:
    block: Block = []
    for line in lines:
        label = label_of(line.text)
        if label and block:
            yield block
            block = []
        block.append(line)
        if label and not label.rest:
            yield block
            block = []
    if block:
        yield block


def _interrupted_by(line: Line, earlier: list[Block]) -> Block | None:
    """The earlier paragraph that a line continues after a column's end, a footnote or a figure."""
    if not (could_continue(line.text) and line.fonts) or label_of(line.text):
        return None
    for block in reversed(earlier[-_LONGEST_INTERRUPTION:]):
        last, label = block[-1], label_of(block[0].text)
        is_open = length(last.text) >= _SHORTEST_FULL_LINE and not is_finished(last.text)
        if is_open and same_size(last.size, line.size) and last.fonts & line.fonts:
            is_next_line = last.page == line.page and last.is_over(line, 2.6)
            is_list = label and label.part == KEYWORDS and not last.text.endswith((",", ";", "-"))
            return block if is_next_line or not is_list else None
        if label and (label.part != ABSTRACT or not label.rest):
            break
    return None
