"""Other ways to say a term, and the phrases inside it. The papers may translate those where they lack the term."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise

from ....language.analyzers import Analyzer
from ....store.protocol import Pair, Store
from ...terms import Direction, parts
from ..parsed_term import ParsedTerm
from .projection import project

_LONGEST = 5  # Words. A longer term has too many subterms to follow them through passages.
_PASSAGES = 4


@dataclass(frozen=True)
class RelatedTerms:
    """The translations of a term's subterms and paraphrases, by key, each with its share of the evidence."""

    listed_parts: dict[str, dict[str, float]]  # By keyword lists, of each word and phrase inside the term.
    aligned_parts: dict[str, dict[str, float]]  # By passages, of each phrase inside it that is in some.
    paraphrased: dict[str, float]  # By both, of other ways to say it.


def find_related(
    store: Store, direction: Direction, parsed_terms: Sequence[ParsedTerm], rare: set[str]
) -> list[RelatedTerms]:
    """The related terms of each. Only those of `rare` keys are worth following through passages."""
    source, rare = direction.source, {key for key in rare if key.count(" ") < _LONGEST}
    inner = {parsed.key: parts(parsed.key, source) for parsed in parsed_terms}
    phrases = {key: [part for part in inner[key] if " " in part] for key in rare}
    others = {key: paraphrases(key, source) for key in rare}
    aligned = _aligned(store, direction, chain(*others.values(), *phrases.values()))
    pairs = pairs_by_key(store, source.code, chain(*others.values(), *inner.values()))

    def related(parsed: ParsedTerm) -> RelatedTerms:
        def listed(key: str) -> dict[str, float]:
            visible = parsed.term.visible(pairs[key])
            return _summed((pair.keys[1 - direction.side], pair.confidence / (len(visible) + 0.5)) for pair in visible)

        shares = [found for other in others.get(parsed.key, ()) for found in (aligned[other], listed(other))]
        return RelatedTerms(
            {part: listed(part) for part in inner[parsed.key]},
            {phrase: aligned[phrase] for phrase in phrases.get(parsed.key, ()) if aligned[phrase]},
            _summed(item for found in shares for item in found.items()),
        )

    return list(map(related, parsed_terms))


def paraphrases(key: str, lang: Analyzer) -> list[str]:
    """A key's paraphrases: "corpus building" for "building of corpus" and back, or "multiword" for "multi word"."""
    return sorted(set(_paraphrases(key.split(), lang)) - {key})


def pairs_by_key(store: Store, lang: str, keys: Iterable[str]) -> dict[str, list[Pair]]:
    """The keyword pairs of each of these keys."""
    wanted = sorted(set(keys))
    return dict(zip(wanted, store.pairs(lang, wanted), strict=True))


def _paraphrases(words: list[str], lang: Analyzer) -> Iterator[str]:
    joints = [i for i, word in enumerate(words) if word in lang.function_keys]
    if len(joints) == 1 and 0 < (i := joints[0]) < len(words) - 1 and words[i] not in lang.conjunctions:
        yield " ".join(words[:i] + words[i + 1 :] if lang.head_first else words[i + 1 :] + words[:i])
    for i in () if joints else range(1, len(words)):
        head, modifier = (words[:i], words[i:]) if lang.head_first else (words[i:], words[:i])
        yield " ".join([*head, lang.genitive, *modifier])
    for i, (first, second) in enumerate(pairwise(words)):
        yield " ".join([*words[:i], first + second, *words[i + 2 :]])


def _aligned(store: Store, direction: Direction, keys: Iterable[str]) -> dict[str, dict[str, float]]:
    """The projections of each key in its aligned passages, each with its share of them."""
    wanted = sorted(set(keys))
    return {
        key: _summed(
            (span.key, span.fit / (len(found) + 0.5)) for spans in project(found, key, direction) for span in spans[:1]
        )
        for key, found in zip(wanted, store.passages(direction.source.code, wanted, _PASSAGES), strict=True)
    }


def _summed(shares: Iterable[tuple[str, float]]) -> dict[str, float]:
    sums: dict[str, float] = defaultdict(float)
    for key, share in shares:
        sums[key] += share
    return sums
