"""Storage and look-ups for an index: in memory-mapped arrays, or in a search engine."""
