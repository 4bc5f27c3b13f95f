"""A stream has the tokens of its texts, though it tokenises each distinct chunk only once."""

from hypothesis import given
from hypothesis import strategies as st

from termclue.core.fields import Document
from termclue.core.paper import Paper
from termclue.indexer.analysis.stream import stream
from termclue.language.analyzers import analyzer

PIECES = [
    "l'été",
    "C++",
    "a",
    "é",
    " ",
    "\n",
    "\n\n",
    "-",
    "'",
    "#",
    ".",
    "¶",
    "模型",
    "ﬁ",
    "´",
    "\u0301",
    "\xad",
    "\xa0",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), max_size=3))
def test_the_tokens_are_those_of_each_text(texts):
    french = analyzer("fr")
    documents = [Document(number, Paper(lang="fr", text=text), {}) for number, text in enumerate(texts)]
    found = stream(documents, (analyzer("en"), french), 1)
    kept = [text for document in documents for text in document.texts("text.fr")]
    expected = [token for text in kept for token in [*french.tokenize(text), " ¶"]]
    assert found.vocabulary.tokens[found.tokens[:-2]].tolist() == expected
