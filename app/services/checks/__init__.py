"""Checking a draft, a submission or the corpus."""
