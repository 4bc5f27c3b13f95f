"""Candidate generation: parsing a term, projecting it through alignments, and composing translations."""
