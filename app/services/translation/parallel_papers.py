"""Direct evidence between two languages other than English, for which no aligner is trained."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ....core.arrays import Floats
from ....core.fields import Document, field_name
from ....indexer.alignment.keyword_pairs import pairing_chances
from ....language.analyzers import Analyzer, Role
from ....language.cognates import likeness
from ....ranker.evidence.snippets import find_marks, find_snippet
from ....ranker.learned.surface_forms import lowered
from ....ranker.results import Evidence
from ....ranker.terms import Direction
from ....ranker.verdicts.teams import authors_of
from ....store.protocol import Byline, PaperSearch, Store
from ....store.query import anywhere

_PROSE = ("title", "abstract", "segments")
_PAPERS = 300  # That hold the term, among which those with both languages are sought.
_TEXTS = 12
_LIST_WEIGHT = 2.0
_TEXT_WEIGHT = 0.5
_UNAIDED = 0.5  # The most that spelling or co-occurrence can say for a phrase, against a prior of up to 1.
_WEAKEST = 0.1


@dataclass(frozen=True)
class Vote:
    """One keyword list's or one text's translation of the term."""

    key: str
    form: str
    weight: float
    is_listed: bool
    evidence: Evidence
    authors: frozenset[str]


def votes(term: str, prior: Mapping[str, float], direction: Direction, sources: Store, targets: Store) -> list[Vote]:
    """The votes of the papers that hold the term. `prior` has the chances of translations, by key."""
    if not (key := direction.source.key(term)):
        return []
    (hits,) = sources.search([PaperSearch(anywhere(direction.sources("keywords", *_PROSE), key), _PAPERS)])
    documents = sources.documents(hits.papers)
    found = [*_from_lists(key, documents, prior, direction), *_from_texts(key, documents, prior, direction, targets)]
    cast = []
    for document, resource, form, weight in found:
        paper, chosen = document.paper, direction.target.key(form)
        asked = find_snippet(document, field_name(resource, direction.source.code), [key])
        if answered := find_snippet(document, field_name(resource, direction.target.code), [chosen]):
            evidence = Evidence(paper.id, paper.heading, paper.year, paper.source, paper.link, asked, answered)
            authors = authors_of(Byline.of(paper, document.number))
            cast.append(Vote(chosen, lowered(form), weight, resource == "keywords", evidence, authors))
    return cast


def _from_lists(
    key: str, documents: Sequence[Document], prior: Mapping[str, float], direction: Direction
) -> Iterator[tuple[Document, str, str, float]]:
    """The keyword that each pair of lists pairs with the term, by order, spelling and the prior."""
    for document in documents:
        own, other = (document.paper.keywords.get(lang.code, ()) for lang in (direction.source, direction.target))
        keys = list(map(direction.source.key, own))
        if other and key in keys:
            row, other_keys = keys.index(key), list(map(direction.target.key, other))
            alike = _alike(keys, other_keys, direction)
            alike[row] = np.maximum(alike[row], np.sqrt([prior.get(each, 0) for each in other_keys]))
            chances = pairing_chances(alike)[row]
            if chances.max() > 0.5:
                yield document, "keywords", other[chances.argmax()], _LIST_WEIGHT * float(chances.max())


def _from_texts(
    key: str, documents: Sequence[Document], prior: Mapping[str, float], direction: Direction, targets: Store
) -> Iterator[tuple[Document, str, str, float]]:
    """The best phrase of each parallel text. Its score is `prior + _UNAIDED * max(likeness, dice²)²`."""
    longest = max(key.count(" ") + 3, *(each.count(" ") + 1 for each in (key, *prior)))
    texts = [
        (document, resource, _phrases(text, direction.target, longest))
        for _, (document, resource, text) in zip(range(_TEXTS), _parallel(key, documents, direction), strict=False)
    ]
    holding = Counter(phrase for phrase, _ in {(each, d.number) for d, _, phrases in texts for each in phrases})
    papers = len({document.number for document, _, _ in texts})
    entries = targets.entries(direction.target.code, sorted(each for each, times in holding.items() if times > 1))
    dice = {each: 2 * holding[each] / (papers + max(entry.papers, holding[each])) for each, entry in entries.items()}
    for document, resource, phrases in texts:
        unaided = np.maximum(_alike([key], list(phrases), direction)[0], [dice.get(each, 0) ** 2 for each in phrases])
        scores = _UNAIDED * unaided**2 + [prior.get(each, 0) for each in phrases]
        if phrases and (best := float(scores.max())) >= _WEAKEST:
            yield document, resource, list(phrases.values())[scores.argmax()], _TEXT_WEIGHT * min(best / _UNAIDED, 1)


def _parallel(key: str, documents: Sequence[Document], direction: Direction) -> Iterator[tuple[Document, str, str]]:
    """The texts in the target language whose counterparts hold the term."""
    source, target = direction.source, direction.target
    for document in documents:
        paper = document.paper
        for resource, versions in zip(_PROSE, ([paper.title], [paper.abstract], paper.segments), strict=True):
            for texts in versions:
                if target.code in texts and find_marks(texts.get(source.code, ""), source, [key]):
                    yield document, resource, texts[target.code]


def _phrases(text: str, lang: Analyzer, longest: int) -> dict[str, str]:
    """The phrases of a text that have at most this many words, as written, by key."""
    tokens = lang.tokenize(text)
    words = [(i, *lang.read(token)) for i, token in enumerate(tokens) if lang.read(token)[1] <= Role.BREAK]
    phrases: dict[str, str] = {}
    for start, (first, _, opening) in enumerate(words):
        keys = []
        for last, word, role in words[start : start + longest] if opening is Role.WORD else ():
            if role > Role.CONNECTOR:
                break
            keys.append(word)
            if role is Role.WORD:
                phrases.setdefault(" ".join(keys), "".join(tokens[first : last + 1]).strip())
    return phrases


def _alike(keys: Sequence[str], others: Sequence[str], direction: Direction) -> Floats:
    """How alike the phrases are spelt, from 0 to 1, with shape (keys, others)."""
    spellings = (
        ["".join(map(lang.cognate_key, lang.content_words(key))) for key in side]
        for side, lang in ((keys, direction.source), (others, direction.target))
    )
    return likeness(*spellings)
