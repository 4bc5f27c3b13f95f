"""Office Math (OMML) as linear text, as one would type it: "n=148", "(a+b)/2", "x²", "√(x)"."""

import re

from ....files.xmltree import Element
from ..runs import subscript, superscript
from .package import attribute, child, is_on, local_name

_STRUCTURES = ("f", "rad", "nary", "d", "sSup", "sSub", "sSubSup", "sPre")
_SEPARATORS = dict.fromkeys(("func", "limLow", "limUpp", "mr"), " ") | dict.fromkeys(("m", "eqArr", "oMathPara"), "; ")
_ONE_OPERAND = re.compile(r"[\w.,]*|\([^()]*\)")


def linear(element: Element | None) -> str:
    """The text of an equation or of a part of one, with tracked changes accepted."""
    if element is None or (tag := local_name(element)) in ("del", "moveFrom") or tag.endswith("Pr"):
        return ""
    if tag == "t":
        return element.text or ""
    if any(map(is_on, element.iterfind("{*}rPr/{*}vanish"))):
        return ""
    if tag in _STRUCTURES:
        return _structure(tag, element)
    return _SEPARATORS.get(tag, "").join(filter(None, map(linear, element)))


def _structure(tag: str, element: Element) -> str:
    """A fraction, a root, a sum or an integral, brackets, or a base with its scripts."""

    def part(name: str) -> str:
        return linear(child(element, name))

    def setting(name: str, default: str) -> str:
        return attribute(child(element, f"{tag}Pr", name), default=default)

    scripts = subscript(part("sub")) + superscript(part("sup"))
    match tag:
        case "f":  # The space keeps the whole part of a mixed number from its numerator.
            return " " * _follows_digit(element) + f"{_operand(part('num'))}/{_operand(part('den'))}"
        case "rad":
            return f"{superscript(part('deg'))}√({part('e')})"
        case "nary":
            return f"{setting('chr', '∫')}{scripts} {part('e')}"
        case "d":
            inside = setting("sepChr", "|").join(map(linear, element.iterfind("{*}e")))
            return setting("begChr", "(") + inside + setting("endChr", ")")
    return scripts + part("e") if tag == "sPre" else part("e") + scripts


def _operand(text: str) -> str:
    return text if _ONE_OPERAND.fullmatch(text) else f"({text})"


def _follows_digit(element: Element) -> bool:
    previous = element.getprevious()
    return previous is not None and "".join(each.text or "" for each in previous.iter("{*}t"))[-1:].isdigit()
