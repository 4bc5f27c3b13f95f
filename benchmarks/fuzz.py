"""Fuzzes the readers with atheris. Anything but a paper, a problem or an `InputError` is a finding.

python benchmarks/fuzz.py papers|dictionary SEED_FOLDER [libFuzzer's options, as -max_total_time=120]
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["termclue"]):
    from termclue.core.errors import InputError
    from termclue.core.paper import Paper
    from termclue.ingest.dictionaries.registry import read_dictionary
    from termclue.ingest.files.file import File
    from termclue.ingest.readers.cleaning.tidy import tidy
    from termclue.ingest.readers.registry import FORMATS, identify

    READERS = [found.reader for found in FORMATS]


def papers(data: bytes) -> None:
    """The content decides the format, so the seeds choose the readers."""
    file = File.of(data, "input.csv")
    with suppress(InputError):
        if found := identify(file):
            for item in found.papers(file):
                if isinstance(item, Paper):
                    tidy(item).to_json()


def dictionary(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, suppress(InputError):
        path = Path(folder, "input.jsonl" if data.startswith(b"{") else "input")
        path.write_bytes(data)
        read_dictionary(path, ("es", "zh", "ja")[len(data) % 3])


if __name__ == "__main__":
    atheris.Setup([sys.argv[0], *sys.argv[2:]], {"papers": papers, "dictionary": dictionary}[sys.argv[1]])
    atheris.Fuzz()
