"""Bilingual dictionaries: reading the formats that they come in, and fetching one."""
