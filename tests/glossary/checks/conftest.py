import pytest

from termclue.glossary.checks.alignment.bitext import Segment
from termclue.glossary.checks.drafts import check_segments
from termclue.glossary.checks.look_ups import References
from termclue.glossary.review.decisions import Decisions
from termclue.ranker.terms import Direction


@pytest.fixture(scope="session")
def check():
    """Checks sources and translations, given in turn, with no papers. Gives each fault, term and what was found."""

    def findings(lang, *texts, source="en"):
        if segmenter := {"zh": "rjieba", "ja": "fugashi"}.get(lang):
            pytest.importorskip(segmenter, reason=f"needs the {lang} extra")
        segments = [Segment(str(n), *sides) for n, sides in enumerate(zip(texts[::2], texts[1::2], strict=True), 1)]
        found = check_segments(segments, References(Direction.of(source, lang), Decisions((), lang)))
        return [(each.fault.value, each.term, each.found) for each in found]

    return findings
