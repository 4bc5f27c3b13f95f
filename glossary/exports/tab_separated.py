"""The glossaries of OmegaT and DeepL: two languages, in UTF-8 with no byte-order mark, no header and no quoting."""

from collections.abc import Iterable, Iterator, Sequence

from ..forms import one_line
from ..review.concepts import Concept, ConceptTerm, TermBase
from ..review.decisions import TermStatus

_LABELS = {
    TermStatus.PREFERRED: "also",
    TermStatus.ADMITTED: "also",
    TermStatus.DEPRECATED: "deprecated terms",
    TermStatus.FORBIDDEN: "forbidden terms",
}


def write_omegat(termbase: TermBase) -> bytes:
    """Term, translation and comment. The first line names the encoding, as in the files that OmegaT itself makes."""
    lines = (b"\n" + _lines(_omegat_rows(termbase))).replace(
        b"\n#", b"\n #"
    )  # A line that starts with "#" is a comment.
    return b"# Glossary in tab-separated format -*- coding: utf-8 -*-" + lines


def write_deepl(termbase: TermBase) -> bytes:
    """Term and translation."""
    return _lines(_deepl_rows(termbase))


def omegat_warnings(termbase: TermBase) -> list[str]:
    """What to know before the file is used."""
    return [*_formulas(_omegat_rows(termbase), "OmegaT"), *_other_languages(termbase)]


def deepl_warnings(termbase: TermBase) -> list[str]:
    """What to know before the file is used."""
    banned = TermStatus.DEPRECATED, TermStatus.FORBIDDEN
    count = sum(len(concept.terms_in(termbase.languages[1], *banned)) for concept in termbase.concepts)
    left_out = [f"DeepL has no place for forbidden translations, so {count:,} {'are' if count > 1 else 'is'} left out"]
    return [*_formulas(_deepl_rows(termbase), "DeepL"), *left_out * bool(count), *_other_languages(termbase)]


def _omegat_rows(termbase: TermBase) -> Iterator[tuple[str, str, str]]:
    """A forbidden translation is only in the comment: in the second column, OmegaT would offer it for insertion."""
    for concept in termbase.concepts:
        if terms := concept.terms_in(termbase.languages[1]):
            first = terms.pop(0) if terms[0].status and terms[0].status.is_allowed else ConceptTerm("", "")
            yield concept.terms[0].text, first.text, _comment(concept, first, terms)


def _comment(concept: Concept, first: ConceptTerm, others: Sequence[ConceptTerm]) -> str:
    groups: dict[str, list[str]] = {}
    for term in others:
        groups.setdefault(_LABELS[term.status or TermStatus.ADMITTED], []).append(term.text)
    parts = (
        "Admitted" * (first.status is TermStatus.ADMITTED),
        concept.remark,
        ", ".join(filter(None, (first.part_of_speech, first.gender))),
        first.note,
        *(f"{label}: {' | '.join(texts)}" for label, texts in groups.items()),
        *(f"{term.text}: {term.note}" for term in others if term.note),
    )
    return "; ".join(filter(None, parts))


def _deepl_rows(termbase: TermBase) -> Iterable[tuple[str, str]]:
    """DeepL refuses a file in which a term comes twice, and uses every translation that it is given."""
    unique: dict[str, str] = {}
    for concept in termbase.concepts:
        for preferred in concept.terms_in(termbase.languages[1], TermStatus.PREFERRED):
            unique.setdefault(one_line(concept.terms[0].text), preferred.text)
    return unique.items()


def _formulas(rows: Iterable[Sequence[str]], tool: str) -> list[str]:
    cells = [cell for row in rows for cell in map(one_line, row) if cell.startswith(tuple("=+-@"))]
    if not cells:
        return []
    more = f" (and {len(cells) - 1:,} more)" * (len(cells) > 1)
    advice = f"It is written unchanged, as {tool} needs it: do not open the file in a spreadsheet"
    return [f"“{cells[0]:.40}”{more} starts like a formula. {advice}"]


def _other_languages(termbase: TermBase) -> list[str]:
    _, target, *others = termbase.languages
    return [f"the format holds one target language, which is {target}; choose another with --to"] * bool(others)


def _lines(rows: Iterable[Sequence[str]]) -> bytes:
    return "".join("\t".join(map(one_line, row)) + "\n" for row in rows).encode()
