"""Adding to a library. What is added replaces its own earlier version, and nothing else that shares its name or id.

Databases give every export the same name and number their rows from 1, so only the content can tell the two apart.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count

from ...core.errors import Problem
from ...language.analyzers import ENGLISH
from ..files.uploads import place_of
from .database import Changes, Library
from .dictionary import Dictionary
from .identity import has_made_id, is_row_number, made_id
from .merging import merge, redirected
from .record import Key, Record
from .spool import Spool
from .units import Unit, Units
from .versions import are_versions, revised


def add_papers(library: Library, items: Iterable[Record | Problem]) -> Changes:
    """Stores the records in one transaction. The problems of reading them are passed on."""
    with Spool(library.path.parent) as spool:  # Files are read first, so that the library is locked only briefly.
        problems = _spool(library, items, spool)
        faulty = {problem.file for problem in problems if not problem.warning}
        changes, replaced, added = Changes(), 0, defaultdict(list)
        with library.transaction():
            for old, file in _memory_namesakes(library, spool):
                replaced += _retire_memory(library, spool, old, file, problems, is_whole=file not in faulty)
            for key in spool:
                changes += (change := library.put(record := spool[key]))
                if change.added and not record.is_memory:
                    added[record.file, record.format].append(key)
            for (file, format_name), keys in added.items():
                replaced += _retire_papers(library, spool, file, format_name, keys)
    replaced = min(replaced, changes.added)
    return changes + Changes(added=-replaced, changed=replaced, problems=tuple(problems))


def add_dictionary(library: Library, dictionary: Dictionary, file: str = "") -> Changes:
    """Stores a dictionary in place of its earlier version. Beside a different one of its name, it gets a number."""
    with library.transaction():
        for name in chain([dictionary.name], (f"{dictionary.name} ({number})" for number in count(2))):
            named = replace(dictionary, name=name)
            if not (held := library.dictionary(name)):
                break
            old, old_file = held
            in_place = not old_file or place_of(old_file) == place_of(file)
            is_longer = old.lang == named.lang and set(old.entries) <= set(named.entries)
            if is_longer or (in_place and Units(_entries(dictionary)).revise(_entries(old))):
                library.put_dictionary(named, file)
                return Changes(unchanged=1) if old == named else Changes(changed=1)
        library.put_dictionary(named, file)
    message = f"the project has a different dictionary of this name, so this one is kept as {name!r}"
    return Changes(added=1, problems=() if named == dictionary else (Problem(file or name, message, warning=True),))


def _entries(dictionary: Dictionary) -> Iterator[Unit]:
    return ({ENGLISH: english, dictionary.lang: foreign} for english, foreign in dictionary.entries)


def _spool(library: Library, items: Iterable[Record | Problem], spool: Spool) -> list[Problem]:
    """Keeps one record for each id and format. A paper whose id is another paper's gets a made id."""
    problems: list[Problem] = []
    renamed: dict[str, dict[str, str]] = defaultdict(dict)  # By file, then by the id that the file gave.
    held = None if library.is_empty else library  # Spares a first build a query for each paper.
    for item in items:
        if isinstance(item, Problem):
            problems.append(item)
            continue
        record = item
        if _has_taken_id(held, spool, item):
            record = replace(item, paper=replace(item.paper, id=made_id(item.paper)))
            renamed[item.file][item.paper.id] = record.paper.id
            if len(renamed[item.file]) == 1 and not is_row_number(item):
                message = f"other papers have some of its ids, such as {item.paper.id!r}, so its own get new ones"
                problems.append(Problem(item.file, message, warning=True))
        problems += _keep(spool, record)
    for key in spool if renamed else ():
        if ids := renamed.get((record := spool[key]).file):
            spool[key] = replace(record, paper=redirected(record.paper, ids))
    return problems


def _has_taken_id(library: Library | None, spool: Spool, record: Record) -> bool:
    """Whether a different paper has the record's id. Within one file an id is trusted, unless it numbers a row."""
    if record.is_memory or has_made_id(record.paper):
        return False
    if record.key in spool:
        holder, trusted = spool[record.key], True
    elif library and (held := library.find(*record.key)):
        holder, trusted = held, not is_row_number(record)
    else:
        return False
    if holder.paper == record.paper or (trusted and holder.file == record.file):
        return False
    return not are_versions(holder.paper, record.paper)


def _keep(spool: Spool, record: Record) -> Iterator[Problem]:
    """Two versions of a paper are merged. Of two different papers with one id, the first stays."""
    if record.key not in spool:
        spool[record.key] = record
    elif (first := spool[record.key]).paper == record.paper:
        return
    elif are_versions(first.paper, record.paper):
        spool[record.key] = replace(first, paper=merge([first, record])[0])
        if record.paper.id != record.paper.doi:  # Two exports that overlap are no cause for alarm.
            message = f"another version of the paper {record.paper.id!r} is in {first.file}; the two are merged"
            yield Problem(record.file, message, warning=True)
    else:
        message = (
            f"“{record.paper.heading}” is left out, since its id {record.paper.id!r} is also that of "
            f"“{first.paper.heading}” in {first.file}; give each paper its own id"
        )
        yield Problem(record.file, message)


def _retire_papers(library: Library, spool: Spool, file: str, format_name: str, added: Iterable[Key]) -> int:
    """Removes a file's papers whose made id an edit has changed. Returns how many."""
    keys = [key for key in library.made_keys(file, format_name) if key not in spool]
    if not (gone := [old.paper for key in keys if (old := library.find(*key))]):
        return 0
    edited = list(revised(gone, [spool[key].paper for key in added]))
    library.remove(Record(old, file, format_name) for old in edited)
    return len(edited)


def _memory_namesakes(library: Library, spool: Spool) -> list[tuple[str, str]]:
    """Each held memory with the new one that is in its place, and so may be its revision."""
    held = defaultdict(set)
    for each in library.files() if spool.memories else ():
        if each.segments:
            held[place_of(each.file)].add(each.file)
    return [(old, file) for file in spool.memories for old in sorted(held[place_of(file)])]


def _retire_memory(
    library: Library, spool: Spool, old: str, file: str, problems: list[Problem], *, is_whole: bool
) -> int:
    """Removes the pieces of the memory `old` that `file` replaces. Returns how many have changed.

    A file that could not be read whole replaces only the pieces of which it has every unit.
    """

    def pieces() -> Iterator[Record]:
        return (record for record in library.records_of(old) if record.is_memory)

    units = Units(unit for key in spool.memories[file] for unit in spool[key].paper.segments)
    outdated = (piece for piece in pieces() if piece.key not in spool)
    if not is_whole:
        return library.remove(piece for piece in outdated if all(map(units.keep, piece.paper.segments)))
    if units.revise((unit for piece in pieces() for unit in piece.paper.segments), may_be_pruned=old == file):
        return library.remove(outdated)
    if old == file:  # Under one path, the two would be replaced together by the next correction.
        taken = {each.file for each in library.files()}
        library.move(file, name := next(name for n in count(1) if (name := f"{file} (earlier {n})") not in taken))
        message = f"this is not the memory that was indexed from here before, which is kept as {name!r}"
        problems.append(Problem(file, message, warning=True))
    return 0
