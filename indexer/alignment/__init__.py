"""Word alignment of parallel passages, and the pairing of keyword lists."""
