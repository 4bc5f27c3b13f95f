import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

import termclue.app.sample
from termclue import Project
from termclue.app.cli.main import main

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def state_folder(tmp_path_factory):
    """Keeps the record of written files out of the developer's home."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def shared():
    """The folder of real data that lies beside the checkout."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the real data in ../shared is absent")
    return folder


@pytest.fixture(scope="session")
def sample():
    """The folder of the bundled sample."""
    return Path(termclue.app.sample.__file__).parent


@pytest.fixture(scope="session")
def sample_project(sample, tmp_path_factory):
    """The sample, indexed. Tests must not change it; `project` is a copy that they may."""
    project = Project(tmp_path_factory.mktemp("sample"))
    project.index(sample / "papers.jsonl", sample / "dictionary.tsv")
    return project


@pytest.fixture
def project(sample_project, tmp_path):
    return Project(shutil.copytree(sample_project.folder, tmp_path / "project"))


@pytest.fixture
def run():
    """Runs the command line on a project, and lets no traceback pass."""

    def run(project, *arguments, **options):
        return CliRunner().invoke(
            main, ["--project", str(project.folder), *map(str, arguments)], catch_exceptions=False, **options
        )

    return run
