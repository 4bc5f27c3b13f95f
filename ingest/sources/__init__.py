"""Fetching papers from servers."""
