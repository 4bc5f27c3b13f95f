"""Whole projects in Chinese, Japanese, German and several languages, on invented papers."""

import json

import pytest

from termclue import Project
from termclue.core.errors import QueryError

TERMS = [
    {
        "en": "neural network",
        "es": "red neuronal",
        "pt": "rede neural",
        "zh": "神经网络",
        "ja": "ニューラルネットワーク",
    },
    {
        "en": "machine translation",
        "es": "traducción automática",
        "pt": "tradução automática",
        "zh": "机器翻译",
        "ja": "機械翻訳",
    },
    {"en": "search engine", "es": "buscador", "pt": "motor de busca", "zh": "搜索引擎", "ja": "検索エンジン"},
    {
        "en": "speech recognition",
        "es": "reconocimiento del habla",
        "pt": "reconhecimento de fala",
        "zh": "语音识别",
        "ja": "音声認識",
    },
    {
        "en": "data mining",
        "es": "minería de datos",
        "pt": "mineração de dados",
        "zh": "数据挖掘",
        "ja": "データマイニング",
    },
]
ABSTRACTS = {
    "en": "This paper is about the {0}. We compare it with the {1}.",
    "es": "En este trabajo se estudia el tema de {0}. Lo comparamos con {1}.",
    "pt": "Neste trabalho estudamos o tema de {0}. Fazemos uma comparação com {1}.",
    "zh": "本文研究了{0}。我们将它与{1}进行比较。",
    "ja": "本稿では{0}について述べる。比較の対象は{1}である。",
}


def papers(path, langs, terms=TERMS, listed=True):
    """A paper on each ordered pair of the terms, written in the first of the languages."""
    pairs = [(one, other) for one in terms for other in terms if one is not other]
    with path.open("w", encoding="utf-8") as file:
        for number, pair in enumerate(pairs):
            own = {lang: [term[lang] for term in pair] for lang in langs}
            abstract = {lang: ABSTRACTS[lang].format(*own[lang]) for lang in langs}
            paper = {"id": f"{path.stem}-{number}", "lang": langs[0], "abstract": abstract}
            print(json.dumps(paper | ({"keywords": own} if listed else {})), file=file)
    return path


def first(project, term, **options):
    return project.translate(term, **options).translations[0]


@pytest.fixture(scope="module", params=["zh", "ja"])
def unspaced(request, tmp_path_factory):
    pytest.importorskip({"zh": "rjieba", "ja": "fugashi"}[request.param], reason=f"needs the {request.param} extra")
    folder = tmp_path_factory.mktemp(request.param)
    project = Project(folder / "project")
    project.index(papers(folder / "papers.jsonl", [request.param, "en"], listed=False))
    return project


def test_abstracts_alone_translate_both_ways_with_exact_marks(unspaced):
    lang = unspaced.language()
    for term in TERMS:
        found = first(unspaced, term["en"])
        quoted = found.evidence[0].translation
        assert found.text == term[lang]
        assert {quoted.text[start:end] for start, end in quoted.marks} == {term[lang]}
        assert first(unspaced, term[lang], source=lang).text == term["en"]


def test_a_search_finds_characters_however_the_words_were_cut(unspaced):
    queries = {"zh": ["器翻", "機器翻譯"], "ja": ["械翻", "機械翻訳"]}[unspaced.language()]
    assert [unspaced.search(query).total for query in queries] == [8, 8]


@pytest.fixture(scope="module")
def several(tmp_path_factory):
    """Three terms are in papers that have both Spanish and Portuguese, and two only in papers that have one."""
    folder = tmp_path_factory.mktemp("several")
    both = [TERMS[0], TERMS[1], {"es": "ordenador", "pt": "computador"}]
    files = [
        papers(folder / "es.jsonl", ["es", "en"]),
        papers(folder / "pt.jsonl", ["pt", "en"]),
        papers(folder / "both.jsonl", ["es", "pt"], both),
    ]
    project = Project(folder / "project")
    project.index(files, lang=["es", "pt"])
    return project


def test_the_target_is_the_first_language_unless_another_is_named(several, run):
    assert several.languages() == ("es", "pt")
    assert first(several, "search engine").text == "buscador"
    assert first(several, "motor de busca", source="pt").text == "search engine"
    assert "motor de busca" in run(several, "translate", "search engine", "--to", "pt").output


def test_each_pair_indexes_only_its_own_papers(several):
    assert [several.using(to=lang).store.summary.papers for lang in ("es", "pt")] == [26, 26]


def test_two_other_languages_use_the_papers_that_have_both(several):
    answer = several.using(to="pt").translate("ordenador", source="es")
    assert (answer.source, answer.target, answer.translations[0].text) == ("es", "pt", "computador")
    assert answer.note == "From 4 papers that have both Spanish and Portuguese."
    shown = answer.translations[0].evidence[0]
    assert (shown.term.field, shown.translation.field) == ("keywords.es", "keywords.pt")


def test_without_such_papers_they_go_through_english_and_say_so(several):
    answer = several.using(to="es").translate("motor de busca", source="pt")
    assert answer.translations[0].text == "buscador"
    assert answer.note.startswith("Through English (“search engine”)")


def test_a_decision_belongs_to_its_pair_and_holds_on_the_way_through_english(several):
    client = several.using(termbase="client")
    client.using(to="pt").review.accept("search engine", "buscador web")
    assert first(client, "search engine").text == "buscador"
    assert first(client.using(to="pt"), "buscador", source="es").text == "buscador web"


def test_a_language_that_the_project_lacks_is_named_with_the_way_to_add_it(several):
    with pytest.raises(QueryError, match="no French; to add it, run `termclue index --lang es --lang pt --lang fr`"):
        several.using(to="fr").translate("search engine")
    with pytest.raises(QueryError, match="did you mean 'pt'"):
        several.using(to="por").translate("search engine")


def test_a_project_keeps_its_language_and_says_when_many_papers_are_in_another(tmp_path, run):
    project = Project(tmp_path / "project")
    project.index(papers(tmp_path / "es.jsonl", ["es", "en"], TERMS[:2]))
    project.review.accept("neural network", "red de neuronas")
    result = run(project, "index", papers(tmp_path / "pt.jsonl", ["pt", "en"], TERMS[:4]))
    assert "12 papers are in Portuguese" in result.output
    assert first(project, "neural network").text == "red de neuronas"


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """Texts in German alone, so that only a dictionary of their parts leads to the compounds."""
    folder = tmp_path_factory.mktemp("german")
    texts = [
        "Die Bilderkennung ist schwer, und ein Verarbeitungsmodell hilft bei der Bilderkennung.",
        "Wir zeigen ein Verarbeitungsmodell für die Erkennung. Das Modell braucht ein Bild und eine Verarbeitung.",
        "Das Bild und die Erkennung sind wichtig. Die Verarbeitung ist mit dem Modell nicht schwer.",
    ]
    lines = [json.dumps({"id": str(i), "lang": "de", "abstract": {"de": text}}) for i, text in enumerate(texts)]
    (folder / "papers.jsonl").write_text("\n".join(lines))
    entries = "German\tEnglish\nBild\timage\nErkennung\trecognition\nVerarbeitung\tprocessing\nModell\tmodel\n"
    (folder / "words.tsv").write_text(entries)
    project = Project(folder / "project")
    project.index(folder / "papers.jsonl", folder / "words.tsv")
    return project


@pytest.mark.parametrize(
    ("english", "compound"), [("image recognition", "Bilderkennung"), ("processing model", "Verarbeitungsmodell")]
)
def test_a_german_compound_is_found_from_its_parts(german, english, compound):
    assert first(german, english).text == compound
    assert first(german, compound, source="de").text == english


def test_a_rare_word_that_is_spelt_alike_is_no_cognate(german):
    assert "bullinger" not in [each.text.lower() for each in german.translate("bullying").translations]


def test_answers_in_a_language_with_no_file_are_marked_as_uncalibrated(german, several):
    assert not german.translate("image").calibrated
    assert several.translate("data mining").calibrated
