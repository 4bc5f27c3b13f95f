"""Making a glossary from a manuscript, a list of terms or the whole corpus."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from ....core.errors import InputError, QueryError
from ....glossary.compilation import compile_glossary, translate_terms
from ....glossary.entries import MIN_CONFIDENCE, Glossary, GlossaryEntry
from ....glossary.extraction.mining import corpus_terms
from ....glossary.extraction.terms import Found, describe_terms, find_terms
from ....glossary.forms import one_line
from ....glossary.review.reviewed import Reviewed
from ....ingest.files.uploads import load
from ....language.analyzers import ENGLISH, analyzer
from ....language.detection import detect
from ....ranker.learned.candidates.normalisation import is_in_target_language
from ....ranker.terms import Direction
from ....store.engine.mined import MinedTranslation
from ..folder.stores import publish_translations
from ..translation.term_files import read_terms
from ..workspace import Workspace

LONGEST_MANUSCRIPT = 3_000_000  # Characters: a book of a thousand pages.

_SAMPLE = 200  # Terms from which a list's language is told.


def make_glossary(
    workspace: Workspace,
    manuscript: str | Path | None,
    text: str | None,
    data: bytes | None,
    source: str | None,
    min_confidence: float,
    terms: str | Path | Iterable[str] | None,
) -> Glossary:
    """The glossary of a list of terms, of a manuscript, or else of the corpus. See `Project.glossary`."""
    if not 0 <= min_confidence <= 1:
        raise QueryError(f"a confidence lies between 0 and 1, and {min_confidence} does not")
    name = str(manuscript or "")
    if text is not None or data is not None or manuscript is not None:
        text = read_manuscript(name, data) if text is None else checked(text, name)
    listed: Path | Sequence[str] | None = None
    if isinstance(terms, str | Path):  # Standard input and a pipe can be read only once.
        name, listed = name or str(terms), Path(terms)
        listed = listed if listed.is_file() else read_terms(listed, source or ENGLISH)
    elif terms is not None:
        listed = list(terms)
    source = source or source_of(workspace, text, name, listed)
    if workspace.to == source:
        cause = f"the terms are in {analyzer(source).name} already"
        raise QueryError(cause, cli_advice="say another language with --to or --from")
    reviewed = workspace.for_source(source).reviewed()
    if listed is not None:
        own = read_terms(listed, source) if isinstance(listed, Path) else listed
        glossary = of_terms(reviewed, own, text or "", name, source, min_confidence)
    elif text is not None:
        glossary = of_manuscript(reviewed, text, name, source, min_confidence)
    else:
        glossary = of_corpus(workspace.folder, reviewed, source, min_confidence)
    return replace(glossary, termbase=workspace.termbase or "")


def read_manuscript(path: str | Path, data: bytes | None) -> str:
    """The text of a document, without its bibliography."""
    from ....ingest.readers.manuscripts import manuscript_text

    return checked(manuscript_text(load(path, data), str(path), LONGEST_MANUSCRIPT), str(path))


def checked(text: str, name: str) -> str:
    """A manuscript's text, unless it is too long or has no words."""
    if len(text) > LONGEST_MANUSCRIPT:
        raise InputError(f"the text is longer than the limit of {LONGEST_MANUSCRIPT:,} characters; split it", name)
    if not any(map(str.isalpha, text)):
        raise InputError("there is no text in it", name)
    return text


def source_of(workspace: Workspace, text: str | None, name: str, terms: Path | Sequence[str] | None) -> str:
    """The language of the manuscript, or else of the list of terms, or else English."""
    if text is not None:
        return _language_of_text(text, name, workspace.settings.langs or [workspace.store.summary.lang])
    if terms is None:
        return ENGLISH
    return _language_of_terms(read_terms(terms, ENGLISH) if isinstance(terms, Path) else terms, workspace)


def _language_of_terms(terms: Sequence[str], workspace: Workspace) -> str:
    """The project's language in which the most terms plainly are, beyond those that are plainly English."""
    sample, leads = terms[:: 1 + len(terms) // _SAMPLE], {ENGLISH: 0}
    for lang in workspace.indexed_languages():
        translator = workspace.using(to=lang).translator
        foreign, english = (
            sum(is_in_target_language(term, translator.store, translator.direction(source)) for term in sample)
            for source in (ENGLISH, lang)
        )
        leads[lang] = foreign - english
    return max(leads, key=leads.__getitem__)


def _language_of_text(text: str, name: str, langs: Sequence[str]) -> str:
    """Detects a text's language, which must be English or one of `langs`."""
    codes = (ENGLISH, *langs)
    if (found := detect(text)) in codes:
        return found
    seems = f"the text seems to be in {found!r}" if found else "the text's language cannot be told"
    names = " or ".join(analyzer(code).name for code in codes)
    advice = f"if it is, say so with --from {' or '.join(codes)}"
    raise InputError(f"{seems}, and it must be in {names}", name, cli_advice=advice)


def of_manuscript(reviewed: Reviewed, text: str, name: str, source: str, min_confidence: float) -> Glossary:
    """The glossary of one text. Each term that the user has decided on is in it, if the text has the term."""
    direction = reviewed.translator.direction(source)
    decided = _decided(reviewed, direction)
    found = find_terms([text], direction.source, reviewed.translator.store, frozenset(decided))
    terms = (_as_typed(term, decided.get(key)) for key, term in found.items())
    return compile_glossary(_title(name, "a manuscript"), terms, reviewed, direction, min_confidence)


def of_terms(
    reviewed: Reviewed, terms: Sequence[str], text: str, name: str, source: str, min_confidence: float
) -> Glossary:
    """The glossary of the user's own list. The text, which may be empty, gives the counts and the sentences."""
    direction = reviewed.translator.direction(source)
    typed = [term for term in map(one_line, terms) if term]
    for term in typed:
        if not direction.source.key(term):
            raise QueryError(f"the term {term!r} has no word in it")
    found = describe_terms(typed, [text], direction.source)
    return compile_glossary(_title(name, "a list of terms"), found, reviewed, direction, min_confidence)


def of_corpus(folder: Path, reviewed: Reviewed, source: str, min_confidence: float) -> Glossary:
    """The term base of the whole corpus. An engine gets its pairs too, for Kibana to show."""
    direction = reviewed.translator.direction(source)
    decided, found = _decided(reviewed, direction), corpus_terms(reviewed.translator, direction)
    others = describe_terms((text for key, text in decided.items() if key not in found), [], direction.source)
    terms = [*(_as_typed(term, decided.get(key)) for key, term in found.items()), *others]
    title = f"{direction.source.name}–{direction.target.name} term base"
    glossary = compile_glossary(title, terms, reviewed, direction, min_confidence)
    if not direction.side:
        rows = (MinedTranslation(e.term, e.translation, e.confidence, e.papers) for e in glossary.entries)
        publish_translations(folder, reviewed.translator.settings, direction.target.code, rows)
    return glossary


def retranslate(
    reviewed: Reviewed, entries: Iterable[GlossaryEntry], direction: Direction, min_confidence: float = MIN_CONFIDENCE
) -> list[GlossaryEntry]:
    """Translates entries again under the present decisions, keeping their order, counts and sentences."""
    terms = [
        Found(
            direction.source.key(entry.term),
            (entry.term, *entry.term_variants),
            entry.occurrences,
            entry.context,
            part_of_speech=entry.part_of_speech,
        )
        for entry in entries
    ]
    return translate_terms(terms, reviewed, direction, min_confidence)[0]


def _decided(reviewed: Reviewed, direction: Direction) -> dict[str, str]:
    """The terms with a decision on some translation, by key, as the user typed them."""
    texts = reviewed.decisions.terms(direction).values()
    return {direction.source.key(text): text for text in texts if len(reviewed.decisions.ruling(text, direction))}


def _as_typed(term: Found, typed: str | None) -> Found:
    """Puts the user's spelling first among a term's forms, so that it agrees in number with their translation."""
    return replace(term, forms=(typed, *term.forms)) if typed else term


def _title(name: str, nameless: str) -> str:
    return f"Glossary of {Path(name).name or nameless}"
