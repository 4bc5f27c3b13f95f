"""A copy of an XLIFF file, with a note on the unit of each finding."""

from collections import defaultdict
from collections.abc import Iterable

from ....core.errors import InputError
from ....ingest.files.file import File
from ....ingest.readers.memories.xliff import XliffSegment, segments
from ....ingest.readers.memories.xliff_notes import annotated
from ..findings import DraftFinding
from .remarks import AUTHOR, letters_of, remark_lines


def with_notes(data: bytes, findings: Iterable[DraftFinding]) -> bytes:
    """The checked XLIFF file with a note for each finding, in place of the notes of an earlier check."""
    by_id: dict[str, list[XliffSegment]] = defaultdict(list)
    for segment in segments(File.of(data, "")):
        by_id[segment.id].append(segment)
    notes: dict[int, list[str]] = defaultdict(list)
    for finding in findings:
        if finding.segment not in by_id:
            raise InputError(f"the file has no XLIFF unit {finding.segment!r}, so it is not the one that was checked")
        for unit in _units(finding, by_id[finding.segment]):
            notes[unit].append("\n".join(remark_lines(finding)))
    return annotated(data, {unit: list(dict.fromkeys(texts)) for unit, texts in notes.items()}, AUTHOR)


def _units(finding: DraftFinding, candidates: list[XliffSegment]) -> set[int]:
    """Of the units that share an id, as those of several `<file>`s do, the ones with the finding's sentences."""
    if candidates[0].unit == candidates[-1].unit:
        return {candidates[0].unit}
    sentences = [letters_of(snippet.text) for snippet in (finding.source, finding.target)]
    units = {
        segment.unit
        for segment in candidates
        if all(any(sentence in letters_of(text) for _, text in segment.sides) for sentence in sentences)
    }
    return units or {candidates[0].unit}
