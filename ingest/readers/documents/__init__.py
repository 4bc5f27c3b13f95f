"""Readers of documents with no metadata (PDF, DOCX, ODT, RTF, LaTeX, text), whose parts are found by layout."""
