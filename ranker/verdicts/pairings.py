"""Counts the papers that put a term opposite each translation, in keyword lists and in aligned passages."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from msgspec import Struct, structs

from ...language import inflection
from ...language.analyzers import BREAK, Analyzer
from ...store.protocol import Entry, Pair, Passage, Store
from ..alignments import AlignedTerm, aligned_terms
from ..learned.surface_forms import lowered
from ..terms import Direction, contains

ESTABLISHED = 2  # Papers from which a pairing is more than one author's slip.

_LINKED = 0.3  # The weight from which two words of a passage count as aligned.
_SURE = 0.5  # The confidence from which two keywords count as a pair.
_GAP = 3  # Aligned words that are further apart than this belong to different phrases.
_WORDS_PER_GAP = 3  # One word in so many of a term may be aligned with nothing.
_USUALLY = 3  # Sightings from which a shorter translation is no omission.
_OCCURRENCES = 3  # Of the term, that are followed in one passage.
_REMEMBERED = 5000  # Terms.


class Sighting(Struct, frozen=True):
    """One occurrence of a term in a paper, and what stands opposite it."""

    paper: int
    key: str  # The translation, or "" if the alignment shows none for the whole term.
    around: str = ""  # The aligned words and their neighbours, as `Analyzer.units`. Empty once `key` is settled.
    unclaimed: str = ""  # The same, with a break in place of each word that is aligned with something else.
    short: str = ""  # If only a part of the term is aligned, and no word is left for the rest: that part's translation.


class Pairing(Struct, frozen=True):
    """A translation, and the papers that pair it with a term."""

    key: str
    papers: frozenset[int]
    listed: frozenset[int]  # Those that do so in their keyword lists.
    forms: tuple[str, ...]  # As the papers write it, the commonest first. Empty if only one passage has it.

    def written(self, like: str, direction: Direction) -> str:
        """Its commonest form that has the number of a term, or else its commonest."""
        plural = inflection.is_plural(like, direction.source)
        return next((f for f in self.forms if inflection.is_plural(f, direction.target) == plural), self.forms[0])


@dataclass(frozen=True)
class Pairings:
    """All the translations that the papers pair with one term, by `spelling`, the commonest first."""

    by_spelling: dict[str, Pairing]
    papers: int  # That pair the term with any translation.
    unclear: tuple[Sighting, ...]  # Those whose translation is not `ESTABLISHED`.

    def has(self, key: str) -> bool:
        """Whether any paper may pair the term with this translation."""
        return spelling(key) in self.by_spelling or any(spelling(key) in spelling(s.unclaimed) for s in self.unclear)

    def near(self, units: str) -> frozenset[int]:
        """The papers that have this phrase about where the term's translation should be, and no established one."""
        return frozenset(each.paper for each in self.unclear if contains(each.unclaimed, units))


def spelling(key: str) -> str:
    """A key without its spaces, so that "auto-estima" is "autoestima", and Chinese may be segmented in any way."""
    return key.replace(" ", "")


class PairingFinder:
    """Finds pairings in one direction, from all keyword lists and up to `passages` passages of a term. It caches."""

    def __init__(self, store: Store, direction: Direction, passages: int) -> None:
        self._store, self._direction, self._passages = store, direction, passages
        self._cache: dict[str, Pairings] = {}

    def __call__(self, keys: Iterable[str]) -> dict[str, Pairings]:
        """The pairings of each term, by its key."""
        if len(cache := self._cache) > _REMEMBERED:
            cache = self._cache = {}
        wanted = set(keys)
        if new := sorted(key for key in wanted if key and key not in cache):
            cache.update(zip(new, self._find(new), strict=True))
        return {key: cache[key] if key else Pairings({}, 0, ()) for key in wanted}

    def _find(self, keys: Sequence[str]) -> list[Pairings]:
        store, direction, source = self._store, self._direction, self._direction.source.code
        store.prefetch(source, keys, self._passages)
        listed = [[pair for pair in pairs if pair.confidence >= _SURE] for pairs in store.pairs(source, keys)]
        aligned = [
            _resolved(_shortened(list(_sightings(passages, key, direction))), pairs, direction)
            for key, pairs, passages in zip(keys, listed, store.passages(source, keys, self._passages), strict=True)
        ]
        translations = {pair.keys[1 - direction.side] for pairs in listed for pair in pairs}
        translations.update(each.key for sightings in aligned for each in sightings if each.key)
        entries = store.entries(direction.target.code, sorted(translations))
        return [_counted(*found, entries, direction) for found in zip(listed, aligned, strict=True)]


def _shortened(sightings: Sequence[Sighting]) -> list[Sighting]:
    """Takes a translation with fewer words, as "compuerta" is for "sluice gate", if most sightings have it."""
    for key, count in Counter(each.short for each in sightings if each.short).most_common(1):
        if count >= _USUALLY and 2 * count > len(sightings):
            return [structs.replace(each, key=key) if each.short == key else each for each in sightings]
    return list(sightings)


def _resolved(sightings: Sequence[Sighting], pairs: Sequence[Pair], direction: Direction) -> list[Sighting]:
    """Moves a sighting to the longest rival that surrounds it, as from "acoso" to "acoso escolar".

    A rival is a translation that is listed as a keyword, or aligned in `ESTABLISHED` papers. Where its further words
    translate the term's neighbours ("school bullying"), the sighting counts for neither.
    """
    units, papers = direction.target.units, defaultdict(set)
    for each in sightings:
        papers[each.key].add(each.paper)
    aligned = (key for key in papers if key and len(papers[key]) >= ESTABLISHED)
    rivals = {key: units(key) for key in (*aligned, *(pair.keys[1 - direction.side] for pair in pairs))}
    holding = {key: [each for each in rivals if key and contains(rivals[each], units(key))] for key in papers}

    def resolved(sighting: Sighting) -> Sighting:
        around = [key for key in holding[sighting.key] if contains(sighting.around, rivals[key])]
        if not around:
            return sighting
        longest = max(around, key=len)
        return Sighting(sighting.paper, longest if contains(sighting.unclaimed, rivals[longest]) else "")

    return list(map(resolved, sightings))


def _counted(
    pairs: Sequence[Pair], sightings: Sequence[Sighting], entries: Mapping[str, Entry], direction: Direction
) -> Pairings:
    side = 1 - direction.side
    keywords = {pair.keys[side]: (lowered(pair.forms[side]),) for pair in pairs}
    votes: dict[str, list[tuple[int, str]]] = defaultdict(list)
    listed: dict[str, list[int]] = defaultdict(list)
    for pair in pairs:
        votes[spelling(pair.keys[side])].append((pair.paper, pair.keys[side]))
        listed[spelling(pair.keys[side])].append(pair.paper)
    for sighting in sightings:
        if sighting.key:
            votes[spelling(sighting.key)].append((sighting.paper, sighting.key))
    found = []
    for own, cast in votes.items():
        voters, keys = zip(*cast, strict=True)
        key = max(dict.fromkeys(keys), key=keys.count)
        forms = entries[key].forms if key in entries else keywords.get(key, ())
        found.append(Pairing(key, frozenset(voters), frozenset(listed[own]), forms))
    found.sort(key=lambda each: (-len(each.papers), -len(each.listed), each.key))
    papers = len({paper for each in found for paper in each.papers})
    return Pairings({spelling(each.key): each for each in found}, papers, tuple(s for s in sightings if s.around))


def _sightings(passages: Sequence[Passage], key: str, direction: Direction) -> Iterator[Sighting]:
    """The sightings of a term in its passages, by the links of at least `_LINKED`."""
    content = {i for i, word in enumerate(key.split(" ")) if word not in direction.source.stop_keys}
    for term in aligned_terms(passages, key, direction.side, _OCCURRENCES):
        if own := sorted([(place, word) for word, place, weight in term.links if weight >= _LINKED]):
            yield _extracted(term, own, content, direction.target)


def _extracted(term: AlignedTerm, own: list[tuple[int, int]], content: set[int], target: Analyzer) -> Sighting:
    """Phrase extraction: the shortest run of words that holds the links of the term, and none of another word.

    Each of the term's `own` links is a position and a place in the term. `content` has the places of its content words.
    """
    words, run = term.words, max(_runs(own, term.words), key=len)
    first, last, in_run = run[0][0], run[-1][0], {word for _, word in run}
    claimed = set(term.all_targets[term.all_weights >= _LINKED].tolist()).difference([place for place, _ in run])
    unlinked, is_unbroken = content.difference([word for _, word in own]), claimed.isdisjoint(range(first, last))
    is_whole = is_unbroken and content - in_run == unlinked and len(unlinked) <= len(content) // _WORDS_PER_GAP
    beside = (place for place in (first - 1, last + 1) if 0 <= place < len(words) and place not in claimed)
    is_short = (
        is_unbroken
        and not is_whole
        and len(run) == len(own)
        and all(words[place] == BREAK or words[place] in target.function_keys for place in beside)
    )
    phrase = _phrase(words[first : last + 1], target) if is_whole or is_short else ""
    window = range(max(first - _GAP, 0), min(last + _GAP + 1, len(words)))
    return Sighting(
        term.passage.paper,
        phrase if is_whole else "",
        target.units(" ".join(words[window.start : window.stop])),
        target.units(" ".join([BREAK if place in claimed else words[place] for place in window])),
        phrase if is_short else "",
    )


def _runs(links: list[tuple[int, int]], words: list[str]) -> Iterator[list[tuple[int, int]]]:
    """Splits links, sorted by their target position, at each punctuation mark and each gap."""
    run = links[:1]
    for link in links[1:]:
        if link[0] - run[-1][0] > _GAP or BREAK in words[run[-1][0] : link[0]]:
            yield run
            run = []
        run.append(link)
    yield run


def _phrase(words: list[str], lang: Analyzer) -> str:
    """The key of a run of words, or "" if it ends in a negation, or repeats a word as two merged occurrences do."""
    content = lang.content_words(" ".join(words))
    return " ".join(words) if len(set(content)) == len(content) and words[-1] not in lang.negation_keys else ""
