"""Surface forms: the written form and the status of each candidate, and the merging of its variants."""

import re
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from ...language import inflection
from ...language.analyzers import Analyzer
from ...language.declension import NOMINATIVE, Declension, declension
from ...language.frequencies import UNLISTED, zipf
from ...language.morphology import agrees, dictionary_form
from ...language.text import flatten, fold
from ...store.protocol import Entry
from ...store.schema.usage_features import usage_of
from ..terms import Part, Ranked, Status, contains
from .candidate_set import Candidate, CandidateSet
from .candidates.projection import ALIGNED
from .edges import quoted, with_label, with_prepositions

_OPEN_HYPHEN = re.compile(r"(?<=\w)- (?=(\w+))")
_SHORTEST_COMPOUND = 9
_UNHEARD_OF = 2.5  # A form that is so much rarer than its word, on the Zipf scale, is none: "olders", "informations".
_COMPARED = 8  # So many of the best candidates are merged if they are written alike.
_HABIT = 3  # A phrase that is seen so often, and never in the other number, may have no other.


class Scored(Struct, frozen=True):
    """The network's score for the candidate in one row, and its probability."""

    row: int
    score: float
    chance: float


def as_shown(pool: CandidateSet, scored: Sequence[Scored], limit: int) -> dict[int, Ranked]:
    """The best candidates as answers, by row.

    Variants are one answer, with the sum of their chances: those that differ only in spacing or in a gender that the
    term leaves open, and those with the same dictionary form.
    """
    variants: dict[str, list[Scored]] = defaultdict(list)
    rows = pool.unmarked
    if cases := declension(pool.direction.target.code):
        rows = [_completed(row, pool, cases) for row in rows]
    for each in scored:
        row = rows[each.row]
        variants[_solid(pool.candidates[row].key)].append(Scored(row, each.score, each.chance))

    def chance(own: list[Scored]) -> float:
        return sum([each.chance for each in own])

    def commonest(own: list[Scored]) -> Candidate:
        return max([pool.candidates[each.row] for each in own], key=lambda c: c.entry.count if c.entry else 0)

    groups = sorted(variants.values(), key=chance, reverse=True)
    forms = {candidate.key: written(candidate, pool) for candidate in map(commonest, groups[:_COMPARED])}
    by_form: dict[str, list[Scored]] = defaultdict(list)
    for form, own in zip(forms.values(), groups, strict=False):
        by_form[form] += own
    ranking: dict[int, Ranked] = {}
    for own in [*sorted(by_form.values(), key=chance, reverse=True), *groups[_COMPARED:]]:
        if len(ranking) == limit:
            break
        candidate = commonest(own)
        form = forms.get(candidate.key) or written(candidate, pool)
        ranked = _ranked(candidate, form, pool, own[0].score, chance(own), not ranking)
        if ranked.form not in by_form or ranked.form not in [other.form for other in ranking.values()]:
            ranking[own[0].row] = ranked
    return ranking


def written(candidate: Candidate, pool: CandidateSet) -> str:
    """A candidate's dictionary form, in the term's number and part of speech. A form that a paper has comes first."""
    return with_label(_inflected(candidate, pool), candidate, pool)


def _inflected(candidate: Candidate, pool: CandidateSet) -> str:
    direction, text = pool.direction, pool.parsed.term.text
    forms = [_closed_up(form, direction.target) for form in _forms(candidate, pool)]
    if pool.entry and pool.entry.forms[0].islower() and direction.target.head_first and " " not in forms[0]:
        forms = [lowered(form) if form.istitle() else form for form in forms]  # Seen only at the start of keywords.
    if len(forms) > 1:
        forms = [form for form in forms if agrees(form, direction.target)] or forms
    if framed := with_prepositions(candidate, pool):
        return framed
    asked = pool.parsed.term.part_of_speech
    if asked not in ("", "noun") and status_of(forms[0], text) is Status.KEPT:
        asked = ""
    if asked in ("verb", "adverb"):
        return dictionary_form(forms[0], direction.target, part_of_speech=asked)
    if cases := declension(direction.target.code):
        return _nominative(forms, pool, cases)
    if asked == "adjective" and inflection.is_adjective(inflection.head(forms[0], direction.target), direction.target):
        return dictionary_form(forms[0], direction.target, part_of_speech="adjective")
    if asked != "noun" and _is_adjective(candidate, pool):
        return dictionary_form(forms[0], direction.target, part_of_speech="adjective")
    if text.isupper() or inflection.is_ambiguous(text, direction.source) or _only_agrees(pool):
        return forms[0]
    return _in_number(forms, candidate, pool)


def _completed(row: int, pool: CandidateSet, cases: Declension) -> int:
    """The row itself, or for a lone adjective that translates a noun, the row of the phrase that it mostly opens.

    In a language with cases, alignment often finds only "головной" of "головная боль".
    """
    entry = pool.candidates[row].entry
    if not entry or " " in entry.key or _asks_adjective(pool) or not cases.is_adjective(entry.forms[0]):
        return row
    longer = {
        i: other.entry.count
        for i, other in enumerate(pool.candidates)
        if other.entry and other.key.rpartition(" ")[0] == entry.key and 2 * other.entry.count > entry.count
    }
    return max(longer, key=longer.__getitem__, default=row)


def _asks_adjective(pool: CandidateSet) -> bool:
    term = pool.parsed.term
    if term.part_of_speech:
        return term.part_of_speech == "adjective"
    return inflection.is_adjective(term.text, pool.direction.source)


def _nominative(forms: Sequence[str], pool: CandidateSet, cases: Declension) -> str:
    """The dictionary form in a language with cases. Where no form can be declined, the commonest."""
    term, source = pool.parsed.term, pool.direction.source
    plural = None if inflection.is_ambiguous(term.text, source) else inflection.is_plural(term.text, source)
    nouns = [noun for form in forms if (noun := cases.declined(form, NOMINATIVE, plural))]
    if " " not in forms[0] and cases.is_adjective(forms[0]) and (_asks_adjective(pool) or not nouns):
        return cases.lemma(forms[0], "adjective")
    if nouns:
        return max(nouns, key=lambda noun: (nouns.count(noun), noun in forms))
    return forms[0] if " " in forms[0] else cases.lemma(forms[0], "verb")


def _in_number(forms: Sequence[str], candidate: Candidate, pool: CandidateSet) -> str:
    """The commonest form in the term's number, or else the commonest form inflected."""
    direction, text = pool.direction, pool.parsed.term.text
    plural = inflection.is_plural(text, direction.source)
    if agreeing := [form for form in forms if inflection.is_plural(form, direction.target) == plural]:
        return agreeing[0]
    # "mathematics" is usually plural, as is "matemáticas"; "homework" is usually singular, and "deberes" never is.
    as_usual = pool.entry is not None and inflection.is_plural(pool.entry.forms[0], direction.source) == plural
    is_fixed = as_usual and candidate.entry is not None and candidate.entry.count >= _HABIT
    if is_fixed or candidate.suggested or status_of(forms[0], text) is Status.KEPT or not forms[0][0].islower():
        return forms[0]
    inflected = inflection.phrase_in_number(forms[0], plural, direction.target)
    is_word = direction.target.key(inflected) == candidate.key and _is_in_use(inflected, forms[0], direction.target)
    return inflected if is_word else forms[0]


def status_of(form: str, term: str) -> Status:
    """Whether an attested form is a translation, or the term left as it was."""
    same = form.isascii() == term.isascii() and fold(form).replace("-", " ") == fold(flatten(term)).replace("-", " ")
    return Status.KEPT if same else Status.ATTESTED


def lowered(keyword: str) -> str:
    """A keyword or a stretch of a title without the capitals that only its position gave it. Acronyms keep theirs."""
    if keyword.isupper() and (" " in keyword or len(keyword) > 6):
        return keyword.lower()
    return " ".join(word.lower() if word[1:] == word[1:].lower() else word for word in keyword.split())


def _is_adjective(candidate: Candidate, pool: CandidateSet) -> bool:
    """Whether it is an adjective, after any adverb, that hardly ever follows an article, and the term is one too."""
    source, target = pool.direction.source, pool.direction.target
    if not candidate.entry or not target.grammar.feminine or inflection.is_plural(pool.parsed.term.text, source):
        return False
    form, asked = candidate.entry.forms[0], pool.parsed.term.text.split()
    is_modified = len(asked) == 2 and source.part_of_speech(asked[0]) == "adverb"
    return (
        form.islower()
        and inflection.head(form, target) == form.split()[-1]
        and target.part_of_speech(form.split()[-1]) == "adjective"
        and _seldom_follows_an_article(candidate.entry)
        and (is_modified or (len(asked) == 1 and source.part_of_speech(asked[0]) == "adjective"))
    )


def _closed_up(form: str, lang: Analyzer) -> str:
    """Removes the space that a line's end left in "test- retest". "pre- y posparto" keeps its own."""
    if "- " not in form:
        return form
    return _OPEN_HYPHEN.sub(lambda found: found[0] if found[1] in lang.function_words else "-", form)


def _only_agrees(pool: CandidateSet) -> bool:
    """Whether the term is an adjective, whose number an English one does not show: "sociales" is "social"."""
    text, direction = pool.parsed.term.text, pool.direction
    if not pool.entry or " " in text or direction.target.grammar.feminine or not direction.source.grammar.feminine:
        return False
    is_adjective = direction.source.part_of_speech(text) == "adjective" and pool.entry.count >= _HABIT
    return is_adjective and _seldom_follows_an_article(pool.entry)


def _seldom_follows_an_article(entry: Entry) -> bool:
    return usage_of(entry.usage)["after_noun_cue"] < 0.1


def _is_in_use(inflected: str, phrase: str, lang: Analyzer) -> bool:
    """Whether an inflected noun phrase is sound: its head is no verb, and general text allows the new form."""
    new, usual = (zipf(inflection.head(each, lang), lang) for each in (inflected, phrase))
    has_object = lang.head_first and "".join(phrase.split()[1:2]) in lang.determiners  # "evite las multitudes"
    is_verb = not new and lang.part_of_speech(inflection.head(phrase, lang)) == "verb"
    return usual - max(new, UNLISTED) < _UNHEARD_OF and not (has_object or is_verb)


def _solid(key: str) -> str:
    """A key without spaces, equal for "auto-reporte" and "autorreporte", and for any segmentation of Chinese."""
    solid = key.replace(" ", "")
    return solid.replace("rr", "r").replace("ss", "s") if len(solid) > _SHORTEST_COMPOUND else solid


def _ranked(candidate: Candidate, form: str, pool: CandidateSet, score: float, chance: float, is_first: bool) -> Ranked:
    spans = pool.spans_by_key.get(candidate.key, [])
    listed_by = tuple([pair.paper for pair in pool.pairs_by_key.get(candidate.key, ())])
    aligned_in = tuple(dict.fromkeys([s.passage.paper for s in spans if s.fit >= ALIGNED or not candidate.entry]))
    papers = candidate.entry.used_in if candidate.entry else max(len({*listed_by, *aligned_in}), *candidate.sightings)
    if papers:
        status = status_of(form, pool.parsed.term.text)
    elif candidate.hypothesis and not candidate.suggested and candidate.key not in pool.parsed.in_dictionary:
        status = Status.COMPOSED
    else:
        status = Status.UNATTESTED
    if not papers:
        form = pool.direction.target.in_script_of(form, (c.entry.forms[0] for c in pool.candidates if c.entry))
    parts = _parts(candidate, pool) if is_first and not papers else ()
    return Ranked(candidate.key, form, score, chance, candidate.entry, status, {}, listed_by, aligned_in, papers, parts)


def _parts(candidate: Candidate, pool: CandidateSet) -> tuple[Part, ...]:
    """A composed candidate's parts: the pieces of its own derivation, or of any other that it contains."""
    target = pool.direction.target

    def lemmas(key: str) -> str:
        return " ".join(map(target.lemma, key.split()))

    found: dict[str, Part] = {}
    for hypothesis in filter(None, (each.hypothesis for each in (candidate, *pool.candidates))):
        for piece in hypothesis.pieces if len(hypothesis.pieces) > 1 else ():
            if contains(lemmas(candidate.key), lemmas(target.key(piece.form))) and not any(
                contains(t, piece.term) or contains(piece.term, t) for t in found
            ):
                found[piece.term] = Part(piece.term, piece.form, piece.chance)
    return tuple(sorted(found.values(), key=lambda part: pool.parsed.term.text.lower().find(part.term.lower())))


def _forms(candidate: Candidate, pool: CandidateSet) -> Sequence[str]:
    if candidate.entry:
        return [*candidate.entry.forms, *filter(None, [pool.parsed.in_dictionary.get(candidate.key)])]
    if pairs := pool.pairs_by_key.get(candidate.key):
        return [lowered(pair.forms[1 - pool.direction.side]) for pair in pairs]
    spans = pool.spans_by_key.get(candidate.key)
    return [lowered(quoted(spans[0], pool.direction)[1]) if spans else candidate.form]
