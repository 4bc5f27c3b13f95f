"""Programs that were written against the last release keep working."""

import runpy
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest

from termclue.app.aliases import MODULES

HERE = Path(__file__).parent


def test_no_released_name_option_or_route_is_lost():
    released = set((HERE / "released.txt").read_text("utf-8").splitlines())
    today = runpy.run_path(HERE / "surface.py")["facts"]()
    assert [fact for fact in sorted(released - today) if not is_relaxed(fact, today)] == []


def is_relaxed(fact, today):
    """Whether a function requires only some of the arguments that it did."""
    function, requires, names = fact.partition(" requires ")
    now = [each.partition(requires)[2] for each in today if requires and each.startswith(function + requires)]
    return any(set(each.split(", ")) <= {"nothing", *names.split(", ")} for each in now)


@pytest.mark.parametrize("path", MODULES)
def test_a_released_module_leads_to_modules_that_exist(path):
    assert import_module(f"termclue.{path}").__name__ == f"termclue.{path}"
    assert all(import_module(f"termclue.{target}") for target in MODULES[path])


@pytest.mark.parametrize(
    "name",
    [
        "app.cli.main:main",
        "app.cli.main:COMMANDS",
        "app.library:_MIGRATIONS",
        "core.fields:RESOURCES",
        "core.language:language",
        "glossary.exports.registry:FORMATS",
        "glossary.exports.registry:export",
        "glossary.journal:_MIGRATIONS",
        "indexer.context:WEIGHTINGS",
        "indexer.context:context_vectors",
        "indexer.readers.formats:FORMATS",
        "ranker.best.case:Case",
        "ranker.best.clues.registry:CLUES",
        "ranker.report.pairs:FURTHER_CLUES",
        "ranker.report.reranker:LexiconRanker",
        "ranker.report.reranker:Reranker",
        "store.format:FORMAT",
        "store.protocol:Store",
    ],
)
def test_a_name_that_the_released_docs_mention_still_imports(name):
    assert resolve_name(f"termclue.{name}")
