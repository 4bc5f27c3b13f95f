"""Aligning a draft with its source: sentences, words and terms."""
