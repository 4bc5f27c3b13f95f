"""Takes the title out of a printed reference: it is what follows the authors and the date, up to the venue."""

import re

from ...language.text import flatten
from .printed import WORD, join_small_caps, split_label

_UPPER = "[A-ZÀ-ÖØ-ÞĆČĐŁŚŠŞŹŻŽ]"
_PARTICLE = r"(?:d[aeiou]s?|de[lnr]|l[ae]|v[ao]n|ten?|[ae]l)"
_NAME = rf"(?:{_PARTICLE} |d['’]){{0,2}}{_UPPER}[\w'’´`¨-]++"
_NAMES = rf"{_NAME}(?: -?{_NAME}){{0,2}}"
_INITIALS = rf"(?:{_UPPER}-?{_UPPER}?\.[ -]{{0,2}}|(?:Ph|Ch|Th)\. ?){{1,4}}+"
_BARE_INITIALS = rf"{_UPPER}(?:[ .-]?{_UPPER}){{0,2}}(?=[,;:.]| [(&]| (?:and|et|y|e) )"
_AND = r"(?:[,;]? ?(?:&|\b(?:and|et|y|e|AND|ET)\b) ?| ?[,;] ?)"
_OTHERS = r"[,;]? ?(?:(?:et|&|and|y|e)\.? (?:al|alii|otros|outros|others|cols?)\b|\((?i:[eé]d|dir|coord|org)\w*\.?\))"
_INITIALS_FIRST = rf"{_INITIALS}{_NAMES}"  # A. Ruiz
_INITIALS_LAST = rf"{_NAMES}(?:, ?| )(?:{_INITIALS}|{_BARE_INITIALS})(?: ?{_PARTICLE}(?= ?[,;(]))?"  # Ruiz, A.; Ruiz A
_IN_FULL = rf"{_NAME} (?:{_INITIALS})?{_NAMES}"  # Ana B. Ruiz
_WITH_INITIALS = rf"(?>{_INITIALS_FIRST}|{_INITIALS_LAST})"
_AUTHOR_LISTS = (
    re.compile(rf"{_IN_FULL}(?:{_AND}{_IN_FULL})*+(?:{_OTHERS})?(?=[.:] |, [“«\"(])"),
    re.compile(rf"{_WITH_INITIALS}(?:{_AND}{_WITH_INITIALS})*+(?:{_OTHERS})?"),
    re.compile(rf"{_NAMES}(?:{_AND}{_NAMES})*+(?:{_OTHERS})?(?=[.:] )"),
)

_YEAR = r"(?:1[5-9]|20)\d\d"
_UNDATED = r"[sn]\. ?[fd]\.?|in press|en prensa|à paraître|sous presse|no prelo"
_DATE = rf"(?:[(\[](?:[^()]{{0,20}}{_YEAR}[^()\]]{{0,25}}|(?i:{_UNDATED}))[)\]]|{_YEAR}[a-z]?(?= ?[.,;:)]))"
_LEADING_DATE = re.compile(rf"[ .,;:]*{_DATE}")
_ANY_DATE = re.compile(_DATE)
_TITLE_FOLLOWS = re.compile(r"\W*(?!pp?\b|https?\b|www\b|doi\b)(?:\d+ ?)?[^\W\d_]")
_PROSE = re.compile(r"(?<![\w'’´`¨-])(?!(?:otros|outros|others|coord|alii|editors?)\b)[a-zà-ÿ]{4}|[“”«\"]")

_QUOTED = re.compile(r"(?:[“”«\"]|``|‘‘)(.{4,}?)(?:[“”»\"]|''|’’)(?= ?[.,;(]| ?[A-Z\d]| (?:in|en|dans)\b|$)")
_VENUE = r"[IE]n\b|[ie]n ?:|in [A-Z]|Dans\b|Proc(?:\b|eed)|Actes|Actas|Anais|Journal|Revue|Revista|[Vv]ol\b|pp?\."
_VOLUME = r"\d{4}\b|(?:[A-Z]\w+,? (?:(?:and|of|&) )?){1,5}\d+ ?[,(:]"
_END = re.compile(
    r"\.(?<!\bvs\.)(?<!\b[A-Z]\.)(?: |$|(?=[A-Z][a-z]))"
    rf"|[,;] (?:{_VENUE}|{_VOLUME})| (?<=[?!] )(?:{_VENUE})| \(\d|https? ?:|www\."
)
_NEXT_PART = {",": re.compile(r", (?:(?![a-zà-ÿ])|(?:in|dans|th[eè]se|mémoire|tesis)\b)"), ";": re.compile("; ")}
_PUNCTUATION = " .,;:–-"


def find_title(raw: str) -> str:
    """The title in a printed reference, or "" if none is found."""
    entry = flatten(split_label(raw)[1])
    start = _end_of_authors(entry)
    rest = entry[start:].lstrip(_PUNCTUATION)
    quoted = _QUOTED.search(rest)
    if quoted and not _PROSE.search(rest, 0, quoted.start()):  # Only names that were not understood come before it.
        title = quoted[1]
    else:
        title = _END.split(rest, maxsplit=1)[0]
        # A style that puts a comma before the title puts one after it too.
        separator = entry[start : len(entry) - len(rest)].strip()[-1:]
        if separator in _NEXT_PART:
            title = _NEXT_PART[separator].split(title, maxsplit=1)[0]
    return title.strip(_PUNCTUATION) if WORD.search(title) else ""


def _end_of_authors(entry: str) -> int:
    """Where the authors end, with the date if it follows them."""
    date = _ANY_DATE.search(entry)
    if date and not _PROSE.search(entry, 0, date.start()) and _TITLE_FOLLOWS.match(entry, date.end()):
        return date.end()
    joined = join_small_caps(entry)
    authors = next(filter(None, (pattern.match(joined) for pattern in _AUTHOR_LISTS)), None)
    if not authors:
        return 0
    end = (_LEADING_DATE.match(joined, authors.end()) or authors).end()
    # Joining took out only spaces, so the same place in the entry has as many other characters before it.
    before = end - joined.count(" ", 0, end)
    return [place for place, character in enumerate(entry, 1) if character != " "][before - 1]
