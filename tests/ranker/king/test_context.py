"""Context vectors, against a plain implementation of the report's section 4.1."""

from collections import Counter
from math import hypot, log

import pytest

from termclue import Paper
from termclue.ranker.terms import Direction, Term

ENGLISH = Direction.of("en", "es")
DICTIONARY = [
    ("lighthouse", "faro"),
    ("island", "isla"),
    ("tide", "mar"),
    ("ocean", "mar"),
    ("light", "luz"),
    ("salt", "sal"),
    ("net", "red"),
]
TEXTS = {
    "en": "lighthouse light island. lighthouse light. lighthouse tide. tide salt net. tide salt. ocean net. "
    "ocean island",
    "es": "faro luz isla. faro luz. faro mar luz. mar sal. mar sal red. red isla. isla mar. red sal",
}
SENTENCES = {lang: [sentence.split() for sentence in text.split(". ")] for lang, text in TEXTS.items()}
PAPERS = [
    Paper(f"{lang}{number}", lang, text=", ".join(words))
    for lang, sentences in SENTENCES.items()
    for number, words in enumerate(sentences)
]


def g_squared(both, entry, word, total):
    table = [
        (both, entry * word),
        (entry - both, entry * (total - word)),
        (word - both, (total - entry) * word),
        (total - entry - word + both, (total - entry) * (total - word)),
    ]
    return 2 * sum(seen * log(seen * total / due) for seen, due in table if seen) * (both * total > entry * word)


WEIGHTS = {
    "mutual-information": lambda both, entry, word, total: log((both / total) / (entry / total * word / total)),
    "tf-idf": lambda both, entry, word, total: both * log(total / word),
    "log-likelihood": g_squared,
}


def vector(word, lang, weight):
    sentences = SENTENCES[lang]
    seen = Counter(other for sentence in sentences for other in sentence)
    near = Counter(other for sentence in sentences if word in sentence for other in sentence if other != word)
    return {other: max(weight(n, seen[word], seen[other], len(sentences)), 0) for other, n in near.items()}


def translated(spanish):
    frequency, english = Counter(word for sentence in SENTENCES["en"] for word in sentence), Counter()
    for word, weight in spanish.items():
        senses = [sense for sense, entry in DICTIONARY if entry == word]
        english.update({sense: weight * frequency[sense] / sum(map(frequency.get, senses)) for sense in senses})
    return english


def cosine(a, b):
    return sum(weight * b.get(word, 0) for word, weight in a.items()) / (hypot(*a.values()) * hypot(*b.values()) or 1)


def ranking(translator, text, direction=ENGLISH):
    (found,) = translator.method("context", direction).rank([Term(text, direction.source.key(text))], 250)
    return {ranked.form: ranked.score for ranked in found}


@pytest.mark.parametrize("weighting", WEIGHTS)
def test_cosines_match_a_plain_implementation_in_both_directions(indexed, weighting):
    translator = indexed(PAPERS, DICTIONARY, weighting=weighting, drop_rare_dimensions=False)
    english = {word: vector(word, "en", WEIGHTS[weighting]) for word, _ in DICTIONARY}
    spanish = {word: translated(vector(word, "es", WEIGHTS[weighting])) for _, word in DICTIONARY}
    for direction, terms, candidates in ((ENGLISH, english, spanish), (Direction.of("es", "es"), spanish, english)):
        for term, own in terms.items():
            expected = {word: value for word, other in candidates.items() if (value := cosine(own, other)) > 0}
            found = ranking(translator, term, direction)
            assert found == pytest.approx(expected, abs=1e-5)
            assert list(found.values()) == sorted(found.values(), reverse=True)


def test_a_vector_keeps_only_its_strongest_dimensions(indexed):
    # The strongest of "lighthouse" is "light", and only that of "faro" is "luz".
    translator = indexed(PAPERS, DICTIONARY, dimensions=1, drop_rare_dimensions=False)
    assert ranking(translator, "lighthouse") == pytest.approx({"faro": 1})


def test_a_term_without_a_vector_takes_the_mean_of_its_words(indexed):
    translator = indexed(PAPERS, DICTIONARY, drop_rare_dimensions=False)
    weight, mean = WEIGHTS["mutual-information"], Counter()
    for own in (vector(word, "en", weight) for word in ("light", "island")):
        mean.update({word: value / hypot(*own.values()) for word, value in own.items()})
    # The mean is cut to the length of the longer vector, which is that of "island".
    kept = dict(mean.most_common(3))
    expected = cosine(kept, translated(vector("luz", "es", weight)))
    assert ranking(translator, "island light")["luz"] == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(("drop", "answers"), [(False, []), (True, ["faro"])])
def test_rare_words_empty_a_list_only_with_the_switch_off(indexed, drop, answers):
    # Each misprint is seen only beside "lighthouse", so mutual information puts them all above "light".
    english = [f"lighthouse, light, xq{letter}z" for letter in "bcdfgh"] + ["light, net"] + ["tide, salt"] * 9
    spanish = ["faro, luz"] * 6 + ["mar, sal"] * 9
    texts = [("en", text) for text in english] + [("es", text) for text in spanish]
    papers = [Paper(str(number), lang, text=text) for number, (lang, text) in enumerate(texts)]
    assert list(ranking(indexed(papers, DICTIONARY, dimensions=3, drop_rare_dimensions=drop), "lighthouse")) == answers


@pytest.mark.parametrize("drop", [False, True])
def test_english_sentences_in_spanish_papers_give_candidates_only_with_the_switch_off(indexed, drop):
    mixed = [Paper(f"m{n}", "es", text="The beacon and the light of the island.") for n in range(2)]
    translator = indexed([*PAPERS, *mixed], DICTIONARY, drop_rare_dimensions=False, drop_english_candidates=drop)
    assert ("beacon" in ranking(translator, "lighthouse")) is not drop
