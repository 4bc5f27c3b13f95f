"""The summary of an index."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Summary:
    """An index's sizes. `words` and `lexicon` are by language, and `coverage` counts the papers with each field.

    Coverage is of the papers that are not in English, as in the report's Table 2.
    """

    lang: str
    papers: int
    papers_by_lang: dict[str, int]
    words: dict[str, int]
    lexicon: dict[str, int]
    coverage: dict[str, int]
    keyword_pairs: int
    passages: int
    citation_links: int
    dictionary_entries: int
    fingerprint: str = ""  # Of the papers, dictionaries and settings that it was built from.
    repeated: dict[str, int] = field(default_factory=dict)  # By language: the entries that prose has at least twice.
    drift: float = 0  # The papers added, changed or removed since the last full build, as a share of its bytes.
    layers: int = 1
