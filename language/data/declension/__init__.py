"""Declension tables, one file for each language with cases."""
