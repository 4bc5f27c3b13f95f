"""`-o` replaces only what termclue wrote and nobody has changed."""

from types import SimpleNamespace

import click
import pytest
from click.testing import CliRunner

from termclue.app.cli import output_file


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Runs a command that writes a text, where there is no project."""
    monkeypatch.chdir(tmp_path)

    @click.command()
    @click.argument("text")
    @click.option("--read", type=click.Path(exists=True), multiple=True)
    @click.option("--meanwhile")
    @output_file.option()
    def command(text, read, meanwhile, output):
        if meanwhile:
            output.write_text(meanwhile)
        output_file.write(text.encode(), output)

    chosen = SimpleNamespace(folder=tmp_path / ".termclue")
    return lambda *arguments: CliRunner().invoke(command, arguments, obj=chosen, catch_exceptions=False)


def test_its_own_unchanged_file_is_replaced_and_no_project_is_made(write, tmp_path):
    assert [write(text, "-o", "out.csv").exit_code for text in ("one", "two")] == [0, 0]
    assert (tmp_path / "out.csv").read_text() == "two"
    assert [path.name for path in tmp_path.iterdir()] == ["out.csv"]


@pytest.mark.parametrize(("is_ours", "cause"), [(False, "termclue did not write it"), (True, "has changed since")])
def test_a_file_with_a_users_work_needs_force(write, tmp_path, is_ours, cause):
    if is_ours:
        write("one", "-o", "out.csv")
    (tmp_path / "out.csv").write_text("own")
    refused = write("two", "-o", "out.csv")
    assert (refused.exit_code, (tmp_path / "out.csv").read_text()) == (1, "own")
    assert cause in refused.stderr
    assert "--force" in refused.stderr
    assert write("two", "-o", "out.csv", "--force").exit_code == 0
    assert (tmp_path / "out.csv").read_text() == "two"


def test_an_edit_that_is_saved_while_the_command_runs_is_kept(write, tmp_path):
    write("one", "-o", "out.csv")
    assert write("two", "-o", "out.csv", "--meanwhile", "edit").exit_code == 1
    assert (tmp_path / "out.csv").read_text() == "edit"


def test_an_empty_file_is_filled(write, tmp_path):
    (tmp_path / "out.csv").touch()
    assert write("one", "-o", "out.csv").exit_code == 0


@pytest.mark.parametrize("name", ["in.txt", "./in.txt", "link.txt"])
def test_an_input_is_never_replaced(write, tmp_path, name):
    write("one", "-o", "in.txt")
    (tmp_path / "link.txt").symlink_to("in.txt")
    refused = write("two", "--read", "in.txt", "-o", name, "--force")
    assert "overwrite the input" in refused.stderr
    assert (tmp_path / "in.txt").read_text() == "one"


def test_a_projects_own_files_are_never_written(write, project):
    project.review.accept("stress", "estrés")
    own = [path for path in project.folder.rglob("*") if path.is_file()]
    for path in [*own, project.folder / "glossaries.sqlite"]:
        assert "a project's own files" in write("one", "-o", str(path), "--force").stderr, path
    assert write("one", "-o", str(project.folder / "terms.csv")).exit_code == 0


def test_an_export_does_not_replace_the_clients_term_base(project, run, tmp_path):
    (theirs := tmp_path / "acme.csv").write_text("English,Spanish\nstress,estrés\n", "utf-8")
    run(project, "review", "import", theirs)
    assert "--force" in run(project, "review", "export", "-o", theirs).stderr
    assert theirs.read_text("utf-8") == "English,Spanish\nstress,estrés\n"
    assert run(project, "review", "export", "-o", theirs, "--force").exit_code == 0
