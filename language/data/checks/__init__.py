"""The cue words of each language, and the units of measurement."""
