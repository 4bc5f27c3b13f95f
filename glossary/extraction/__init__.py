"""Finding the terms of a manuscript or of the corpus."""
