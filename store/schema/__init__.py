"""What the indexer writes and the ranker reads."""
