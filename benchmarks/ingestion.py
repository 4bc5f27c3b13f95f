"""How fast papers are read, tidied and merged.

python benchmarks/ingestion.py PATH...
"""

import sys
import time
from pathlib import Path

from termclue.ingest.library.merging import merge
from termclue.ingest.library.record import Record
from termclue.ingest.readers.pipeline import read

if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        start = time.perf_counter()
        records = [item for item in read([path]) if isinstance(item, Record)]
        papers = merge(records)
        print(f"{path.name}: {len(records):,} records, {len(papers):,} papers, {time.perf_counter() - start:.1f} s")
