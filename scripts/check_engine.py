"""Runs the store's contract suite against an Elasticsearch or OpenSearch of your own.

python scripts/check_engine.py URL

It makes 14 small indices named termclue-test-RANDOM-*, and deletes them at the end. It reads and changes nothing else.
Credentials come from the TERMCLUE_ENGINE_* variables: see docs/engine.md.
"""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from termclue.core.errors import EngineError
from termclue.store.engine.connection import Connection

SUITE = Path(__file__).resolve().parents[1] / "tests" / "store" / "test_contract.py"


def main() -> int:
    """Returns 0 if the engine gives every answer that the embedded store gives."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("url", help="such as http://localhost:9200")
    url = parser.parse_args().url
    if not all(map(find_spec, ("pytest", "xdist", "hypothesis"))):
        sys.exit("the suite needs `pip install pytest pytest-xdist hypothesis`")
    try:
        engine = Connection(url)
    except EngineError as error:
        sys.exit(str(error))
    print(f"Testing {engine.url}, in the {engine.dialect} dialect, with one shard and with three.", flush=True)
    import pytest

    os.environ["TERMCLUE_TEST_ENGINE"] = engine.url
    return pytest.main([str(SUITE), "-k", "one-shard or three-shards", "--numprocesses=0", "--tb=short", "--quiet"])


if __name__ == "__main__":
    sys.exit(main())
