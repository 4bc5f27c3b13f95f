"""Glossaries, review decisions and exports."""
