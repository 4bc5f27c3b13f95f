"""Where an index lives: in memory-mapped arrays, or in a search engine."""
