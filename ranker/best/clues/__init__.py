"""The clues of the learned ranker. Each turns a case into named features, with one value for each candidate."""
