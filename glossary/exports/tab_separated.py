"""The glossaries of OmegaT and DeepL: two languages, in UTF-8 with no byte-order mark, no header and no quoting."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..forms import one_line
from ..review.concepts import (
    DEFINITION,
    DOMAIN,
    GENDER,
    NOTE,
    PART_OF_SPEECH,
    Concept,
    ConceptTerm,
    TermBase,
    fields_of,
    pair_note,
    value_of,
)
from ..review.decisions import TermStatus
from ..review.imports import comments


def write_omegat(termbase: TermBase) -> bytes:
    """Term, translation and comment. The first line names the encoding, as in the files that OmegaT itself makes."""
    # A line that starts with "#" would be a comment.
    lines = (b"\n" + _lines(_omegat_rows(termbase))).replace(b"\n#", b"\n #")
    return b"# Glossary in tab-separated format -*- coding: utf-8 -*-" + lines


def write_deepl(termbase: TermBase) -> bytes:
    """Term and translation."""
    return _lines(_deepl_rows(termbase))


def omegat_warnings(termbase: TermBase) -> list[str]:
    """Terms that look like formulas, and languages that are left out."""
    return [*_formulas(_omegat_rows(termbase), "OmegaT"), *_other_languages(termbase)]


def deepl_warnings(termbase: TermBase) -> list[str]:
    """Terms that look like formulas or quoted cells, and the translations and languages that are left out."""
    banned = TermStatus.DEPRECATED, TermStatus.FORBIDDEN
    count = sum(len(concept.terms_in(termbase.languages[1], *banned)) for concept in termbase.concepts)
    left_out = [f"DeepL has no place for forbidden translations, so {count:,} {'are' if count > 1 else 'is'} left out"]
    rows = _deepl_rows(termbase)
    return [*_formulas(rows, "DeepL"), *_quotations(rows), *left_out * bool(count), *_other_languages(termbase)]


def _omegat_rows(termbase: TermBase) -> Iterator[tuple[str, str, str]]:
    """A forbidden translation is only in the comment: in the second column, OmegaT would offer it for insertion."""
    source, target, *_ = termbase.languages
    for concept in termbase.concepts:
        fields = fields_of({DOMAIN: concept.domain, DEFINITION: one_line(concept.definition(target))})
        for term in _source_terms(concept, source):
            notes = (
                (each, pair_note(term, each) or value_of(concept.fields, NOTE)) for each in concept.terms_in(target)
            )
            if terms := [replace(each, text=one_line(each.text), note=one_line(note)) for each, note in notes]:
                first = terms.pop(0) if terms[0].is_allowed else ConceptTerm("", "")
                grammar = ", ".join(filter(None, (value_of(first.fields, name) for name in (PART_OF_SPEECH, GENDER))))
                yield term.text, first.text, comments.write(first, terms, fields, (concept.remark, grammar))


def _source_terms(concept: Concept, source: str) -> list[ConceptTerm]:
    """The terms that get a line: all of a term base's, and of a glossary's entry the first, without its variants."""
    return concept.terms_in(source)[: 1 if concept.remark else None]


def _deepl_rows(termbase: TermBase) -> Iterable[tuple[str, str]]:
    """DeepL refuses a file in which a term comes twice, and uses every translation that it is given."""
    unique: dict[str, str] = {}
    for concept in termbase.concepts:
        for preferred in concept.terms_in(termbase.languages[1], TermStatus.PREFERRED):
            for term in _source_terms(concept, termbase.languages[0]):
                unique.setdefault(one_line(term.text), preferred.text)
    return unique.items()


def _formulas(rows: Iterable[Sequence[str]], tool: str) -> list[str]:
    cells = [cell for row in rows for cell in map(one_line, row) if cell.startswith(tuple("=+-@"))]
    if not cells:
        return []
    more = f" (and {len(cells) - 1:,} more)" * (len(cells) > 1)
    advice = f"It is written unchanged, as {tool} needs it: do not open the file in a spreadsheet"
    return [f"“{cells[0]:.40}”{more} starts like a formula. {advice}"]


def _quotations(rows: Iterable[Sequence[str]]) -> list[str]:
    """Nothing in such a file tells a term's own quotation marks from those of CSV."""
    cells = [cell for row in rows for cell in row if cell.startswith('"')]
    return [f"{cell:.40} starts with a quotation mark, which an import may take off" for cell in cells[:1]]


def _other_languages(termbase: TermBase) -> list[str]:
    _, target, *others = termbase.languages
    has_others = any(concept.terms_in(lang) for concept in termbase.concepts for lang in others)
    return [f"the format holds one target language, which is {target}"] * has_others


def _lines(rows: Iterable[Sequence[str]]) -> bytes:
    return "".join("\t".join(map(one_line, row)) + "\n" for row in rows).encode()
