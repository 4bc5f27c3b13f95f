"""The manual is true: its Python examples run, its commands and options exist, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import click
import pytest
from markdown_it import MarkdownIt

from termclue.app.cli.main import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
OPTION = re.compile(r"(?<![\w-])--?[a-z][a-z-]*")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def tokens(page):
    for token in MarkdownIt("commonmark").enable("table").parse(page.read_text("utf-8")):
        yield from (token, *(token.children or ()))


def subcommands(command):
    context = click.Context(command)
    names = command.list_commands(context) if isinstance(command, click.Group) else []
    return {name: command.get_command(context, name) for name in names}


def options(command):
    return {"-h", "--help", *(name for each in command.params for name in (*each.opts, *each.secondary_opts))}


def all_options(command):
    return options(command).union(*map(all_options, subcommands(command).values()))


def faults(line):
    """The words of a command line, which starts after `termclue`, that name no command or option."""
    command, words = main, iter(shlex.split(line, comments=True))
    for word in words:
        if word in ("--", "|", ">", "..."):
            return
        if option := OPTION.match(word.lstrip("[")):
            if option[0] not in options(command):
                yield option[0]
            elif option[0] == "--project":
                next(words)
        elif word in subcommands(command):
            command = subcommands(command)[word]
        elif subcommands(command) and word.isalpha() and word.islower():
            yield word


def command_lines(page):
    """Each `termclue ...` of the page's code, and each inline `COMMAND --option`, without the word `termclue`."""
    for token in tokens(page):
        if token.type in ("code_block", "code_inline") or (token.type == "fence" and token.info in ("", "sh")):
            code = token.content.replace("\\\n", " ")
            yield from re.findall(r"(?:^|&& |\| |\$\()termclue ([^\n&)]+)", code, re.MULTILINE)
            if token.type == "code_inline" and code.split(" ")[0] in subcommands(main):
                yield code


@each_page
def test_every_command_and_option_exists(page):
    known = all_options(main)
    alone = [token.content for token in tokens(page) if token.type == "code_inline" and token.content.startswith("--")]
    assert [option for code in alone for option in OPTION.findall(code)[:1] if option not in known] == []
    assert [(line, fault) for line in command_lines(page) for fault in faults(line)] == []


def test_a_wrong_command_or_option_would_be_noticed():
    assert list(faults("--project p review acept")) == ["acept"]
    assert list(faults("translate 'a term' --top 3 --rebuild  # --comment")) == ["--rebuild"]


def test_the_manual_names_every_command():
    named = {line.split()[0] for page in PAGES for line in command_lines(page)}
    assert subcommands(main).keys() - named == set()


def examples(page):
    return [token.content for token in tokens(page) if token.type == "fence" and token.info == "python"]


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_python_examples_run_on_the_sample(page, project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TERMCLUE_PROJECT", str(project.folder))
    names = {}
    for example in examples(page):
        exec(compile(example, page.name, "exec"), names)
    assert names.keys() - {"__builtins__"}


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {"", *(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = [token.attrs.get("href") or token.attrs.get("src") for token in tokens(page)]
    broken = []
    for link in (link for link in links if link and "://" not in link):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []
