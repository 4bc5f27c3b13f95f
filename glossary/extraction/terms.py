"""Finding the terms of running text."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...language.analyzers import Analyzer
from ...language.detection import evident
from ...language.general_words import is_mostly_unknown
from ...language.tagging.sentences import Sentence, tag_sentences
from ...language.tagging.words import Tag
from ...language.text import flatten
from ...ranker.translator import LONGEST_TERM
from ...store.protocol import Entry, Store
from ..forms import plain
from .candidates import all_phrases, find_candidates
from .declared import definitions, is_acronym, keywords
from .nesting import Nesting
from .occurrences import Occurrence, context, is_name, locate, written_forms
from .termhood import THRESHOLD, Termhood

_HEADING_LINE = re.compile(r"^.{1,40}\n(?=[A-ZÀ-Þ])", re.MULTILINE)  # It ends a sentence, as a blank line does.
_DECLARED = 1.0  # The termhood that a phrase gains if the text or the user declares it a term.


@dataclass(frozen=True)
class Found:
    """A term with its written forms, the commonest first, and a sentence that holds it."""

    key: str
    forms: tuple[str, ...]
    occurrences: int = 0
    context: str = ""
    entry: Entry | None = None
    termhood: float = 0
    part_of_speech: str = Tag.NOUN.value
    acronyms: tuple[str, ...] = ()  # That the text defines for it.


def find_terms(
    texts: Iterable[str], lang: Analyzer, store: Store | None = None, wanted: frozenset[str] = frozenset()
) -> dict[str, Found]:
    """The terms of the texts by key, the most characteristic first. The `wanted` keys are terms wherever they stand.

    It needs no store. With one, the phrases that the papers list or share count for more.
    """
    sentences = _read(texts, lang)
    candidates = find_candidates(sentences, lang)
    entries = store.entries(lang.code, sorted(all_phrases(sentences).union(candidates))) if store else {}
    acronyms = _acronyms(sentences)
    declared = {*wanted, *acronyms, *(each.key(span) for each in sentences for span in keywords(each, lang))}
    listed = {key for key, entry in entries.items() if entry.listed_in and " " in key}
    candidates |= locate(sentences, (declared | listed) - candidates.keys(), lang)
    spellings = _spellings(candidates, declared)
    candidates = {key: [place for each in keys for place in candidates[each]] for key, keys in spellings.items()}
    scores = _select(candidates, Termhood(sentences, lang, entries), declared, listed, lang)
    places = locate(sentences, (each for key in scores for each in spellings[key]), lang)
    terms = {}
    for key in sorted(scores, key=lambda key: (-scores[key], key)):
        count = max(sum(len(places.get(each, ())) for each in spellings[key]), len(candidates[key]))
        term = _found(key, count, candidates[key], entries.get(key), lang)
        if len(term.forms[0]) <= LONGEST_TERM:
            terms[key] = replace(term, termhood=round(scores[key], 2), acronyms=tuple(acronyms.get(key, ())))
    return terms


def describe_terms(terms: Iterable[str], texts: Iterable[str], lang: Analyzer) -> list[Found]:
    """The user's own terms as typed, each once, with their counts and sentences in the texts if they stand there."""
    keys = {term: lang.key(term) for term in terms}
    sentences = _read(texts, lang)
    places, acronyms = locate(sentences, keys.values(), lang), _acronyms(sentences)
    described: dict[str, Found] = {}
    for (term, key), alone in zip(keys.items(), tag_sentences(map(flatten, keys), lang), strict=True):
        if seen := places.get(key):
            found = _found(key, len(seen), seen, None, lang)
            found = replace(found, forms=(term, *found.forms), acronyms=tuple(acronyms.get(key, ())))
        else:
            found = Found(
                key, (term,), part_of_speech=_part_of_speech([Occurrence(alone, (0, len(alone.words)))], lang)
            )
        described.setdefault(term if is_acronym(term) else plain(term), found)
    return list(described.values())


def _read(texts: Iterable[str], lang: Analyzer) -> list[Sentence]:
    """The tagged sentences, but for formulas and those in another language."""
    sentences = (sentence for text in texts for sentence in lang.sentences(_HEADING_LINE.sub("\\g<0>\n", text)))
    tagged = tag_sentences((text for text in sentences if evident(text) in ("", lang.code)), lang)
    return [
        sentence
        for sentence in tagged
        if any(keywords(sentence, lang)) or not is_mostly_unknown([word.text for word in sentence.words], lang)
    ]


def _acronyms(sentences: Iterable[Sentence]) -> dict[str, dict[str, None]]:
    """The acronyms, in order, by the key of their long form."""
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for sentence in sentences:
        for acronym, span in definitions(sentence):
            found[sentence.key(span)][acronym] = None
    return found


def _spellings(candidates: Mapping[str, Sequence[Occurrence]], declared: set[str]) -> dict[str, list[str]]:
    """The keys that differ only by spaces, as those of "well-being" and "wellbeing" do, under the commonest."""
    alike = defaultdict(list)
    for key in sorted(candidates, key=lambda key: (key not in declared, -len(candidates[key]))):
        alike[key.replace(" ", "")].append(key)
    return {keys[0]: keys for keys in alike.values()}


def _select(
    candidates: Mapping[str, Sequence[Occurrence]],
    termhood: Termhood,
    declared: set[str],
    listed: set[str],
    lang: Analyzer,
) -> dict[str, float]:
    """The termhood of each term. The longest and commonest go first, since they discount the phrases in them."""
    scores: dict[str, float] = {}
    nesting = Nesting()
    for key in sorted(candidates, key=lambda key: (-key.count(" "), -len(candidates[key]))):
        occurrences = candidates[key]
        c_value = nesting.c_value(occurrences) if all(each.content for each in occurrences) else 0
        score = termhood.of(key, occurrences, c_value) if c_value else 0
        if key in declared:
            scores[key] = max(score, THRESHOLD) + _DECLARED
        elif c_value and (score >= THRESHOLD or key in listed) and not is_name(occurrences, lang):
            scores[key] = max(score, THRESHOLD)
        if key in scores:
            nesting.add(key, occurrences)
    return scores


def _found(key: str, count: int, occurrences: Sequence[Occurrence], entry: Entry | None, lang: Analyzer) -> Found:
    forms = written_forms(occurrences, entry.forms if entry else (), lang)
    return Found(key, forms, count, context(occurrences), entry, part_of_speech=_part_of_speech(occurrences, lang))


def _part_of_speech(occurrences: Sequence[Occurrence], lang: Analyzer) -> str:
    """A phrase is a noun, unless it starts with an infinitive's marker, and a single word has its commonest tag.

    As a headword, an English participle is an adjective ("gifted"), and a gerund is a noun ("coping").
    """
    sentence, (start, end) = occurrences[0]
    if end - start > 1:
        return (Tag.VERB if sentence.keys[start] == (lang.grammar.infinitive_marker or None) else Tag.NOUN).value
    ((tag, _),) = Counter(each.sentence.tags[each.span[0]] for each in occurrences).most_common(1)
    word = occurrences[0].written
    if tag is Tag.PARTICIPLE or (tag is Tag.VERB and word.endswith("ed")):
        return Tag.ADJECTIVE.value
    return (Tag.NOUN if tag is Tag.OTHER or (tag is Tag.VERB and word.endswith("ing")) else tag).value
