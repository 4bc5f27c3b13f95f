"""The clues. Each turns a candidate set into named features, with one value for each candidate."""
