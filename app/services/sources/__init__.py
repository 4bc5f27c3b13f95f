"""Fetching papers from journals, repositories and open services."""
