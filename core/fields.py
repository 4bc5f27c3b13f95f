"""The resources of a paper. A field is a resource in one language, such as `title.en`."""

from dataclasses import dataclass

from .paper import Paper

RESOURCES = {
    "title": "Title",
    "abstract": "Abstract",
    "keywords": "Keywords",
    "text": "Text",
    "citation_summary": "Citation summary",  # The sentences that cite this paper.
    "cited_titles": "Cited titles",
    "citing_titles": "Citing titles",
    "mentions": "Mentions",
    "parentheses": "Parentheses",  # In English, what the text puts in parentheses; else the words before it.
}

# Two more resources hold candidates, and no text of their own.
PROSE = "prose"  # Title, abstract, text and mentions together: what the lexicon counts.
TOPICS = "topics"  # What a paper's prose says again and again.
PROSE_RESOURCES = ("title", "abstract", "text", "mentions")


def field_name(resource: str, lang: str) -> str:
    """The field that holds a resource in a language."""
    return f"{resource}.{lang}"


def split_field(field: str) -> tuple[str, str]:
    """The resource and the language of a field."""
    resource, _, lang = field.partition(".")
    return resource, lang


@dataclass(frozen=True)
class Document:
    """A paper as indexed. Papers are numbered in the order of their ids.

    `derived` holds the fields that come from other papers or from analysis, such as `citing_titles.en`.
    """

    number: int
    paper: Paper
    derived: dict[str, tuple[str, ...]]

    def texts(self, field: str) -> tuple[str, ...]:
        """The pieces of text in a field: one title, several keywords, or none."""
        resource, lang = split_field(field)
        paper = self.paper
        match resource:
            case "title":
                pieces: tuple[str, ...] = (paper.title.get(lang, ""),)
            case "abstract":
                pieces = (paper.abstract.get(lang, ""),)
            case "keywords":
                pieces = paper.keywords.get(lang, ())
            case "text":
                pieces = (paper.text,) if paper.lang == lang else ()
            case "mentions":
                pieces = tuple(mention.text for mention in paper.mentions if mention.lang == lang)
            case _:
                pieces = self.derived.get(field, ())
        return tuple(filter(None, pieces))
