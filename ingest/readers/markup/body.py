"""The running text of an XML paper, and the sentences in it that cite each reference."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from ....language.text import sentences
from ...files.xmltree import Element, text_of

_MARK = re.compile("\ue000([^\ue000\ue001]*)\ue001")  # Private-use characters around a cited id.
_NUMBERS = re.compile(r"\d{1,3}(?:[,–\- ]+\d{1,3})*,?")
_STAND_IN = "\U000104a0" * 2  # Digits that no paper uses, since a sentence cannot end in a private-use character.


def mark_citation(link: Element, targets: str) -> None:
    """Notes in the text which references a link cites. A bare number goes, or it would cling to the word before it."""
    label = text_of(link)
    marks = "".join(f"\ue000{target.removeprefix('#')}\ue001" for target in targets.split())
    link.clear(keep_tail=True)
    link.text = marks + ("" if _NUMBERS.fullmatch(label) else label)


def running_text(paragraphs: Iterable[Element], skip: Collection[str]) -> tuple[str, dict[str, tuple[str, ...]]]:
    """The paragraphs with a blank line between them, and the citing sentences by the id of their reference."""
    marked = [text for paragraph in paragraphs if (text := text_of(paragraph, skip))]
    contexts: dict[str, dict[str, None]] = defaultdict(dict)
    for paragraph in filter(_MARK.search, marked):
        targets = iter(_MARK.findall(paragraph))
        for sentence in sentences(_MARK.sub(_STAND_IN, paragraph)):
            for _, target in zip(range(sentence.count(_STAND_IN)), targets, strict=False):
                contexts[target][sentence.replace(_STAND_IN, "").strip()] = None
    return _MARK.sub("", "\n\n".join(marked)), {target: tuple(found) for target, found in contexts.items()}
