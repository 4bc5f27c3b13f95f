"""The tutorial works as it is typed, and prints what it shows."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text("utf-8")


def blocks(kind):
    return "".join(re.findall(rf"^```{kind}\n(.*?)^```", TUTORIAL, re.MULTILINE | re.DOTALL))


def lines(text):
    """Without the confidences, which move whenever the weights are fitted again."""
    return {" ".join(re.sub(r"<?\d+%", "", line).split()) for line in text.splitlines()}


@pytest.mark.skipif(not (shutil.which("sh") and shutil.which("termclue")), reason="sh or termclue is not on the path")
def test_the_tutorial_prints_what_it_shows(tmp_path):
    run = subprocess.run(
        ["sh", "-ec", blocks("sh")], cwd=tmp_path, env=os.environ | {"COLUMNS": "120"}, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
    assert lines(blocks("text")) - lines(run.stdout) == set()
    assert "memoria de trabajo" in (tmp_path / "terms.tbx").read_text("utf-8")
