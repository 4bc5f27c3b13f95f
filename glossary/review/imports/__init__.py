"""Decisions from files: a client's term base, a word list, or an exported glossary that was edited."""
