"""Findings as tables, and as comments in a copy of the draft."""
