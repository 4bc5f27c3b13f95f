"""Takes the title out of a printed reference: it is what follows the authors and the date, up to the venue."""

import re

from ...core.text import flatten
from .printed import join_small_caps, split_label

_UPPER = "A-ZÀ-ÖØ-ÞĆČĐŁŚŠŞŹŻŽ"
_PARTICLE = r"(?:d[aeiou]s?|de[lnr]|l[ae]|v[ao]n|ten?|[ae]l)"
_SURNAME = rf"(?:{_PARTICLE} |d['’]){{0,2}}[{_UPPER}][\w'’´`¨-]+"
_SURNAMES = rf"{_SURNAME}(?: -?{_SURNAME}){{0,3}}"
_INITIALS = rf"(?:(?:[{_UPPER}]{{1,2}}|Ph|Ch|Th)\.[ -]{{0,2}}|[{_UPPER}]-){{1,4}}"
_BARE_INITIALS = rf"[{_UPPER}](?:[ .-]?[{_UPPER}]){{0,2}}(?=[,;:.]| [(&]| (?:and|et|y|e) )"
_AND = r"(?:[,;]? ?(?:&|\b(?:and|et|y|e|AND|ET)\b) ?| ?[,;] ?)"
_OTHERS = r"(?:[,;]? ?(?:(?:et|&|and|y|e)\.? (?:al(?:ii)?|otros|outros|others|cols?)\b|\((?:[eé]d|dir|coord|comp|org)\w*\.?\)))"


def _list_of(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?>{name})(?:{_AND}(?>{name}))*+{_OTHERS}?")


_AUTHOR_LISTS = (
    _list_of(rf"{_INITIALS}{_SURNAMES}"),  # A. Ruiz and B. Gil
    _list_of(rf"{_SURNAMES},? (?:{_INITIALS}|{_BARE_INITIALS})(?: ?{_PARTICLE}(?= ?[,;(]))?"),  # Ruiz, A., Gil B
    re.compile(rf"{_SURNAMES}(?:{_AND}{_SURNAMES})*+{_OTHERS}?(?=[.:] )"),  # Ana Ruiz and Blas Gil.
)
_DATE = r"(?:[(\[](?:[^()]{0,20}(?:1[5-9]|20)\d\d[^()\]]{0,25}|[sn]\. ?[fd]\.?)[)\]]|(?:19|20)\d\d[a-z]?(?= ?[.,;:)]))"
_LEADING_DATE = re.compile(rf"[ .,;:]*{_DATE}")
_AUTHORS_AND_DATE = re.compile(rf"(.{{2,400}}?){_DATE}")
_PROSE = re.compile(r"(?<![\w'’´`¨-])(?!(?:otros|outros|others|coord|alii|editors?)\b)[a-zà-ÿ]{4}|[“«\"]")
_QUOTED = re.compile(r"(?:[“”«\"]|``|‘‘)(.{4,}?)(?:[“”»\"]|''|’’)(?= ?[.,;(]| [A-Zie]|$)")
_VENUE = (
    r"[,;] (?:[IE]n\b|[ie]n ?:|in [A-Z]|Dans\b|Proc|Actes|Actas|Anais|Journal|Revue|Revista|[Vv]ol\b|pp?\.|\d{4}\b)"
)
_END = re.compile(
    rf"(?<!\bvs)(?<!\b[A-Z])\.(?: |$|(?=[A-Z][a-z]))|(?<=[?!])\.? (?=[IE]n\b|Dans\b)|{_VENUE}| \(\d|https? ?:|www\."
)
_NEXT_PART = {",": re.compile(r", (?![a-zà-ÿ])|, (?:in|dans|th[eè]se|m[eé]moire|tesis)\b"), ";": re.compile("; ")}
_WORD = re.compile(r"[^\W\d_]{3}")
_LONGEST_ENTRY = 1000


def find_title(raw: str) -> str:
    """The title in a reference, or nothing if none can be told."""
    _, entry = split_label(flatten(raw[:_LONGEST_ENTRY]))
    start = _end_of_authors(entry)
    rest = entry[start:].lstrip(" .,;:–-")
    quoted = _QUOTED.match(rest) if start else _QUOTED.search(rest)
    if quoted:
        title = quoted[1]
    else:
        title = _END.split(rest, maxsplit=1)[0]
        # A style that puts a comma before the title puts one after it too.
        separator = entry[start : len(entry) - len(rest)].strip()[-1:]
        if separator in _NEXT_PART:
            title = _NEXT_PART[separator].split(title, maxsplit=1)[0]
    return title.strip(" .,;:–-") if _WORD.search(title) else ""


def _end_of_authors(entry: str) -> int:
    """Where the authors end, with the date if it follows them."""
    dated = _AUTHORS_AND_DATE.match(entry)
    if dated and not _PROSE.search(dated[1]) and _WORD.search(entry, dated.end()):
        return dated.end()
    joined = join_small_caps(entry)
    authors = next(filter(None, (pattern.match(joined) for pattern in _AUTHOR_LISTS)), None)
    if not authors:
        return 0
    end = (_LEADING_DATE.match(joined, authors.end()) or authors).end()
    # Joining took out only spaces, so the same place in the entry has as many other characters before it.
    before = end - joined.count(" ", 0, end)
    return [place for place, character in enumerate(entry, 1) if character != " "][before - 1]
