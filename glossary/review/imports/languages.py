"""The choice of the languages and regions to read from a file. Where it is not clear, the user is asked."""

from collections.abc import Collection, Iterable, Sequence

from ....core.errors import InputError, QueryError
from ....ingest.dictionaries.sides import english_first
from ....language.analyzers import ENGLISH, analyzer
from ....language.detection import likelihoods
from ....language.names import is_language
from ..concepts import language_of
from .headings import locale_of
from .options import AmbiguousFileError, ImportOptions


def chosen_locales(entries: Iterable[Collection[str]], options: ImportOptions) -> set[str]:
    """The locales to read, given those of each entry. A language's plain code is for the caller to fall back on."""
    found = {frozenset(entry) for entry in entries}
    every = sorted(set().union(*found))
    wanted = {locale_of(each) for each in options.locales}
    chosen: set[str] = set()
    if missing := {each for each in wanted - set(every) if language_of(each) not in every}:
        raise InputError(f"the file has no terms in {min(missing)}; it has {', '.join(every)}", options.name)
    for lang in (ENGLISH, *options.languages):
        varieties = {each for each in every if language_of(each) == lang}
        if asked := {each for each in wanted if language_of(each) == lang}:
            varieties = asked
        elif len(varieties - {lang}) > 1 or any(len(entry & varieties) > 1 for entry in found):
            *others, last = choices = sorted(varieties)
            message = f"the file has {analyzer(lang).name} as {', '.join(others)} and {last}"
            raise AmbiguousFileError(message, options.name, "locales", choices, "say which with --locale")
        chosen |= varieties
    languages = set(map(language_of, chosen))
    if ENGLISH not in languages or len(languages) < 2:
        raise options.other_languages([each for each in every if each])
    return chosen


def unlabelled_columns(pairs: Sequence[tuple[str, str]], options: ImportOptions) -> tuple[str, str]:
    """The languages of two columns that have no headings, from their letters and then from the papers."""
    if options.source and options.source != ENGLISH:
        if options.source not in options.languages:
            raise QueryError(f"the first column must be in one of {', '.join((ENGLISH, *options.languages))}")
        return options.source, ENGLISH
    if options.source and len(options.languages) == 1:
        return ENGLISH, options.languages[0]
    lang = _other_language(pairs, options)
    if options.source:
        return ENGLISH, lang
    kept, swapped = (
        list(english_first(each, lang, options.name, labelled=True)) for each in (pairs, [(b, a) for a, b in pairs])
    )
    if kept == swapped:  # The letters decide, whichever side is said to be English.
        return (ENGLISH, lang) if kept == list(pairs) else (lang, ENGLISH)
    left, right = (options.count_english(side) for side in zip(*pairs, strict=True))
    if max(left, right) <= 2 * min(left, right):
        message = "the words do not show which column is English"
        advice = f"name the first one's with --from en or --from {lang}"
        raise AmbiguousFileError(message, options.name, "source", (ENGLISH, lang), advice)
    return (ENGLISH, lang) if left > right else (lang, ENGLISH)


def _other_language(pairs: Sequence[tuple[str, str]], options: ImportOptions) -> str:
    fitting, errors = [], []
    for lang in options.languages:
        try:
            english_first(pairs, lang, options.name, labelled=True)
            fitting.append(lang)
        except InputError as error:
            errors.append(error.problem.message)
    if not fitting and not options.is_open:
        raise InputError(f"{errors[0]}. If that is wrong, head the columns with their languages", options.name)
    if len(fitting) != 1:
        choices = fitting or _likeliest(pairs)
        message = f"the file names no language, and its terms may be in {' or '.join(choices)}"
        raise AmbiguousFileError(message, options.name, "to", choices, "say which with --to")
    return fitting[0]


def _likeliest(pairs: Sequence[tuple[str, str]]) -> list[str]:
    """The three likeliest languages of the less English column."""
    sides = (likelihoods(" ".join(term[:100] for term in side)) for side in zip(*pairs[:300], strict=True))
    scores = min(sides, key=lambda each: each[ENGLISH])
    return sorted((lang for lang in scores if lang != ENGLISH and is_language(lang)), key=lambda x: -scores[x])[:3]
