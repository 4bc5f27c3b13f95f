"""Markdown without its markup. Headings get a type size, as they would in print."""

import re
from itertools import pairwise

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token

from ..cleaning.plain_text import plain
from .labels import label_of
from .lines import Block, Line

_HEADER = re.compile(r"\A---\s*\n(.*?)\n(?:---|\.\.\.)\s*\n", re.DOTALL)
_SIZES = {"h1": 2.0, "h2": 1.5, "h3": 1.3}


def markdown_blocks(text: str) -> list[Block]:
    """The headings, paragraphs, list items and table cells. Code and images are left out."""
    text = text.replace("\xa0", " ")  # After a "#", it would hide the heading.
    header = _HEADER.match(text)
    blocks = _header_blocks(header[1]) if header else []
    tokens = MarkdownIt().enable("table").parse(text[header.end() :] if header else text)
    for opener, token in pairwise([Token("", "", 0), *tokens]):
        if token.type == "inline":
            lines = "".join(map(_visible, token.children or ())).split("\n")
            blocks.append([Line(line, _SIZES.get(opener.tag, 1)) for line in lines])
        elif token.type == "html_block":
            blocks.append([Line(plain(token.content))])
    return blocks


def _visible(token: Token) -> str:
    if token.type in ("softbreak", "hardbreak"):
        return "\n"
    return token.content if token.type in ("text", "code_inline") else ""


def _header_blocks(header: str) -> list[Block]:
    """The title, abstract and keywords of a YAML header, as Pandoc would print them."""
    try:
        fields = yaml.load(header, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        return [[Line(line)] for line in header.splitlines()]
    blocks: list[Block] = []
    for name, value in fields.items():
        items = value if isinstance(value, list) else [value]
        text = "; ".join(item for item in items if isinstance(item, str))
        if name == "title":
            blocks.insert(0, [Line(text, 3)])
        elif label_of(f"{name}:"):
            blocks.append([Line(f"{name}: {text}")])
    return blocks
