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
    "segments": "Segments",  # Of a translation memory.
}

# Two more resources hold candidates, and no text of their own.
PROSE = "prose"  # Title, abstract, text, mentions and segments together: what the lexicon counts.
TOPICS = "topics"  # What a paper's prose says again and again.
PROSE_RESOURCES = ("title", "abstract", "text", "mentions", "segments")
PARALLEL_RESOURCES = ("title", "abstract", "parentheses", "segments")  # Whose texts may translate each other.


def field_name(resource: str, lang: str) -> str:
    """The field that holds a resource in a language."""
    return f"{resource}.{lang}"


def split_field(field: str) -> tuple[str, str]:
    """The resource and the language of a field."""
    resource, _, lang = field.partition(".")
    return resource, lang


@dataclass(frozen=True)
class Document:
    """A paper as indexed. Papers are numbered as they arrive, and the number of a removed one is left unused.

    `derived` holds the fields that come from other papers or from analysis, such as `citing_titles.en`.
    """

    number: int
    paper: Paper
    derived: dict[str, tuple[str, ...]]
    aliases: tuple[str, ...] = ()  # The ids of the records that were merged into it.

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
            case "segments":
                pieces = tuple(segment.get(lang, "") for segment in paper.segments)
            case _:
                pieces = self.derived.get(field, ())
        return tuple(filter(None, pieces))

    def parallel(self, resource: str, lang: str) -> list[tuple[str, str]]:
        """The pieces of a resource that come in both English and a language, English first, unless they are equal."""
        if resource == "segments":
            pairs = [(segment.get("en", ""), segment.get(lang, "")) for segment in self.paper.segments]
        else:
            pairs = list(zip(*(self.texts(field_name(resource, code)) for code in ("en", lang)), strict=False))
        return [pair for pair in pairs if all(pair) and pair[0] != pair[1]]
