"""Review: the user's decisions about translations, which outrank the model. It needs no papers and no index."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ....core.errors import ProjectError, QueryError
from ....glossary.review import imported_entries
from ....glossary.review.concepts import Concept, TermBase, language_of
from ....glossary.review.decisions import Decision, Decisions, TermStatus, Verdict, correction, inclusion
from ....glossary.review.identity import term_key
from ....glossary.review.imports.options import ImportOptions
from ....glossary.review.journal import ImportRecord, Journal, TermBaseSummary
from ....glossary.review.reviewed import Reviewed
from ....language.analyzers import ENGLISH, analyzer
from ....language.names import is_language, primary_language, unknown_language
from ....ranker.terms import Direction
from ..folder.stores import built_languages
from ..workspace import Workspace
from .importing import ImportReport, import_into

if TYPE_CHECKING:
    from ....glossary.review.imports.formats import FilePairs


class Review:
    """The decisions of a project, or of one client's `termbase` in it, between English and the target language.

    `source` is the language of `term`, and `by` the name of who decides. With no `note`, a decision keeps the pair's
    present note, and an empty one erases it.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.termbase = workspace.termbase
        self._workspace, self._journal = workspace, Journal(workspace.folder, workspace.termbase)

    # Decisions

    def accept(
        self, term: str, translation: str = "", *, source: str = ENGLISH, note: str | None = None, by: str = ""
    ) -> Decision:
        """Puts a translation first, or keeps the first one there. Those accepted earlier stay as synonyms."""
        return self._decide(term, translation or self.first(term, source=source), source, Verdict.ACCEPTED, note, by)

    def admit(
        self, term: str, translation: str, *, source: str = ENGLISH, note: str | None = None, by: str = ""
    ) -> Decision:
        """Allows a translation without preferring it: it is offered, and `check` finds no fault with it."""
        return self._decide(term, translation, source, Verdict.ADMITTED, note, by)

    def deprecate(
        self, term: str, translation: str, *, source: str = ENGLISH, note: str | None = None, by: str = ""
    ) -> Decision:
        """Rejects a translation as one that is out of use. Findings and exports say so."""
        if not translation.strip():
            raise QueryError(f"there is no translation of {term!r} to deprecate")
        direction = self._direction(source)
        rejected = Decision.of(term, translation, direction, Verdict.REJECTED, note or "", by)
        deprecated = rejected.with_statuses(TermStatus.DEPRECATED, TermStatus.DEPRECATED)
        return self._add(direction, self._noted(deprecated, direction, note))

    def reject(
        self, term: str, translation: str = "", *, source: str = ENGLISH, note: str | None = None, by: str = ""
    ) -> Decision:
        """Never offers this translation again. With no translation, keeps the term out of glossaries."""
        return self._decide(term, translation, source, Verdict.REJECTED, note, by)

    def correct(
        self,
        term: str,
        translation: str,
        *,
        instead_of: str | None = None,
        source: str = ENGLISH,
        note: str | None = None,
        by: str = "",
    ) -> Decision:
        """Accepts a translation in place of another, which is the present first unless named.

        The other is rejected, in this direction only. One that the user typed and no paper has is only taken back.
        """
        direction = self._direction(source)
        wrong = self.first(term, source=source) if instead_of is None else instead_of
        *rejected, accepted = correction(term, translation, wrong, direction, note or "", by)
        accepted, own = self._noted(accepted, direction, note), self._read(direction)
        if rejected and (slip := own.on_pair(rejected[0])) and self._is_slip(slip, direction):
            accepted = replace(accepted, note=accepted.note or slip.note) if note is None else accepted
            return self._add(direction, _again(slip, direction, Verdict.FORGOTTEN), accepted)
        return self._add(direction, *(self._noted(each, direction) for each in rejected), accepted)

    def forget(self, term: str, translation: str = "", *, source: str = ENGLISH) -> tuple[Decision, ...]:
        """Takes back the decision on a pair, or all those on a term, and returns them.

        Under a client, raises `QueryError` if the only such decisions are the project's.
        """
        direction = self._direction(source)
        wanted = term_key(translation, direction.target.code)

        def matching(inherited: bool) -> tuple[Decision, ...]:
            found = self._read(direction, inherited).on_term(term, direction)
            return tuple(each for key, each in found.items() if not translation or key == wanted)

        if gone := matching(inherited=False):
            self._add(direction, *(_again(each, direction, Verdict.FORGOTTEN) for each in gone))
        elif theirs := matching(inherited=True):
            raise QueryError(
                f"the decision on “{theirs[0].pair}” is the project's, and not in the term base {self.termbase!r}; "
                "take it back for the whole project, or decide otherwise for this client"
            )
        return gone

    def include(self, term: str, *, source: str = ENGLISH, by: str = "") -> None:
        """Lets an excluded term into glossaries again: under a client only for that client. Other decisions stay."""
        direction = self._direction(source)
        included, decisions = inclusion(term, direction, by=by), self._read(direction, inherited=True)
        if not decisions.ruling(term, direction).excluded:
            return
        is_inherited = decisions.inherited is not None and decisions.inherited.ruling(term, direction).excluded
        self._add(direction, included if is_inherited else replace(included, verdict=Verdict.FORGOTTEN))

    def restore(self, term: str, decisions: Sequence[Decision], *, source: str = ENGLISH) -> None:
        """Makes these, the oldest first, the only decisions on a term: to undo a change, give those from before it."""
        direction = self._direction(source)
        changes = [_again(each, direction, Verdict.FORGOTTEN) for each in self.decisions(term, source=source)]
        for each in decisions:
            if term_key(each.term(direction), direction.source.code) != term_key(term, direction.source.code):
                raise QueryError(f"the decision on {each.term(direction)!r} is not about {term!r}")
            if each.verdict is Verdict.FORGOTTEN:
                continue
            if each.verdict not in (Verdict.ACCEPTED, Verdict.ADMITTED, Verdict.REJECTED):
                raise QueryError(f"a decision is accepted, admitted or rejected, and not {each.verdict}")
            if each.is_inclusion:
                changes.append(inclusion(each.term(direction), direction, each.note, each.by))
                continue
            again = replace(_again(each, direction, each.verdict, each.note, each.by), only_from=each.only_from)
            changes.append(again if again.is_exclusion else again.with_statuses(*each.statuses))
        if changes:
            self._add(direction, *changes)

    def decisions(
        self, term: str | None = None, *, source: str = ENGLISH, inherited: bool = False
    ) -> tuple[Decision, ...]:
        """The decisions in force, all or about one term, the oldest first.

        Of a client's term base these are its own, and with `inherited` also the project's on other pairs.
        """
        if primary_language(source) == ENGLISH and not self.languages():
            return ()
        direction = self._direction(source)
        decisions = self._read(direction, inherited)
        return tuple(decisions if term is None else reversed(decisions.on_term(term, direction).values()))

    def prohibition(self, term: str, translation: str, *, source: str = ENGLISH) -> Decision | None:
        """The client's own decision that forbids or deprecates a translation, if there is one."""
        direction = self._direction(source)
        rejected = self._read(direction).ruling(term, direction).rejected if self.termbase else {}
        return rejected.get(term_key(translation, direction.target.code))

    def first(self, term: str, *, source: str = ENGLISH) -> str:
        """The translation that a look-up gives first, or "" if there is none."""
        direction = self._direction(source)
        decisions = self._read(direction, inherited=True)
        if preferred := decisions.ruling(term, direction).accepted:
            return next(iter(preferred.values())).translation(direction)
        if not (papers := self._papers(decisions.lang)):
            return ""
        (answer,) = Reviewed(papers.translator, decisions).answers([term], direction.source.code)
        return answer.translations[0].text if answer.translations and answer.source == direction.source.code else ""

    def entries(
        self, term: str | None = None, *, source: str = ENGLISH, inherited: bool = False
    ) -> tuple[Concept, ...]:
        """The term base as `export` writes it, with every imported field: all entries, or those that hold a term."""
        source = primary_language(source)
        concepts = self._term_base(source, inherited).concepts
        if term is None:
            return concepts
        key = term_key(term, source)
        return tuple(each for each in concepts if key in (term_key(t.text, source) for t in each.terms_in(source)))

    def languages(self) -> tuple[str, ...]:
        """The languages besides English, the default first: `to`, or else the project's and the decisions' own."""
        if (to := self._workspace.to) and to != ENGLISH:
            return (_known(to),)
        return tuple(dict.fromkeys((*self._project_languages(), *self._journal.languages())))

    # Term bases

    def termbases(self) -> tuple[TermBaseSummary, ...]:
        """The clients' term bases, by name."""
        return self._journal.termbases()

    def create_termbase(self, name: str) -> None:
        """Starts an empty term base, unless there is one of that name. A first decision also starts one."""
        Journal(self._workspace.folder, name or " ").add((), ENGLISH)

    def delete_termbase(self, name: str) -> None:
        """Deletes a client's decisions, in every language, with their history."""
        Journal(self._workspace.folder, name).delete()

    def require_termbase(self) -> None:
        """Raises `QueryError` if `termbase` names none that exists."""
        self._journal.require()

    # Files

    def import_file(
        self,
        path: str | Path,
        data: bytes | None = None,
        *,
        locales: Sequence[str] = (),
        source: str | None = None,
        statuses: Mapping[str, str] | None = None,
        overwrite: bool = False,
        encoding: str = "",
        by: str = "",
        dry_run: bool = False,
    ) -> ImportReport:
        """Takes the decisions in a term base, a word list or an edited export. With `data`, the path only names it.

        The language of `to` is read, or else all of `languages`, or the file's own if it has none of those. `locales`
        choose among a file's regions, such as "es-MX". `source` is the language of the first column where there is no
        header. `statuses` give the meaning of the file's own words for a status. With `overwrite`, a row that was
        imported before undoes later decisions. `by` counts where the file names nobody. A `dry_run` records nothing.

        A glossary's sheet goes to the term base that it was made for, which the report names.
        """
        from ....ingest.files.uploads import load

        options = replace(self._options(path, source, encoding), locales=locales, statuses=statuses or {})
        return import_into(self._journal, load(path, data), options, overwrite=overwrite, by=by, dry_run=dry_run)

    def imports(self) -> tuple[ImportRecord, ...]:
        """The imports that can be undone, the oldest first."""
        self.require_termbase()
        return self._journal.imports()

    def undo_import(self, number: int | None = None) -> ImportRecord:
        """Takes back all that an import changed, by default the latest. Decisions that were made since then stand."""
        if not (found := [each for each in self.imports() if number in (None, each.number)]):
            which = "no import" if number is None else f"no import {number}"
            whose = f"the term base {self.termbase!r}" if self.termbase else "the project's own decisions"
            raise QueryError(f"there is {which} to undo in {whose}")
        self._journal.undo(found[-1].number)
        return found[-1]

    def pairs_in(
        self, path: str | Path, data: bytes | None = None, *, source: str | None = None, encoding: str = ""
    ) -> FilePairs:
        """The pairs of any file that `import_file` reads, in its order and whatever their status. Nothing is stored."""
        from ....glossary.review.imports.formats import read_pairs
        from ....ingest.files.uploads import load

        return read_pairs(load(path, data), self._options(path, source, encoding))

    def export(self, format: str = "tbx", *, source: str = ENGLISH, inherited: bool = False, find: str = "") -> bytes:
        """The decisions as a term base in one of the export formats, with `source` as its first language.

        An English entry holds all its languages, unless there is a `to`. `inherited` is as in `decisions`. With `find`,
        only the entries in which some term contains that text, in any case, are written.
        """
        from ....glossary.exports.registry import export

        return export(self._exportable(source, inherited, find), format)

    def export_warnings(
        self, format: str = "tbx", *, source: str = ENGLISH, inherited: bool = False, find: str = ""
    ) -> list[str]:
        """What the user should know of the file that `export` gives."""
        from ....glossary.exports.registry import export_warnings

        return export_warnings(self._exportable(source, inherited, find), format)

    def _project_languages(self) -> tuple[str, ...]:
        settings = self._workspace.settings
        if settings.engine:
            return self._workspace.languages()
        return settings.langs or tuple(built_languages(self._workspace.folder))

    def _papers(self, lang: str) -> Workspace | None:
        """The workspace of a language that has an index."""
        is_built = self._workspace.settings.engine or lang in built_languages(self._workspace.folder)
        return self._workspace.using(to=lang) if is_built and lang in self._project_languages() else None

    def _direction(self, source: str) -> Direction:
        if (source := primary_language(source)) == ENGLISH:
            if not (languages := self.languages()):
                raise ProjectError("the project has no language besides English yet", cli_advice="name one with --to")
            return Direction.of(source, languages[0])
        if (to := self._workspace.to) not in (None, ENGLISH, source):
            raise QueryError(
                "a decision has English on one side",
                cli_advice=f"accept one English term's translation with --to {source} and with --to {to}: answers "
                "between the two obey both",
            )
        return Direction.of(source, _known(source))

    def _covered(self, source: str | None) -> tuple[str, ...]:
        """The languages besides English that an import or an export covers."""
        return self.languages() if source in (None, ENGLISH) else (self._direction(source or "").source.code,)

    def _is_narrowed(self, source: str | None) -> bool:
        return not {source, self._workspace.to} <= {None, ENGLISH}

    def _options(self, path: str | Path, source: str | None, encoding: str) -> ImportOptions:
        source = source and primary_language(source)
        languages, is_open = self._covered(source), not self._is_narrowed(source)
        return ImportOptions(str(path), languages, (), source, {}, encoding, self._count_english, is_open)

    def _read(self, direction: Direction, inherited: bool = False) -> Decisions:
        return self._journal.read(direction.languages[1].code, inherited=inherited)

    def _decide(
        self, term: str, translation: str, source: str, verdict: Verdict, note: str | None, by: str
    ) -> Decision:
        direction = self._direction(source)
        decision = Decision.of(term, translation, direction, verdict, note or "", by)
        return self._add(direction, self._noted(decision, direction, note))

    def _noted(self, decision: Decision, direction: Direction, note: str | None = None) -> Decision:
        """The decision with the pair's present note, unless one was given."""
        present = self._read(direction, inherited=True).on_pair(decision) if note is None else None
        return replace(decision, note=present.note) if present else decision

    def _add(self, direction: Direction, *decisions: Decision) -> Decision:
        self._journal.add(decisions, direction.languages[1].code)
        return self._read(direction).on_pair(decisions[-1]) or decisions[-1]

    def _is_slip(self, decision: Decision, direction: Direction) -> bool:
        """Whether a pair was accepted by hand, and no file and no paper has it: it may be a typing error."""
        own = self._read(direction)
        imported = (own.keys(each.decision) for each in self._journal.imported(own.lang))
        if decision.verdict is not Verdict.ACCEPTED or own.keys(decision) in imported:
            return False
        papers, pair = self._papers(own.lang), (decision.term(direction), decision.translation(direction))
        return not (papers and any(each.pairs for each in papers.translator.verify([pair], direction.source.code)))

    def _term_base(self, source: str, inherited: bool) -> TermBase:
        from ....glossary.review.term_base import of_decisions

        self.require_termbase()
        languages = self._covered(source)
        if inherited and not self._is_narrowed(source):
            languages = tuple(dict.fromkeys((*languages, *Journal(self._workspace.folder).languages())))
        read = {lang: self._journal.read(lang, inherited=inherited) for lang in languages}
        every = dict(sorted(read.items(), key=lambda each: not len(each[1])))  # A format for two takes the first.
        entries = imported_entries.current(self._journal.entries(inherited=inherited))
        if self._is_narrowed(source):
            entries = [_only(each, (ENGLISH, *languages)) for each in entries if each.pairs(languages[0])]
        return of_decisions(self.termbase or "Decisions of the project", every, source, entries)

    def _exportable(self, source: str, inherited: bool, find: str) -> TermBase:
        termbase = self._term_base(primary_language(source), inherited)
        found = (each for each in termbase.concepts if any(find.lower() in term.text.lower() for term in each.terms))
        termbase = replace(termbase, concepts=tuple(found))
        if not termbase.concepts or len(termbase.languages) < 2:  # The TBX schemas and DeepL allow no empty file.
            raise QueryError("there is no decision on a translation to export")
        return termbase

    def _count_english(self, texts: Sequence[str]) -> int:
        papers = next(filter(None, map(self._papers, self._project_languages())), None)
        keys = [analyzer(ENGLISH).key(text) for text in texts[:1000]]
        return len(papers.store.entries(ENGLISH, keys)) if papers else 0


def _known(lang: str) -> str:
    if not is_language(lang):
        raise QueryError(str(unknown_language(lang)))
    return lang


def _only(entry: Concept, languages: Sequence[str]) -> Concept:
    """The entry without its terms and fields in other languages."""
    terms = tuple(term for term in entry.terms if language_of(term.lang) in languages)
    fields = tuple(each for each in entry.fields if language_of(each.lang) in ("", *languages))
    return replace(entry, terms=terms, fields=fields)


def _again(decision: Decision, direction: Direction, verdict: Verdict, note: str = "", by: str = "") -> Decision:
    return Decision.of(decision.term(direction), decision.translation(direction), direction, verdict, note, by)
