"""The methods of King's report: `context`, `rerank`, and `clues` from its future work."""
