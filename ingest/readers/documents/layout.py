"""Page layout analysis: removes running heads, orders the columns, and groups lines into paragraphs."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from statistics import median_high

from .labels import ABSTRACT, KEYWORDS, REFERENCES, label_of, part_of
from .lines import Block, Line, same_size
from .words import OPEN_ENDS, first_word, is_finished

_MARGIN_LINES = 4  # How many lines from the top or the foot of a page a running head can be.
_FRAME_REACH = 3.5  # In type sizes, from one baseline to the next.
_USUAL_LEADING = 1.5
_SECTION_GAP = 22  # Points of clear space across all columns.


def split_running_heads(pages: list[list[Line]]) -> tuple[list[list[Line]], list[Line]]:
    """The pages without page numbers and the lines that recur in their margins, and those lines."""
    by_text: defaultdict[tuple[str, int], list[Line]] = defaultdict(list)
    for page in pages:
        lines = sorted(page, key=lambda line: line.top)
        for line in {*lines[:_MARGIN_LINES], *lines[-_MARGIN_LINES:]}:
            by_text[re.sub(r"[\W\d]", "", line.text.lower()), round(line.size)].append(line)
    heads = {
        line
        for lines in by_text.values()
        for line in lines
        if len({other.page for other in lines if abs(other.top - line.top) < line.size}) > 1 + (len(pages) > 7)
        and not label_of(line.text)
    }
    kept = [[line for line in page if line not in heads] for page in pages]
    return kept, [line for page in pages for line in page if line in heads]


def blocks_of(pages: list[list[Line]]) -> list[Block]:
    """The paragraphs and headings of the pages, in reading order."""
    frames = [frame for page in pages for frame in _in_order(list(_frames(_attach_side_labels(page))))]
    leading = _leading(frames)
    return [block for frame in frames for block in _blocks(frame, leading)]


def _attach_side_labels(page: list[Line]) -> list[Line]:
    """Moves a label that hangs alone in the margin before the text at its side."""
    page = list(page)
    for line in [line for line in page if _is_bare_label(line)]:
        beside = [other for other in page if other.left > line.right and other.is_level_with(line)]
        if beside and not any(line.is_over(other, _FRAME_REACH) and not _is_bare_label(other) for other in page):
            first = min(beside, key=lambda other: other.left)
            page[page.index(first)] = replace(first, text=f"{line.text.rstrip(' :.')}: {first.text}")
            page.remove(line)
    return page


def _is_bare_label(line: Line) -> bool:
    label = label_of(line.text)
    return label is not None and label.part in (ABSTRACT, KEYWORDS) and not label.rest


def _frames(page: list[Line]) -> Iterator[Block]:
    """Runs of lines that are drawn one under the other. Within one, the file's order can be trusted."""
    frame: Block = []
    for line in page:
        if part_of(line.text) == REFERENCES:
            yield from filter(None, [frame, [_across_columns(line, page)]])
            frame = []
            continue
        if frame and not frame[-1].is_over(line, _FRAME_REACH):
            yield frame
            frame = []
        frame.append(line)
    if frame:
        yield frame


def _across_columns(heading: Line, page: list[Line]) -> Line:
    """Widens a heading that is centred on the page, so that it spans every column."""
    left, right = min(line.left for line in page), max(line.right for line in page)
    is_centred = abs((heading.left - left) - (right - heading.right)) < 2 * heading.size
    is_alone = sum(map(heading.is_level_with, page)) == 1
    return replace(heading, left=left, right=right) if is_centred and is_alone else heading


def _in_order(frames: list[Block]) -> list[Block]:
    """The XY cut: sections, else columns from left to right, else bands from the top down, else as drawn."""
    for cut in (partial(_cut, extent=_height, gap=_SECTION_GAP), partial(_cut, extent=_width), _bands):
        if len(parts := cut(frames)) > 1:
            return [frame for part in parts for frame in _in_order(part)]
    return frames


def _bands(frames: list[Block]) -> list[list[Block]]:
    """Horizontal cuts, but not where columns merely have a gap at the same height."""
    parts: list[list[Block]] = []
    for band, below in pairwise([*_cut(frames, _height), []]):
        above = parts[-1] if parts else []
        is_heading = len(band) == len(band[0]) == 1
        # A heading stays in its column only if the columns go on below it.
        if _has_columns(above) and _has_columns(above + band + below * is_heading):
            parts[-1] += band
        else:
            parts.append(band)
    return parts


def _has_columns(frames: list[Block]) -> bool:
    return len(_cut(frames, _width)) > 1


def _width(frame: Block) -> tuple[float, float]:
    return min(line.left for line in frame), max(line.right for line in frame)


def _height(frame: Block) -> tuple[float, float]:
    return frame[0].top + 1, frame[-1].bottom - 1


def _cut(frames: list[Block], extent: Callable[[Block], tuple[float, float]], gap: float = 0) -> list[list[Block]]:
    """The frames in groups that have clear space between them along one axis."""
    groups: list[list[int]] = []
    reach = float("-inf")
    for (start, end), number in sorted((extent(frame), number) for number, frame in enumerate(frames)):
        if start > reach + gap or not groups:
            groups.append([])
        groups[-1].append(number)
        reach = max(reach, end)
    return [[frames[number] for number in sorted(group)] for group in groups]


def _leading(frames: list[Block]) -> dict[int, float]:
    """The commonest distance between baselines, for each type size that is used enough to tell."""
    steps = Counter(
        (round(line.size), round(line.bottom - above.bottom))
        for frame in frames
        for above, line in pairwise(frame)
        if same_size(above.size, line.size)
    )
    return {size: step for (size, step), count in reversed(steps.most_common()) if count >= 5}


def _blocks(frame: Block, leading: dict[int, float]) -> Iterator[Block]:
    block = frame[:1]
    wraps = [
        (place, line.bottom - above.bottom)
        for place, (above, line) in enumerate(pairwise(frame))
        if _wraps(above, line)
    ]
    for place, (above, line) in enumerate(pairwise(frame)):
        if label_of(above.text) and len(block) > 1:
            yield block[:-1]
            block = [above]
        margin = max(near.right for near in frame[max(0, place - 2) : place + 4])
        middle = bisect(wraps, (place, 0))
        near = [step for at, step in wraps[max(0, middle - 2) : middle + 2] if same_size(frame[at].size, line.size)]
        usual = median_high(near or [leading.get(round(line.size), _USUAL_LEADING * line.size)])
        if _starts_block(block, line, margin, usual):
            yield block
            block = []
        block.append(line)
    yield block


def _wraps(above: Line, line: Line) -> bool:
    """Whether a sentence surely continues from one line to the next, so that their distance is the leading."""
    is_open = (above.text[-1].islower() or above.text[-1] in ",-") and above.text.count(" ") > 3
    return is_open and first_word(line.text).isalpha() and line.text[0].islower() and same_size(above.size, line.size)


def _starts_block(block: Block, line: Line, margin: float, leading: float) -> bool:
    above = block[-1]
    if len(block) > 1 and not _wraps(above, line):
        leading = min(leading, above.bottom - block[-2].bottom + 1)
    if line.bottom - above.bottom > 1.2 * leading + 0.5:
        return True
    if above.text.endswith(OPEN_ENDS) or (line.text[0].islower() and not is_finished(above.text)):
        return False
    if not same_size(above.size, line.size) or not above.fonts & line.fonts:
        return True
    needed = (line.right - line.left) * len(first_word(line.text)) / len(line.text)
    could_end = is_finished(above.text) or part_of(block[0].text) == KEYWORDS
    return could_end and above.right + needed + line.size < margin
