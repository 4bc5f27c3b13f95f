"""What the annotated copies of a draft share: a finding's wording, and how its sentence is found again."""

from unicodedata import normalize

from ...forms import one_line
from ..findings import DraftFinding

AUTHOR = "termclue"


def remark_lines(finding: DraftFinding) -> list[str]:
    """The message, the suggestion and the quotations that support it."""
    is_advice = finding.term and finding.suggestion not in ("", finding.term)
    advice = [f"Suggested for “{finding.term}”: {finding.suggestion}"] if is_advice else []
    quoted = [f"“{each.translation.text}” ({each.link or each.title})" for each in finding.evidence]
    return [one_line(line) for line in (finding.message, *advice, *quoted)]


def letters_of(text: str) -> str:
    """Letters and digits alone, without accents, since reading a text changes its spaces, hyphens and superscripts."""
    return "".join(filter(str.isalnum, normalize("NFKD", text)))
