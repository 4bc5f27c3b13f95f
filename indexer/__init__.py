"""The build: from papers and dictionaries to an index. Start at `pipeline.py`."""
