"""Verdicts on pairs of a term and a translation. Start reading at `judge.py`."""
