"""The rules of evidence: when the papers vouch for a pair, and what counts against one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import OSA

from ...language.analyzers import Analyzer
from ...language.frequencies import content_words, zipf
from ...language.inflection import is_adjective
from ...language.morphology import agrees, is_known_word
from ...language.tagging.sentences import tag_sentences
from ...language.tagging.words import Tag
from ...language.text import fold
from ...store.schema.word_links import WordLinks
from ..terms import Direction, contains
from .assessment import Doubt
from .cases import Case, Objection
from .pairings import ESTABLISHED, Pairing, Pairings, spelling
from .slight_changes import SlightChanges
from .word_senses import WELL_KNOWN, WordSenses
from .words import Ground, WordComparer

_SHARE = 0.1  # Of a term's papers, from which a pairing needs no word-for-word match.
_SENSES = 2  # That are quoted from a dictionary.
_NAME = 4  # The Zipf frequency below which a word with a capital is taken for a name.
_MISSPELT = 1  # On the Zipf scale: a word is ten times rarer than the same word in another spelling.
_STRAY_USES = 3  # A misprint may stand in a title, an abstract and a text.


class Support(NamedTuple):
    """What speaks for a pair. An objection may yet outweigh it."""

    is_endorsed: bool  # See `Rules.is_endorsed`.
    is_forced: bool  # See `Rules.support`.
    is_look_alike: bool  # Its one word `WordComparer.only_resembles` the term.


class Rules:
    """Applies the rules in one direction."""

    def __init__(self, links: WordLinks, direction: Direction) -> None:
        self._links, self._direction, self._words = links, direction, WordComparer(links, direction)
        self._slight_change = SlightChanges(self._words, direction).objection

    def case(self, term: str, translation: str, pairings: Pairings, forms: tuple[str, ...], papers: int) -> Case:
        """Gathers the facts on a pair. One that matches word for word also counts where the alignment is unclear."""
        direction = self._direction
        term_key, key = direction.source.key(term), direction.target.key(translation)
        defined = self._links.phrasebook.translations(direction.side, term_key)
        in_dictionary = spelling(key) in map(spelling, defined)
        words, own = self._words.compare(term_key, key), pairings.by_spelling.get(spelling(key))
        paired_in, is_listed = (own.papers, bool(own.listed)) if own else (frozenset(), False)
        if papers and (in_dictionary or words.is_complete):
            paired_in |= pairings.near(direction.target.units(key))
        share = len(paired_in) / max(pairings.papers, len(paired_in), 1)
        return Case(
            direction,
            term,
            term_key,
            translation,
            key,
            forms,
            papers,
            paired_in,
            is_listed,
            share,
            in_dictionary,
            words,
        )

    def is_endorsed(self, case: Case) -> bool:
        """Whether the papers vouch for a pair."""
        return self._is_paired(case) or self._is_listed_paraphrase(case)

    def _is_paired(self, case: Case) -> bool:
        """Whether the papers pair the two, and the pairing is too common to be a slip or has other support.

        One alignment is no support for itself: between two single words it is wrong more often than not.
        """
        if len(case.paired_in) >= ESTABLISHED:
            return case.share >= _SHARE or case.in_dictionary or case.words.is_complete
        matches = case.words.matches
        is_supported = case.is_listed or all(self._words.is_borne_out(each, len(matches) > 1) for each in matches)
        return bool(case.paired_in) and (case.in_dictionary or (case.words.is_complete and is_supported))

    def _is_listed_paraphrase(self, case: Case) -> bool:
        """Whether a keyword list gives a set phrase for one word, and the papers use it for nothing else.

        So "acoso escolar" adds nothing to "bullying", while "salud mental" does to "health".
        """
        is_set_phrase = " " not in case.term_key and " " in case.key and case.papers >= ESTABLISHED
        return case.is_listed and is_set_phrase and not case.words.missing and not self._meaning(case)

    def is_plain(self, case: Case) -> bool:
        """Whether a pair is endorsed whatever else the papers use the translation for."""
        return self._is_paired(case) and not (
            case.words.false_friends or self._misprint(case) or self._slight_change(case)
        )

    def support(self, case: Case) -> Support:
        """A pair is forced if a dictionary has it whole, or it is word for word with no pick among a word's senses.

        That a paper has a phrase or a compound for several words settles their senses.
        """
        matches = case.words.matches
        is_settled = case.papers > 0 and (len(matches) > 1 or " " in case.term_key)
        is_settled = is_settled or all(map(self._words.is_forced, matches))
        is_forced = case.in_dictionary or (case.words.is_complete and is_settled)
        is_look_alike = not is_forced and len(matches) == 1 and self._words.only_resembles(matches[0])
        return Support(self.is_endorsed(case), is_forced, is_look_alike)

    def objection(self, case: Case, rivals: Sequence[Pairing]) -> Objection | None:
        """The strongest evidence against a pair, if there is any. `rivals` are the term's vouched translations."""
        if (
            found := self._ill_formed(case)
            or self._misprint(case)
            or self._slight_change(case)
            or self._false_friend(case)
        ):
            return found
        if self.is_endorsed(case) or case.in_dictionary or self._is_abbreviation(case):
            return None
        found = self._other_number(case) or self._garbled(case, rivals) or self._other_length(case, rivals)
        return found or self._other_meaning(case, rivals) or self._substituted(case, rivals)

    def _is_abbreviation(self, case: Case) -> bool:
        """Whether one side is the initials of the other, or of what the papers pair the other with."""
        source, target, meaning = self._direction.source, self._direction.target, self._meaning(case)
        long_forms = _initials(case.key, target), _initials(meaning.key if meaning else "", source)
        return case.term.lower() in long_forms or case.translation.lower() == _initials(case.term_key, source)

    def _other_number(self, case: Case) -> Objection | None:
        """One figure in the place of another, as in "type 1" and "tipo 2"."""
        own, other = ([w.key for w in side if w.key.isdecimal()] for side in (case.words.missing, case.words.extra))
        return Objection(Doubt.OTHER_MEANING, f"it has {other[0]} for {own[0]}") if own and other else None

    def _ill_formed(self, case: Case) -> Objection | None:
        """Wrong agreement or wrong accents, in a form that the papers do not have."""
        target, written = self._direction.target, case.translation.lower()
        if written in map(str.lower, case.forms):
            return None
        if not agrees(case.translation, target):
            return Objection(Doubt.ILL_FORMED, "its words do not agree")
        for form in case.forms:
            letters = zip(form.lower(), case.translation, strict=False)  # Capitals often go without their accents.
            if fold(form) == fold(written) and any(usual != own for usual, own in letters if own.islower()):
                words = zip(content_words(form, target), content_words(written, target), strict=False)
                if any(zipf(usual, target) - zipf(own, target) >= _MISSPELT for usual, own in words):
                    return Objection(Doubt.ILL_FORMED, f"the papers spell it “{form}”")
        return None

    def _misprint(self, case: Case) -> Objection | None:
        """A word that hardly any paper has, one slip away from a word's usual translation, which is far commoner."""
        if len(case.paired_in) >= ESTABLISHED or case.in_dictionary:
            return None
        target, vocabulary = self._direction.target, self._links.vocabularies[1 - self._direction.side]
        for source, word, _ in case.words.matches:
            near = [usual for usual in source.main if _is_slip(word.key, usual, target)]
            if not near or vocabulary.count(word.key) > _STRAY_USES:
                continue
            written, form = case.written(word), vocabulary.form(near[0])
            is_copied = fold(written) == fold(case.written(source))
            is_defined = word.key in self._links.phrasebook.translations(source.side, source.key)
            if not (is_copied or is_defined) and zipf(form, target) - zipf(written, target) >= _MISSPELT:
                return Objection(Doubt.ILL_FORMED, f"it has “{written}” for “{form}”")
        return None

    def _false_friend(self, case: Case) -> Objection | None:
        """A look-alike that means something else, unless the papers mostly use the whole phrase for the term."""
        meaning = self._meaning(case)
        if not case.words.false_friends or (case.paired_in and not meaning):
            return None
        return self._other_sense(case.words.false_friends[0].target, case)

    def _garbled(self, case: Case, rivals: Sequence[Pairing]) -> Objection | None:
        """A phrase that no paper has: a made-up word, or a known translation's words in another construction."""
        if case.papers:
            return None
        target, vocabulary = self._direction.target, self._links.vocabularies[1 - self._direction.side]
        for rival in rivals:
            words = target.content_words if len(rival.papers) >= ESTABLISHED else str.split
            if sorted(words(rival.key)) == sorted(words(case.key)):
                return Objection(Doubt.ILL_FORMED, "no paper puts these words together in this way")
        suspects = [(source, word) for source in case.words.missing for word in case.words.extra]
        suspects += [(each.source, each.target) for each in case.words.matches if each.ground is Ground.SPELLING]
        for source, word in suspects:
            written = case.written(word)
            is_unknown = not (word.key in vocabulary or word.defined or is_known_word(written, target))
            if is_unknown and source.seen >= WELL_KNOWN and written.islower():
                return Objection(Doubt.ILL_FORMED, f"no paper, dictionary or word list has “{written}”")
        return None

    def _other_length(self, case: Case, rivals: Sequence[Pairing]) -> Objection | None:
        """Words on one side have no counterpart, and all on the other have one.

        That alone may be an idiom, so the word must have a clear translation of its own, or the papers must pair the
        shorter side with the rest of the longer.
        """
        missing, extra, meaning = case.words.missing, case.words.extra, self._meaning(case)
        if bool(missing) == bool(extra) or not case.words.matches:
            return None
        source, target = self._direction.source, self._direction.target
        if missing:
            is_shown = meaning and set(meaning.key.split()) < set(case.term_key.split())
            is_shown = is_shown or any(contains(target.units(each.key), target.units(case.key)) for each in rivals)
        else:
            is_shown = meaning and contains(source.units(meaning.key), source.units(case.term_key))
        for word in sorted((*missing, *extra), key=lambda word: not word.is_clear):
            if is_shown or word.is_clear:
                return Objection.to_word(case.written(word), bool(missing), meaning)
        return None

    def _other_meaning(self, case: Case, rivals: Sequence[Pairing]) -> Objection | None:
        """The papers use the translation for something that is no synonym of the term.

        Other words may be a free translation, so they count only if none of the term's is left, or the papers have a
        word-for-word translation and this one is in none of them. Where nothing knows the term's own words, only a
        look-alike counts.
        """
        words, meaning = case.words, self._meaning(case)
        if not any(word.seen >= WELL_KNOWN or word.defined for word in words.missing):
            alike = [t for t in words.extra if any(self._words.is_look_alike(s, t) for s in words.missing)]
            return self._other_sense(alike[0], case) if alike else None
        unrelated = [t for t in words.extra if not any(self._words.are_synonyms(s, t) for s in words.missing)]
        if meaning and unrelated and self._is_telling(meaning, case, rivals):
            return Objection(Doubt.OTHER_MEANING, "", meaning)
        is_known = words.extra and all(word.is_clear and word in unrelated for word in words.extra)
        is_lost = all(word.is_clear for word in words.missing) and (rivals or not words.matches)
        return self._other_sense(unrelated[0], case) if is_known and is_lost else None

    def _substituted(self, case: Case, rivals: Sequence[Pairing]) -> Objection | None:
        """One word of a phrase stands in another's place, and nothing relates the two."""
        words = case.words
        if case.paired_in or not words.matches or len(words.missing) != 1 or len(words.extra) != 1:
            return None
        (missing,), (extra,) = words.missing, words.extra
        if not self._are_known_apart(missing, extra, case, bool(rivals)) or self._words.are_related(missing, extra):
            return None
        if self._may_be_relational(case) and all(len(each.papers) < ESTABLISHED for each in rivals):
            return None
        detail = f"it has “{case.written(extra)}” for “{case.written(missing)}”"
        return Objection(Doubt.OTHER_MEANING, detail)

    def _are_known_apart(self, missing: WordSenses, extra: WordSenses, case: Case, has_rival: bool) -> bool:
        """Two of these must hold: the lost word leaves no choice, the other has a known sense, and there is a rival.

        That the papers mostly give the lost word one translation counts only beside a rival or a word that is as clear,
        since "failure" is "fracaso" in one field and "insuficiencia" in the next. A phrase that the papers do have may
        be an idiom, so it takes a word that leaves no choice and a clear one.
        """
        if case.papers:
            return extra.is_clear and self._leaves_no_choice(missing, case)
        is_lost = self._leaves_no_choice(missing, case) or (missing.is_clear and (has_rival or extra.is_clear))
        has_sense = bool(extra.defined or extra.repeated) or self._leaves_no_choice(extra, case)
        return is_lost + has_sense + has_rival >= 2

    def _leaves_no_choice(self, word: WordSenses, case: Case) -> bool:
        """Whether a word has a cognate, or is a name, which is copied. An acronym may be translated."""
        written = self._links.vocabularies[word.side].form(word.key) or case.written(word)
        is_name = written.istitle() and zipf(written.lower(), self._direction.languages[word.side]) < _NAME
        return is_name or self._words.has_cognate(word)

    def _may_be_relational(self, case: Case) -> bool:
        """Whether an English noun that modifies another stands opposite an adjective.

        Such a relational adjective often has another root, which no dictionary gives for the noun: "city council" is
        "concejo municipal", and "air pollution" "contaminación atmosférica".
        """
        english, foreign = sorted((*case.words.missing, *case.words.extra), key=lambda word: word.side)
        phrase = case.term if english.side == self._direction.side else case.translation
        (tagged,), lang = tag_sentences([phrase.lower()], self._direction.languages[0]), self._direction.languages[1]
        is_modifier = (english.key, Tag.NOUN) in zip(tagged.keys[:-1], tagged.tags, strict=False)
        if not (is_modifier and lang.grammar.feminine):  # Without agreement, an adjective cannot be told from a noun.
            return is_modifier
        keys = (case.key if foreign.side != self._direction.side else case.term_key).split()
        follows_preposition = any(one in lang.connectors and other == foreign.key for one, other in pairwise(keys))
        return not follows_preposition and is_adjective(case.written(foreign), lang)

    def _is_telling(self, meaning: Pairing, case: Case, rivals: Sequence[Pairing]) -> bool:
        """Whether a translation's other meaning counts against it. One paper's must be a word-for-word translation."""
        if len(meaning.papers) >= ESTABLISHED:
            return True
        back = self._words.compare(meaning.key, case.key)
        is_literal = back.is_complete and all(self._words.is_borne_out(each, True) for each in back.matches)
        return is_literal and bool(rivals or not case.words.matches)

    def _meaning(self, case: Case) -> Pairing | None:
        """What the papers pair the translation with most often, unless that is the term, in any word order."""
        found = (each for each in case.meanings.by_spelling.values() if each.forms) if case.meanings else iter(())
        first = next(found, None)
        if not first or spelling(first.key) == spelling(case.term_key):
            return None
        words = self._direction.source.content_words
        return first if sorted(words(first.key)) != sorted(words(case.term_key)) else None

    def _other_sense(self, word: WordSenses, case: Case) -> Objection:
        """Says what the whole translation means, or else what this word of it does."""
        if meaning := self._meaning(case):
            return Objection(Doubt.OTHER_MEANING, "", meaning)
        written = case.written(word)
        if word.main:
            sense = self._links.vocabularies[self._direction.side].form(word.main[0]) or word.main[0]
            if fold(sense.lower()) == fold(written.lower()):
                return Objection(Doubt.OTHER_MEANING, f"“{written}” translates nothing in the term")
            return Objection(Doubt.OTHER_MEANING, f"the papers use “{written}” for “{sense}”")
        senses = list(self._links.phrasebook.translations(word.side, word.key).values())[:_SENSES]
        given = " or ".join(f"“{sense}”" for sense in senses) or "other words"
        return Objection(Doubt.OTHER_MEANING, f"the dictionary has “{written}” for {given}")


def _is_slip(word: str, usual: str, lang: Analyzer) -> bool:
    """Whether two keys are one edit apart, and that is no gender and no suffix, as the "l" of "contingencial" is."""
    is_suffixed = word.startswith(usual) and word.isalpha()
    return OSA.distance(word, usual) == 1 and not is_suffixed and lang.lemma(word) != lang.lemma(usual)


def _initials(key: str, lang: Analyzer) -> str | None:
    """The first letters of a phrase's content words, if it has several."""
    words = lang.content_words(key)
    return "".join(word[0] for word in words) if len(words) > 1 else None
