"""The store that needs no server: an index as arrays, memory-mapped from a folder."""
