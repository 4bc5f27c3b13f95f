import gzip
import io
import json
import subprocess
import sys
import zipfile

import pytest
from click.testing import CliRunner

from termclue.app.cli.main import main
from termclue.ingest.files import limits
from termclue.ingest.readers import pipeline
from termclue.ingest.readers.pipeline import read


def line(identifier):
    return json.dumps({"id": identifier, "title": {"en": f"Paper {identifier}"}})


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)} if depth > 1 else {"a.jsonl": line("a")})


def test_folders_and_zip_files_are_read_once_and_in_order(tmp_path):
    for name in "b.jsonl", "sub/c.jsonl", ".hidden/x.jsonl", "project/x.jsonl", "project/termclue.yaml":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(line(name))
    (tmp_path / "a.zip").write_bytes(zipped({"../in/a.jsonl": line("up"), "in/a.jsonl": line("a"), "__MACOSX/a": "x"}))
    (tmp_path / "sub" / "loop").symlink_to(tmp_path)
    found = [(record.file, record.format) for record in read([tmp_path, tmp_path / "b.jsonl"])]
    names = ["a.zip/../in/a.jsonl", "a.zip/in/a.jsonl", "b.jsonl", "sub/c.jsonl"]
    assert found == [(f"{tmp_path.resolve()}/{name}", "jsonl") for name in names]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.jsonl", b" \n", "empty"),
        ("a.xyz", b"something", "format is not known"),
        ("a.xml", b"<recipe/>", "format is not known"),
        ("a.png", b"\x89PNG", "format is not known"),
        ("a.json", b'{"message-type": "work", "message": {"ti', "truncated"),
        ("a.jsonl.gz", gzip.compress(line("a").encode())[:-12], "truncated"),
        ("a.zip", nested(1)[:-30], "truncated"),
        ("a.zip", zipped({}), "no files"),
        ("a.xlsx", nested(1), "not an xlsx"),
        ("a.zip", nested(4), "nested deeper"),
        ("a.zip", zipped({"a.txt": b"a" * 20_000_000}), "expands past"),
        ("a.jsonl.gz", gzip.compress(b"a" * 20_000_000), "expands past"),
    ],
    ids=range(12),
)
def test_an_unusable_file_is_named_with_its_cause(read_file, name, content, cause):
    papers, [problem] = read_file(name, content)
    assert (papers, name in problem.file, problem.warning) == ([], True, False)
    assert cause in problem.message


def test_an_encrypted_member_is_named(read_file):
    data = bytearray(zipped({"a.jsonl": line("a"), "b.jsonl": line("b")}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    papers, [problem] = read_file("a.zip", data)
    assert ([paper.id for paper in papers], "encrypted" in problem.message) == (["b"], True)


def test_nesting_up_to_the_limit_is_read(read_paper):
    assert read_paper("a.zip", nested(limits.ZIP_DEPTH)).id == "a"


@pytest.mark.parametrize(("limit", "name"), [("FILE_BYTES", "a.txt"), ("LINE_CHARACTERS", "a.jsonl")])
def test_a_file_past_a_size_limit_is_refused(read_file, monkeypatch, limit, name):
    monkeypatch.setattr(limits, limit, 10)
    papers, [problem] = read_file(name, "More than ten characters.")
    assert (papers, "than the limit" in problem.message) == ([], True)


def test_the_command_prints_merged_papers_and_names_the_rest(tmp_path):
    folder = tmp_path / "in"
    folder.mkdir()
    (folder / "a.jsonl").write_text(f"{line('b')}\n{line('a')}\n{line('b')}\n")
    (folder / "figure.png").write_bytes(b"\x89PNG")
    arguments = ["--project", str(tmp_path / "project"), "read", str(folder)]
    done = CliRunner().invoke(main, arguments)
    assert (done.exit_code, [json.loads(text)["id"] for text in done.stdout.splitlines()]) == (0, ["a", "b"])
    assert done.stderr.startswith("Warning: ")
    failed = CliRunner().invoke(main, [*arguments, "missing.pdf"])
    assert (failed.exit_code, failed.stdout) == (1, done.stdout)
    assert "missing.pdf: there is no such file" in failed.stderr
    assert not (tmp_path / "project").exists()


def test_a_long_file_is_tidied_by_workers_in_order_and_up_to_its_fault(read_file, monkeypatch):
    lines = ["{é" if number == 150 else line(f"p{number}") + " " * 2000 for number in range(300)]
    cut_short = gzip.compress("\n".join(lines).encode(), 0)[:-20]
    papers, problems = read_file("a.jsonl.gz", cut_short)
    assert [paper.id for paper in papers[:200]] == [f"p{number}" for number in range(201) if number != 150]
    assert [(problem.line, "truncated" in problem.message) for problem in problems] == [(151, False), (None, True)]
    monkeypatch.setattr(pipeline, "_BATCH", 5000)
    assert read_file("a.jsonl.gz", cut_short) == (papers, problems)


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only on Linux")
def test_workers_need_no_main_guard_and_end_with_their_parent(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.jsonl").write_text(line(name))
    script = tmp_path / ".script.py"
    script.write_text(
        "import os, pathlib\nfrom termclue.ingest.readers.pipeline import read\n"
        "records = read([pathlib.Path(__file__).parent])\nprint(next(records).paper.id, flush=True)\nos._exit(0)"
    )
    # A worker that lived on would hold the pipe open.
    assert subprocess.run([sys.executable, script], capture_output=True, timeout=60).stdout == b"a\n"
