"""Part-of-speech tagging: words with their offsets, and a tagger for each kind of language."""
