"""Module paths of earlier releases, which keep importing. New code should use the names that `termclue` exports."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each released module, and the modules that hold its names now. A folder has none.
MODULES = {
    "app.library": ["ingest.library.database"],
    "core.language": ["language.analyzers"],
    "glossary.journal": ["glossary.review.journal"],
    "indexer.build": ["indexer.pipeline"],
    "indexer.context": ["indexer.vectors.context"],
    "indexer.keywords": ["indexer.alignment.keyword_pairs"],
    "indexer.passages": ["indexer.alignment.passages"],
    "indexer.phrases": ["indexer.lexicon.phrases", "store.schema.index"],
    "indexer.profiles": ["store.schema.usage_features", "indexer.lexicon.usage_features"],
    "indexer.readers": [],
    "indexer.readers.formats": ["ingest.readers.registry"],
    "indexer.spelling": ["indexer.lexicon.surface_forms"],
    "indexer.word_links": ["store.schema.word_links", "store.schema.phrasebook", "store.schema.link_strength"],
    "ranker.best": [],
    "ranker.best.case": ["ranker.learned.candidate_set", "ranker.learned.parsed_term"],
    "ranker.best.clues": [],
    "ranker.best.clues.registry": ["ranker.learned.features.registry"],
    "ranker.best.composing": ["ranker.learned.candidates.generation.search"],
    "ranker.best.gathering": ["ranker.learned.candidates.retrieval"],
    "ranker.best.listing": ["ranker.learned.features.keyword_lists"],
    "ranker.best.method": ["ranker.learned.method"],
    "ranker.best.network": ["ranker.learned.model.network", "ranker.learned.model.weights"],
    "ranker.best.opinions": ["ranker.learned.opinions.suggestions", "ranker.learned.opinions.meaning"],
    "ranker.best.reading": ["ranker.learned.candidates.parsing"],
    "ranker.best.wording": ["ranker.learned.surface_forms"],
    "ranker.report": [],
    "ranker.report.context": ["ranker.king.context"],
    "ranker.report.pairs": ["ranker.king.field_pairs"],
    "ranker.report.ratios": ["ranker.king.ratios"],
    "ranker.report.reranker": ["ranker.king.reranker"],
    "store.format": ["store.schema.format"],
}
NAMES = {
    "Best": "LearnedRanker",
    "Case": "CandidateSet",
    "LONGEST": "LONGEST_PHRASE",
    "Language": "Analyzer",
    "PROFILE": "USAGE_FEATURES",
    "Reading": "ParsedTerm",
    "Relatives": "RelatedTerms",
    "Translations": "WordTranslations",
    "gather": "retrieve",
    "language": "analyzer",
}

_PACKAGE = "termclue."


class _Alias(ModuleType):
    def __getattr__(self, name: str) -> object:
        for path in MODULES[self.__name__.removeprefix(_PACKAGE)]:
            found = getattr(import_module(_PACKAGE + path), NAMES.get(name, name), None)
            if found is not None:
                return found
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


class _Importer:
    """A finder and a loader, in the sense of `importlib.abc`."""

    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name.startswith(_PACKAGE) and name.removeprefix(_PACKAGE) in MODULES:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Alias(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is nothing to run: names are fetched when they are asked for."""


def install() -> None:
    """Makes the released paths importable."""
    sys.meta_path.insert(0, _Importer())
