import json

import pytest
from playwright.sync_api import expect

from termclue import Project

JOURNAL = 'Anales "del" Faro: serie A*'
PAPERS = [
    {
        "id": "a",
        "lang": "es",
        "year": 2010,
        "source": JOURNAL,
        "country": "CL",
        "title": {"es": "La marea", "en": "The tide"},
    },
    {"id": "b", "lang": "es", "year": 2020, "source": JOURNAL, "country": "MX", "title": {"es": "El faro"}},
    {"id": "c", "lang": "es", "year": 2020, "source": "Anales", "country": "MX", "title": {"es": "El molino"}},
    {"id": "d", "lang": "fr", "title": {"fr": "Le phare abandonné", "en": "The abandoned beacon"}},
]


@pytest.fixture(scope="module")
def bilingual(tmp_path_factory):
    """A project in Spanish and French, with a memory of 120 units, of which units 0, 55 and 110 are on the tide."""
    folder = tmp_path_factory.mktemp("bilingual")
    (folder / "papers.jsonl").write_text("\n".join(map(json.dumps, PAPERS)))
    units = (
        f"The {'sea' if n % 55 else 'tide'} rose {n} times.,La {'mar' if n % 55 else 'marea'} subió {n} veces."
        for n in range(120)
    )
    (folder / "client.csv").write_text("\n".join(["en,es", *units]), "utf-8")
    project = Project(folder / "project")
    project.index([folder / "papers.jsonl", folder / "client.csv"], lang=["es", "fr"])
    return project


def test_a_memory_is_one_hit_whose_page_has_its_matching_segments(serve, bilingual):
    api = serve(bilingual)
    pages = [api.ask("search", q="tide", limit=1, offset=offset) for offset in range(3)]
    hits = [hit for page in pages for hit in page["hits"]]
    assert [(hit["title"], hit["is_memory"]) for hit in hits] == [("La marea", False), ("client.csv", True)]
    assert (pages[0]["total"], api.ask("facets", q="tide")["sources"]["client.csv"]) == (2, 1)

    view = api.ask("paper", id=hits[1]["id"], mark="tide")
    assert [sides[0]["text"] for sides in view["segments"]] == [f"The tide rose {n} times." for n in (0, 55, 110)]
    assert (view["heading"], view["segment_count"]) == ("client.csv", 120)
    assert [unit["en"] for unit in api.ask("memory", file=view["memory"], offset=119)] == ["The sea rose 119 times."]


def test_a_paper_in_another_of_the_projects_languages_is_found_and_shown(serve, bilingual):
    api = serve(bilingual)
    found = api.ask("search", q="Le phare abandonné", to="es")
    assert ([hit["id"] for hit in found["hits"]], found["to"]) == (["d"], "fr")
    assert api.ask("paper", id="d", to="es")["to"] == "fr"
    assert api.ask("search", q="title.es:zigurat") == {"total": 0, "hits": [], "to": "es"}


def test_each_value_to_prefer_has_a_query_that_matches_just_its_papers(serve, bilingual):
    offered = serve(bilingual).ask("preferences")
    sizes = {kind: [(each["label"], each["papers"]) for each in values] for kind, values in offered.items()}
    assert sizes == {
        "journals": [(JOURNAL, 2), ("Anales", 1), ("client.csv", 1)],
        "countries": [("Mexico", 2), ("Chile", 1)],
        "years": [("Since 2020", 2), ("Since 2010", 3)],
    }
    for each in (each for values in offered.values() for each in values):
        assert bilingual.search(each["query"]).total == each["papers"]


def test_signing_out_signs_out_every_tab_and_leaves_no_answer_in_the_cache(serve, bilingual, tab):
    api, other = serve(bilingual, token="open-sesame-0123456789"), tab.context.new_page()
    answer = api.get("/api/project", headers={"Authorization": "Bearer open-sesame-0123456789"})
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, "no-store")
    tab.goto(api.url)
    tab.get_by_label("Token").fill("open-sesame-0123456789")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("button", name="Sign out")).to_be_visible()
    other.goto(api.url)
    other.get_by_role("button", name="Sign out").click()
    expect(tab.get_by_label("Token")).to_be_visible()
    assert tab.evaluate("localStorage.length") == 0
