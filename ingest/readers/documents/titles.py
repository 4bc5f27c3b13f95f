"""The title and its translations. No label marks them, so type size, place and vocabulary have to.

A title's words come back in the abstract, where the names of journals, authors and universities do not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from rapidfuzz.fuzz import token_sort_ratio

from ....language.detection import detect
from ....language.text import UNSPACED, fold
from .front_matter import FrontMatter, opening_of
from .labels import ABSTRACT, KEYWORDS, is_imprint, label_of, part_of
from .lines import Paragraph, same_size
from .words import is_finished, is_prose, joined, length, word_count

_LONGEST = 400
_FULL_LINE = 55  # Characters after which a typed title may have been wrapped.
_FIRST_PLACES = 25  # Paragraphs among which the main title is sought.
_STEM = re.compile(r"\b([a-z]{4,5})[a-z]*")
_BIGRAM = re.compile(f"(?=([{UNSPACED}]{{2}}))")
_WORD = re.compile(r"[^\W\d_]{2,}")
_OPEN_END = re.compile(r"(?:[-,:]|\b\w{1,4})$")  # Or a short word, such as a preposition.
_NOTE_MARK = re.compile(r" \[(?:[\d, ]{1,5}|[a-h])\](?<!\d{4}\])$")
_TITLE_LABEL = re.compile(r"^(?:t[ií]tulo|title|titre)(?: \w+ \w+)? ?: *", re.IGNORECASE)


@dataclass(frozen=True)
class Title:
    """A candidate title. `echo` is the share of its words that the paper uses again."""

    text: str
    lang: str
    echo: float
    place: int
    paragraphs: tuple[Paragraph, ...]

    @property
    def size(self) -> float:
        """Its type size."""
        return self.paragraphs[0].size


def titles_of(paragraphs: list[Paragraph], front: FrontMatter, lang: str) -> list[Title]:
    """The main title, if there is one, and then one for each further language."""
    candidates = _candidates(paragraphs, front, lang)
    first = [title for title in candidates if title.place < _first_places(paragraphs, front)]
    if not first:
        return []
    body_size = median(line.size for paragraph in paragraphs for line in paragraph.lines)
    main = max(first, key=lambda title: _prominence(title, paragraphs, body_size))
    titles = {main.lang: main}
    for title in sorted(candidates, key=lambda title: -title.echo * title.size):
        if title.lang not in titles and _is_translation(title, main, front, body_size):
            titles[title.lang] = title
    for title in _run_in_titles(paragraphs, front, main):
        titles.setdefault(title.lang, title)
    return list(titles.values())


def _run_in_titles(paragraphs: list[Paragraph], front: FrontMatter, main: Title) -> Iterator[Title]:
    """Some journals print the translated title, in italics, as the first sentence of its abstract."""
    for place, paragraph in enumerate(paragraphs):
        first, *others = paragraph.lines
        if paragraph in front.used and others and first.fonts - others[-1].fonts and not label_of(first.text):
            text = re.split(r"\. (?=[A-Z])", paragraph.text)[0]
            lang = next((lang for lang, abstract in front.abstract.items() if abstract.startswith(text)), "")
            if lang and 0.6 < len(text) / len(main.text) < 1.4 and token_sort_ratio(fold(text), fold(main.text)) > 45:
                yield Title(text, lang, 1, place, (paragraph,))


def _first_places(paragraphs: list[Paragraph], front: FrontMatter) -> int:
    """How many opening paragraphs may be the title. Where type size does not mark it, it precedes all prose."""
    early = paragraphs[:_FIRST_PLACES]
    if len({paragraph.size for paragraph in early}) > 1 and early[0].lines[0].fonts:
        return _FIRST_PLACES
    is_text = (
        paragraph in front.used or (place and is_prose(paragraph.text) and is_finished(paragraph.text))
        for place, paragraph in enumerate(early)
    )
    return next((place for place, found in enumerate(is_text) if found), 3)


def _prominence(title: Title, paragraphs: list[Paragraph], body_size: float) -> float:
    """A candidate's score as the title. Type size is capped, since a journal's name is often set largest."""
    words = word_count(title.text)
    below = paragraphs[title.place + 1 : title.place + 3]
    is_masthead = words < 7 and any(is_imprint(other.text) and "@" not in other.text for other in below)
    doubts = is_imprint(title.text) + is_masthead + (words < 4) + min(title.paragraphs[0].page, 2) / 4
    doubts += 2 * (is_prose(title.text) and title.text.endswith("."))
    echoed = min(title.echo * len(_stems(title.text)), 5) / 5
    return float(min(title.size / body_size, 1.7) * (2 + title.echo + echoed) * 0.7**doubts * 0.98**title.place)


def _is_translation(title: Title, main: Title, front: FrontMatter, body_size: float) -> bool:
    if not 0.45 < length(title.text) / length(main.text) < 2.2 or (
        is_imprint(title.text) and not is_imprint(main.text)
    ):
        return False
    is_next = abs(title.place - main.place) <= len(main.paragraphs)
    if title.lang in front.abstract:
        is_cognate = token_sort_ratio(fold(title.text), fold(main.text)) > 55
        return title.echo >= (0.1 if is_cognate else 0.25 if is_next else 0.4)
    names = sum(word.istitle() for word in title.text.split()) / len(title.text.split())
    is_prominent = title.size >= 0.75 * main.size and title.size > 1.15 * body_size
    return (is_prominent or is_next) and (names < 0.5 or "," not in title.text) and not title.text.endswith(".")


def _candidates(paragraphs: list[Paragraph], front: FrontMatter, lang: str) -> list[Title]:
    """Short paragraphs in the opening or beside an abstract's label, joined or cut as their languages suggest."""
    prose = [*front.abstract.values(), *(listed[0] for listed in front.keywords.values())]
    if not front.abstract:
        prose += [paragraph.text for paragraph in opening_of(paragraphs)[1:] if is_prose(paragraph.text)]
    vocabulary = _stems(" ".join(prose))

    def candidate(text: str, place: int, *sources: Paragraph) -> Title:
        text = _NOTE_MARK.sub("", _TITLE_LABEL.sub("", text)).rstrip(" *∗†")
        text = (
            text[1:-1] if text[:1] + text[-1:] in ("()", "[]", "“”", "«»", '""') and text[0] not in text[1:-1] else text
        )
        if place and paragraphs[place - 1] in front.used and part_of(paragraphs[place - 1].text) == ABSTRACT:
            text = text.removesuffix(".")  # It is printed as the abstract's first sentence.
        stems = _stems(text)
        return Title(text, detect(text) or lang, len(stems & vocabulary) / max(len(stems), 1), place, sources)

    titles: list[Title] = []
    for place in _places(paragraphs, front):
        paragraph = paragraphs[place]
        text = _without_byline(paragraph, vocabulary) if front.abstract else paragraph.text
        title = candidate(text, place, paragraph)
        if titles and _goes_on(titles[-1], title):
            last = titles.pop()
            titles.append(candidate(joined([last.text, title.text]), last.place, *last.paragraphs, paragraph))
        else:
            titles += [candidate(half, place, paragraph) for half in _by_language(text, paragraph)]
    return [title for title in titles if len(title.text) <= _LONGEST and _WORD.search(title.text)]


def _places(paragraphs: list[Paragraph], front: FrontMatter) -> list[int]:
    early = len(opening_of(paragraphs))
    labels = [
        place
        for place, paragraph in enumerate(paragraphs)
        if (place < early or paragraph in front.used) and part_of(paragraph.text) in (ABSTRACT, KEYWORDS)
    ]
    near = {place + step for place in labels for step in (-3, -2, -1, 1)}
    return [
        place
        for place, paragraph in enumerate(paragraphs)
        if (place < _FIRST_PLACES or place in near)
        and (not labels or place <= labels[-1] + 1)
        and paragraph not in front.used
        and not label_of(paragraph.text)
    ]


def _goes_on(title: Title, more: Title) -> bool:
    """Whether a paragraph is a subtitle, or a line that was set apart from the rest of the title."""
    if more.place != title.place + len(title.paragraphs) or is_imprint(more.text) or is_imprint(title.text):
        return False
    if title.text.endswith(":"):
        return more.echo > 0.3 or (more.lang == title.lang and title.size >= more.size >= 0.6 * title.size)
    above, line = title.paragraphs[-1].lines[-1], more.paragraphs[0].lines[0]
    is_wrapped = (len(above.text) > _FULL_LINE or more.text.isupper()) and more.lang == title.lang
    is_wrapped = is_wrapped and not more.text.endswith(".")
    is_close = above.is_over(line, 2.4) if line.fonts else is_wrapped
    is_close = is_close and (above.fonts == line.fonts or title.text.isupper() == more.text.isupper())
    is_translated = more.lang != title.lang and detect(more.text, title.lang) != title.lang
    is_whole = is_prose(more.text) or (length(more.text) > 0.45 * length(title.text) and is_translated)
    is_tail = more.echo > 0.3 or (line.fonts == above.fonts and bool(line.fonts) and word_count(more.text) < 4)
    return (
        is_close
        and same_size(title.size, more.size)
        and is_tail
        and (title.echo > 0 or above.is_over(line, 1.4))
        and not is_whole
    )


def _without_byline(paragraph: Paragraph, vocabulary: set[str]) -> str:
    """The paragraph's text, less a last line of names that was set like the title above it."""
    *above, last = (line.text for line in paragraph.lines)
    words = [word for word in _WORD.findall(last) if len(word) > 3]
    is_names = len(words) > 1 and last[0].isupper() and all(map(str.istitle, words)) and not any(map(str.isdigit, last))
    is_apart = bool(above) and not _OPEN_END.search(above[-1]) and vocabulary.isdisjoint(_stems(last))
    return paragraph.text.removesuffix(last).rstrip() if is_names and is_apart else paragraph.text


def _by_language(text: str, paragraph: Paragraph) -> list[str]:
    """A paragraph's text, or its two halves if they are a title and its translation."""
    if len(text) > 2 * _LONGEST:
        return [text]
    starts = [text.rfind(line.text[:15]) for above, line in pairwise(paragraph.lines) if above.text[-1] != ":"]
    starts += [match.start() for match in re.finditer(" [/=] ", text)]
    for start in sorted(starts, key=lambda start: abs(2 * start - len(text))):
        head, tail = text[:start].rstrip(), text[start:].lstrip(" /=")
        if 0.3 < length(head) / length(text) < 0.7 and not tail[:1].islower():
            languages = {detect(head), detect(tail)}
            if len(languages - {""}) == 2 and "en" in languages:
                return [head, tail]
    return [text]


def _stems(text: str) -> set[str]:
    """The first letters of each word, and each two characters of Han and kana."""
    return {*_STEM.findall(fold(text)), *_BIGRAM.findall(text)}
