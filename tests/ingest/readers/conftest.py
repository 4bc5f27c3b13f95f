import pytest

from termclue.core.errors import Problem
from termclue.ingest.library.record import Record
from termclue.ingest.readers.pipeline import read


@pytest.fixture
def read_file(tmp_path):
    """Saves content under a name, and gives the papers and the problems that reading it yields."""

    def run(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        items = list(read([path]))
        return [i.paper for i in items if isinstance(i, Record)], [i for i in items if isinstance(i, Problem)]

    return run


@pytest.fixture
def read_paper(read_file):
    """The one paper of a file that has no problem."""

    def run(name, content):
        [paper], problems = read_file(name, content)
        assert problems == []
        return paper

    return run
