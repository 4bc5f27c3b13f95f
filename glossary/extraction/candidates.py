"""The phrases of a text that have the form of a term (Justeson and Katz 1995; Daille 1994).

head last:   (Adjective | Participle | Noun)* Noun       "perceived social support"
head first:  Noun (Adjective | Participle | Noun)*       "apoyo social percibido"
either:      such groups joined by the genitive          "analysis of variance", "calidad del sueño"
alone:       an adjective, an infinitive                 "aerodynamic"
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ...language.analyzers import Analyzer
from ...language.inflection import is_infinitive
from ...language.tagging.sentences import Sentence
from ...language.tagging.words import NOMINAL, Tag
from ...language.text import WordRange
from .occurrences import Occurrence

LONGEST_TERM = 5  # Words, besides connectors and determiners.
_POSSESSIVE = ("'s", "’s", "'", "’")


def find_candidates(sentences: Sequence[Sentence], lang: Analyzer) -> dict[str, list[Occurrence]]:
    """The occurrences of each phrase that matches a pattern, by its key."""
    found = defaultdict(list)
    for sentence in sentences:
        for span in _spans(sentence, lang):
            found[sentence.key(span)].append(Occurrence(sentence, span))
    return found


def all_phrases(sentences: Sequence[Sentence]) -> set[str]:
    """The key of each run of several words between content words, whatever its pattern: "sense of belonging"."""
    keys = set()
    for sentence in sentences:
        words, tags = sentence.words, sentence.tags
        for start in (i for i, tag in enumerate(tags) if tag is not Tag.OTHER):
            for last in range(start + 1, min(start + LONGEST_TERM + 1, len(words))):
                if not words[last].text[0].isalnum():
                    break
                if tags[last] is not Tag.OTHER:
                    keys.add(sentence.key((start, last + 1)))
    return keys


def _spans(sentence: Sentence, lang: Analyzer) -> Iterator[WordRange]:
    tags = sentence.tags
    for start, tag in enumerate(tags):
        if _is_inside_name(sentence, start, lang):
            continue
        if tag is Tag.ADJECTIVE or (tag is Tag.VERB and _is_uninflected(sentence, start, lang)):
            yield start, start + 1
        if tag is Tag.NOUN or (tag in NOMINAL and not lang.head_first):
            yield from ((start, end) for end in _ends(sentence, start, lang))


def _is_inside_name(sentence: Sentence, position: int, lang: Analyzer) -> bool:
    """Whether a word goes on with a name, as "Scale" does in "the Glasgow Coma Scale"."""
    pair = [Occurrence(sentence, (i, i + 1)) for i in (position - 1, position)] if position else []
    return bool(pair) and all(each.has_name(lang) for each in pair)


def _ends(sentence: Sentence, start: int, lang: Analyzer) -> Iterator[int]:
    """Where a noun phrase that starts here may end."""
    words, tags, keys = sentence.words, sentence.tags, sentence.keys
    i = start
    for _ in range(LONGEST_TERM):
        is_possessive = words[i].text.endswith(_POSSESSIVE)
        if is_complete := (lang.head_first or tags[i] is Tag.NOUN) and not is_possessive:
            yield i + 1
        if is_possessive and words[i].text.islower():  # "Cronbach's alpha" may be a term, and "rider's leg" is none.
            return
        i += 1
        if is_complete and lang.genitive and i + 1 < len(words) and keys[i] == lang.genitive:
            i += 1 + (lang.head_first and words[i + 1].text.lower().rstrip("'’") in lang.determiners)
        if i >= len(words) or tags[i] not in NOMINAL:
            return


def _is_uninflected(sentence: Sentence, position: int, lang: Analyzer) -> bool:
    """Whether a verb stands as a glossary would enter it: "to canter", "centrifugar"."""
    if lang.grammar.infinitive_marker:
        return position > 0 and sentence.keys[position - 1] == lang.grammar.infinitive_marker
    return is_infinitive(sentence.words[position].text, lang)
