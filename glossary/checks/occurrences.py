"""The places where a draft's source has a term, and what stands for it in the translation."""

from dataclasses import dataclass
from functools import cached_property

from ...ranker.results import Translation
from .alignment import Rendering, SentencePair
from .bitext import Span
from .findings import DraftFault, DraftFinding


@dataclass(frozen=True, eq=False)
class Occurrence:
    """A term in a source sentence. `term` is its form for a look-up, without the capitals of a title."""

    pair: SentencePair
    span: Span
    term: str

    @cached_property
    def key(self) -> str:
        """The term's."""
        return self.pair.source.key(self.span)

    @cached_property
    def rendering(self) -> Rendering | None:
        """What the word alignment gives for it."""
        return self.pair.rendering(self.span)


@dataclass(frozen=True)
class Doubt:
    """A fault at an occurrence. `found` is the stretch of the translation that is at fault, if one can be told."""

    occurrence: Occurrence
    fault: DraftFault
    found: Span | None
    message: str

    def finding(self, suggestion: Translation | None) -> DraftFinding:
        """With what to write instead."""
        pair = self.occurrence.pair
        return DraftFinding(
            self.fault,
            pair.segment,
            self.occurrence.term,
            pair.target.written(self.found),
            suggestion.text if suggestion else "",
            self.message,
            pair.source.snippet(self.occurrence.span),
            pair.target.snippet(self.found),
            suggestion.confidence if suggestion else None,
            suggestion.evidence if suggestion else (),
        )
