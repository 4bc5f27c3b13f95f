"""Translations put together from those of a term's parts. Start at `search.py`."""
