import pytest

from termclue.core.paper import Paper
from termclue.core.settings import ContextSettings, Settings
from termclue.indexer.pipeline import build_index
from termclue.ranker.translator import Translator
from termclue.store.embedded.store import EmbeddedStore


@pytest.fixture(scope="session")
def indexed():
    """Makes a translator over some papers."""

    def indexed(papers, dictionary=(), clues=(), **context):
        settings = Settings(context=ContextSettings(**context), clues=clues)
        return Translator(EmbeddedStore(build_index(papers, "es", dictionary, settings.context)), settings)

    return indexed


@pytest.fixture(scope="session")
def coast():
    """Commas keep the words from forming phrases, so the Spanish lexicon is faro, isla, mar, luz, red and sal."""

    def paper(name, year, english, title, abstract, keywords):
        lists = {"en": tuple(keywords), "es": tuple(keywords.values())}
        return Paper(name, "es", year, title={"en": english, "es": title}, abstract={"es": abstract}, keywords=lists)

    return [
        paper("a", 2001, "lighthouse, island", "faro, isla", "faro, mar, luz", {"lighthouse": "faro"}),
        paper("b", 2002, "lighthouse, ocean", "faro, mar, sal", "luz, red", {"ocean": "mar"}),
        paper("c", 2003, "island, net", "isla, red", "isla, mar, sal, luz", {"island": "isla"}),
    ]
