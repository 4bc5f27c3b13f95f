"""The stage that adds up the batches' entries, and those of the layers below, one range of numbers at a time."""

import numpy as np
from numpy.typing import NDArray

from ...core.arrays import Ints, Mask, Ragged, Strings, best_of, distinct, offsets_of, pack
from ...core.columns import stack, take
from ...core.hashing import Lookup, grouped
from ...store.schema.lexicon import MIN_COUNT, Entries, LexiconPart, locate
from ..job import Job
from .phrases import first_new_number
from .surface_forms import heaviest
from .usage_features import merged_usage


def merge_entries(job: Job, side: int, numbers: tuple[int, int]) -> tuple[int, int] | None:
    """Writes one lexicon part, unless it is empty. Returns how many entries it adds, and how many seen twice."""
    parts, signs = [], [batch.sign for batch in job.batches]
    for batch in job.batches:
        own = job.read(Entries, f"entries.{side}.{batch}")
        parts.append(take(own, slice(*own.numbers.searchsorted(np.array(numbers, np.int32)))))
    if not len(present := distinct(np.concatenate([part.numbers for part in parts]))):
        return None
    index = job.index()
    earlier = [take(table, rows) for table, _, rows in locate(index.lexicons[side] if index else (), present)]
    sign = np.repeat([1] * len(earlier) + signs, [len(part.numbers) for part in (*earlier, *parts)])
    every = stack([*earlier, *parts])
    del parts
    merged = _merged(every, sign, job.tombstones)
    job.write(f"lexicon.{side}.{numbers[0]}", _indexed(merged, merged.numbers >= first_new_number(job, side)))
    live, repeated = _sizes(merged) - sum(map(_sizes, earlier))
    return int(live), int(repeated)


def _merged(rows: Entries, sign: Ints, tombstones: Ints) -> Entries:
    """Sums the rows of each entry. Columns that cannot be summed, such as endings, come from its commonest row."""
    firsts, entry = grouped(rows.numbers)
    total = len(firsts)

    def summed(values: Ints) -> Ints:
        return np.maximum(np.bincount(entry, values * sign, total), 0).astype(np.int32)

    counts, leaders = summed(rows.counts), best_of(entry, np.where(sign > 0, rows.counts, -1))
    forms, form_hashes, form_weights = _merged_forms(rows, entry, sign)
    usage, neighbours = merged_usage(rows, entry, sign, leaders, counts)
    listed = ~np.isin(rows.listed_in.values, tombstones)
    return Entries(
        numbers=rows.numbers[firsts],
        hashes=rows.hashes[firsts],
        keys=take(rows.keys, firsts),
        forms=forms,
        form_hashes=form_hashes,
        form_weights=form_weights,
        counts=counts,
        papers=summed(rows.papers),
        used_in=summed(rows.used_in),
        listed_in=Ragged.grouping(entry[rows.listed_in.owners()[listed]], rows.listed_in.values[listed], total),
        usage=usage,
        neighbours=neighbours,
        words=take(rows.words, firsts),
    )


def _merged_forms(rows: Entries, entry: Ints, sign: Ints) -> tuple[Strings, NDArray[np.uint32], NDArray[np.float32]]:
    row, column = np.nonzero(rows.form_weights)
    written = Strings(np.append(0, np.flatnonzero(rows.forms.data == ord("\t")) + 1), rows.forms.data)
    firsts, form = grouped(pack(entry[row], rows.form_hashes[row, column]))
    sums = np.bincount(form, rows.form_weights[row, column] * sign[row]).astype(np.float32)
    chosen, hashes, weights = heaviest(entry[row[firsts]], rows.form_hashes[row[firsts], column[firsts]], sums)
    forms = take(written, firsts[chosen])
    return Strings(forms.offsets[offsets_of(np.count_nonzero(weights, axis=1))], forms.data), hashes, weights


def _indexed(entries: Entries, is_new: Mask) -> LexiconPart:
    owners = entries.words.owners()
    hashes, owners = entries.words.values[is_new[owners]], owners[is_new[owners]]
    firsts, words = grouped(hashes)
    by_word = Ragged.grouping(words, owners, len(firsts))
    return LexiconPart(
        entries, Lookup.of(entries.hashes), hashes[firsts], by_word, entries.words.lengths().astype(np.int8)
    )


def _sizes(entries: Entries) -> Ints:
    return np.array([np.count_nonzero(entries.is_live), np.count_nonzero(entries.counts >= MIN_COUNT)])
