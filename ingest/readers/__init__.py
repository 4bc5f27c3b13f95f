"""Readers: from the files that people have to papers. Start at `pipeline.py`."""
