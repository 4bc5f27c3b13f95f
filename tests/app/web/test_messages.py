"""Whoever uses the web app may have no terminal, so no message that can reach it names a command or an option."""

import ast
import re
from pathlib import Path

import pytest

from termclue.app.cli.main import COMMANDS

ROOT = Path(__file__).parents[3]
LAYERS = ("core", "language", "ingest", "store", "indexer", "ranker", "glossary", "app")
# These serve the command line alone.
TERMINAL = (
    "app/cli/",
    "app/mcp",
    "app/services/evaluation.py",
    "app/web/server.py",
    "store/engine/local.py",
    "indexer/cluster.py",
)
COMMAND = re.compile(rf"`(?:termclue|pip|{'|'.join(COMMANDS)}) |\bpip install|(?<![\w<!-])--[a-z][a-z-]+|(?<!\S)-o\b")
OPTION = re.compile(r" ?--[a-z-]+ ?")  # Alone, it is an argument for a program, or a part of some advice.


def is_for_terminal(node):
    """Whether a node is a docstring, a call of `print`, or advice for the command line."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Call(ast.Name("print")) | ast.keyword("cli_advice"):
            return True
        case ast.Assign([ast.Name(name) | ast.Tuple([*_, ast.Name(name)])]):
            return name.lower().endswith("advice")
    return False


def messages(node):
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    elif not is_for_terminal(node):
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "AmbiguousFileError":
            children = node.args[:1]  # Its last argument is its `cli_advice`.
        for child in children:
            yield from messages(child)


def naming_commands(source):
    return [
        (line, text)
        for line, text in messages(ast.parse(source))
        if COMMAND.search(text) and not OPTION.fullmatch(text)
    ]


@pytest.mark.parametrize(
    ("source", "is_found"),
    [
        ('raise ProjectError(f"no index in {folder}; run `termclue index`")', True),
        ('Problem(file, "name it with --encoding")', True),
        ('raise ProjectError("no index", cli_advice="run `termclue index`")', False),
    ],
)
def test_a_command_is_found_unless_it_is_advice_for_the_command_line(source, is_found):
    assert bool(naming_commands(source)) == is_found


def test_no_message_of_the_server_names_a_command():
    files = {path.relative_to(ROOT).as_posix(): path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")}
    assert "app/web/jobs.py" in files
    found = [
        f"{name}:{line}: {text}"
        for name, path in files.items()
        if not name.startswith(TERMINAL)
        for line, text in naming_commands(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


def test_no_page_names_a_command():
    scripts = list((ROOT / "app/web/static").rglob("*.js"))
    assert scripts
    command = re.compile(rf"termclue (?:{'|'.join(COMMANDS)})\b(?:`| --|\")|\bpip install")
    assert [path.name for path in scripts if command.search(path.read_text("utf-8"))] == []
