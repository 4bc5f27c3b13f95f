"""TermBase eXchange, both TBX 2008 and TBX v3."""

from collections import defaultdict
from collections.abc import Iterator

from ...language.analyzers import ENGLISH
from ...language.detection import code
from ..files.xmltree import Element, language_of, text_of
from .senses import paired
from .sides import Pair, other_languages

_DISCOURAGED = ("deprecated", "superseded", "notrecommended", "obsolete")


def read(root: Element, name: str, lang: str) -> Iterator[Pair]:
    """Each English term of a concept with each of its terms in `lang`, but for those that are not to be used."""
    langs: set[str] = set()
    for concept in root.iter("termEntry", "conceptEntry"):
        terms = defaultdict(list)
        for term in concept.iter("term"):
            if not _is_discouraged(term):
                terms[code(language_of(term))].append(text_of(term))
        langs.update(terms)
        yield from paired(terms[ENGLISH], terms[lang], name)
    if langs and not {ENGLISH, lang} <= langs:
        raise other_languages(sorted(langs), lang, name)


def _is_discouraged(term: Element) -> bool:
    """Whether a term's status is against its use. That is a typed `termNote`, or in TBX v3's DCT an element."""
    notes = (note for sibling in term.itersiblings() for note in sibling.iter())
    statuses = (
        note
        for note in notes
        if note.get("type", note.tag) in ("administrativeStatus", "normativeAuthorization", "usageStatus")
    )
    return any(text_of(status).lower().startswith(_DISCOURAGED) for status in statuses)
