"""Papers' ids, and the words by which titles and names are compared."""

import hashlib
import re

from ...core.paper import Paper
from ...language.text import fold
from .record import Record

_WORD = re.compile(r"[^\W_]+")
_DIGEST = re.compile("[0-9a-f]{10}$")
_OPENING = 300
_GENERIC_TITLE_WORDS = 3  # "Editorial", "Book review", "Carta al editor".


def words(text: str) -> list[str]:
    """The words of a title or a name, without case, accents or punctuation."""
    return _WORD.findall(fold(text))


def is_generic(title: str) -> bool:
    """Whether a title is so short that many papers may bear it."""
    return len(words(title)) <= _GENERIC_TITLE_WORDS


def is_row_number(record: Record) -> bool:
    """Whether a record's id only counts the rows of its file. The reader of tables puts the file's name before it."""
    number = record.paper.id.rpartition("-")[2] if record.format == "table" else record.paper.id
    return record.format in ("table", "jsonl") and number.isdigit()


def has_made_id(paper: Paper) -> bool:
    """Whether a paper's id is its `made_id`, and not one that its file gave it."""
    return bool(paper.doi or _DIGEST.search(paper.id)) and paper.id == made_id(paper)


def made_id(paper: Paper) -> str:
    """An id from the DOI, else the title, else the content. It outlasts a corrected abstract or keyword."""
    if paper.doi:
        return paper.doi
    title = paper.title.get(paper.lang) or min(paper.title.values(), default="")
    traits = [title, str(paper.year), *paper.authors[:1], paper.source]
    if not paper.authors:  # A title guessed from a page may be the journal's name.
        traits.append(paper.text[:_OPENING])
    if is_generic(title):
        keywords = (keyword for _, keywords in sorted(paper.keywords.items()) for keyword in keywords)
        traits += [paper.url, *sorted(paper.abstract.values()), *keywords, paper.text]
        traits += [mention.text for mention in paper.mentions]
        traits += [text for segment in paper.segments for _, text in sorted(segment.items())]
    digest = hashlib.sha256(" ".join(" ".join(traits).casefold().split()).encode()).hexdigest()
    return "-".join([*(word[:20] for word in words(title)[:4]), digest[:10]])
