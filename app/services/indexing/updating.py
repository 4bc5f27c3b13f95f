"""Keeping a project's indices in step with its library."""

import math
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path

from ....core.errors import InputError, Problem, ProjectError
from ....core.memory import collector_paused
from ....core.settings import Settings
from ....core.tasks import Pool
from ....indexer.workers import Resources
from ....ingest.library.database import Changes, Library
from ....ingest.library.dictionary import Dictionary
from ....ingest.library.record import Record
from ....language.detection import likelihoods
from ....store.embedded import files
from ....store.protocol import Summary
from ..folder.engine_owner import with_own_prefix
from ..folder.fingerprints import fingerprint
from ..folder.project_language import OtherLanguage, chosen, languages_of, library_papers, other_languages, settled
from ..folder.settings_file import load_settings, save_settings, with_engine
from ..folder.stores import built_languages, index_folder, keys_folder, open_local, open_store, publish, tidy
from . import recovery
from .status import IndexReport, untranslated


@dataclass(frozen=True)
class Additions:
    """Files to read. `encoding` is that of the text files that are not in Unicode."""

    papers: Sequence[Path] = ()
    dictionaries: Sequence[Path] = ()
    encoding: str = ""
    pairs: Sequence[tuple[Path, Path]] = ()  # Documents with their translations.


@dataclass(frozen=True)
class Choices:
    """Options of `index` that the project remembers. None keeps the remembered value, and "" forgets it."""

    lang: str | Sequence[str] | None = None
    engine: str | None = None
    shards: int | None = None
    replicas: int | None = None
    encoder: str | None = None


def index(
    folder: Path,
    additions: Additions,
    choices: Choices,
    resources: Resources,
    *,
    rebuild: bool = False,
    recover: bool = False,
) -> IndexReport:
    """Runs `update` under the project's lock, with the choices applied to its settings."""
    known = chosen(load_settings(folder), choices.lang)  # Refuses before anything is written.
    replaces = rebuild and bool(additions.papers or additions.pairs or known.engine)
    with recovery.exclusively(folder, may_be_lost=recover or replaces) as library:
        settings = chosen(load_settings(folder), choices.lang)
        settings = with_engine(settings, folder, choices.engine, choices.shards, choices.replicas)
        if choices.encoder is not None:
            settings = replace(settings, encoder=choices.encoder or None)
        if recover:
            recovery.recover(folder, library)
        return update(folder, library, settings, additions, resources, rebuild=rebuild)


def update(
    folder: Path,
    library: Library,
    settings: Settings,
    additions: Additions | None = None,
    resources: Resources | None = None,
    *,
    rebuild: bool = False,
) -> IndexReport:
    """Adds the files to the library, and brings the index of each language up to date."""
    additions, resources = additions or Additions(), resources or Resources()
    changes = _add_papers(library, additions, partial(resources.pool, folder), tally := _Tally())
    problems, summaries, built = list(changes.problems), [], False
    try:
        known = None if settings.langs else _summary(folder, settings, None)
        if known or built_languages(folder) or not library.is_empty or additions.dictionaries:
            settings = settled(settings, library_papers(library), known.lang if known else _only_language(library))
            with collector_paused():
                problems += _add_dictionaries(library, additions, settings.langs)
        if built_languages(folder) or not library.is_empty:
            settings = with_own_prefix(settings, folder)
            for lang in settings.langs:
                built |= _update_index(folder, library, settings, lang, resources, rebuild)
                summaries.append(open_store(folder, settings, lang).summary)
    except ProjectError as error:  # Files that could not be read may be the cause, so they are still named.
        causes = [*(problem.brief for problem in problems), error.brief]
        raise ProjectError("\n".join(causes), cli_advice=error.cli_advice) from error
    save_settings(folder, settings)
    if summaries:
        tidy(folder, settings)
    library.set_removals(())
    return IndexReport(
        len(tally.files),
        changes.added,
        changes.changed,
        changes.unchanged,
        tuple(dict.fromkeys(problems)),
        built,
        next(iter(summaries), None),
        tuple(summaries[1:]),
        tally.other_languages(settings.langs) or (untranslated(summaries[0], settings.langs) if summaries else ()),
    )


class _Tally:
    """The files and languages of the papers that were read."""

    def __init__(self) -> None:
        self.files: set[str] = set()
        self._papers = Counter[frozenset[str]]()

    def count(self, item: Record | Problem) -> Record | Problem:
        if isinstance(item, Record):
            self.files.add(item.file)
            self._papers[frozenset(languages_of(item.paper))] += 1
        return item

    def other_languages(self, langs: Sequence[str]) -> tuple[OtherLanguage, ...]:
        """The main languages of the papers that have none of the project's."""
        counts = Counter(code for own in self._papers.elements() if own.isdisjoint(langs) for code in sorted(own))
        return tuple(other_languages(counts, self._papers.total(), langs))


def _only_language(library: Library) -> str | None:
    """The language of the dictionaries, if the library has no papers yet."""
    return None if library.files() else next((each.lang for each in library.held_dictionaries()), None)


def _update_index(
    folder: Path,
    library: Library,
    settings: Settings,
    lang: str,
    resources: Resources,
    rebuild: bool,
) -> bool:
    """Builds and publishes one language's index where it is out of date. Returns whether it was."""
    wanted = fingerprint(library, settings, lang)
    manifest, is_fresh = (None, False) if rebuild else _local(folder, settings, lang, wanted)
    published = _summary(folder, settings, lang) if settings.engine else None  # Fails now if the engine is away.
    if not is_fresh:
        from .building import build

        if not manifest and lang == settings.lang:  # Another release may have made the keys another way.
            shutil.rmtree(keys_folder(folder), ignore_errors=True)
        build(folder, library, settings, lang, resources, manifest)
    elif not settings.engine or (published and published.fingerprint == wanted):
        return False
    publish(folder, settings, lang)
    return True


def _local(folder: Path, settings: Settings, lang: str, wanted: str) -> tuple[files.Manifest | None, bool]:
    """The manifest of the index in the folder, if that can be used, and whether it has the wanted fingerprint."""
    place = index_folder(folder, lang)
    try:
        if (store := open_local(folder, settings, lang)) and (manifest := files.current(place)):
            is_fresh = store.summary.fingerprint == wanted
            files.verify(place, manifest, thorough=is_fresh)  # "Up to date" is a promise about every byte.
            return manifest, is_fresh
    except files.DamagedIndexError as error:
        print(f"Notice: {error}. Building it again from the library ...", file=sys.stderr)
    except ProjectError:  # Of another format. It is built anew.
        pass
    return None, False


def _summary(folder: Path, settings: Settings, lang: str | None) -> Summary | None:
    try:
        return open_store(folder, settings, lang).summary
    except ProjectError:
        return None


def _add_papers(library: Library, additions: Additions, pool: Pool, tally: _Tally) -> Changes:
    if not additions.papers and not additions.pairs:
        return Changes()
    from ....ingest.library.additions import add_papers
    from ....ingest.readers.pipeline import read

    items = read(additions.papers, additions.encoding, pool)
    if additions.pairs:
        from .document_pairs import read_pair

        items = chain(items, *(read_pair(*pair) for pair in additions.pairs))
    return add_papers(library, map(tally.count, items))


def _add_dictionaries(library: Library, additions: Additions, langs: Sequence[str]) -> Iterator[Problem]:
    """Adds each dictionary file for those of the languages that it has entries in."""
    if not additions.dictionaries:
        return
    from ....ingest.dictionaries.registry import read_dictionary
    from ....ingest.library.additions import add_dictionary

    for path in additions.dictionaries:
        found, errors = [], []
        for lang in langs:
            try:
                found.append(read_dictionary(path, lang, additions.encoding))
            except InputError as error:
                errors.append(error.problem)
        if not found:
            yield errors[0]
        for dictionary, problems in _by_language(found):
            yield from (*problems, *add_dictionary(library, dictionary, str(path.resolve())).problems)


def _by_language(found: Sequence[tuple[Dictionary, list[Problem]]]) -> list[tuple[Dictionary, list[Problem]]]:
    """The dictionaries to keep, of one file's readings in several languages.

    A term base gives different entries for each. A list that names no language gives the same, and its words decide.
    """
    if len(found) < 2:
        return list(found)
    if found[0][0].entries != found[1][0].entries:
        return [(replace(each, name=f"{each.name} ({each.lang})"), problems) for each, problems in found]
    entries = found[0][0].entries
    scores = likelihoods(" ".join(foreign for _, foreign in entries[:: len(entries) // 500 + 1]))
    return [max(found, key=lambda reading: scores.get(reading[0].lang, -math.inf))]
