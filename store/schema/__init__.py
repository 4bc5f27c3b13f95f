"""The index's data structures, which the indexer writes and the ranker reads."""
