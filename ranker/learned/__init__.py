"""The default method: candidates from the whole lexicon, every clue as a feature, and a learned ranker."""
