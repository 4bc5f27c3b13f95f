"""A small corpus to try termclue on, with a general Spanish-English dictionary.

All of it is model-written. The papers are invented, and so are their authors, journals and findings.
"""

from pathlib import Path

PAPERS = Path(__file__).with_name("papers.jsonl")
DICTIONARY = Path(__file__).with_name("dictionary.tsv")
