import gc
import json

import pytest

from termclue.core.errors import InputError
from termclue.core.fields import Document
from termclue.core.files import write_atomically
from termclue.core.memory import collector_paused
from termclue.core.paper import Mention, Paper, Reference


def test_the_collector_runs_again_after_the_outermost_pause_even_on_failure():
    @collector_paused()
    def fail():
        with collector_paused():
            pass
        raise ValueError(gc.isenabled())

    with pytest.raises(ValueError, match="False"):
        fail()
    assert gc.isenabled()


def test_a_failed_write_names_the_file_and_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(OSError, match="taken") as failure:
        write_atomically(tmp_path / "taken", b"new")
    assert failure.value.filename == str(tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def test_an_input_error_says_where():
    assert str(InputError("no text", "a.jsonl", 7)) == "a.jsonl, line 7: no text"


def test_a_papers_json_leaves_out_what_is_empty():
    paper = Paper("p", title={"es": "Año", "en": ""}, references=(Reference(raw="Ruiz"),))
    assert json.loads(paper.to_json()) == {"id": "p", "title": {"es": "Año"}, "references": [{"raw": "Ruiz"}]}


def test_each_field_holds_only_its_own_language():
    paper = Paper("p", "es", title={"en": "T"}, text="texto", mentions=(Mention("en", "post"), Mention("es", "nota")))
    document = Document(0, paper, {"cited_titles.en": ("A", "B")})
    fields = ["title.en", "title.es", "text.en", "text.es", "mentions.en", "cited_titles.en", "cited_titles.es"]
    assert list(map(document.texts, fields)) == [("T",), (), (), ("texto",), ("post",), ("A", "B"), ()]
