"""The phrases of each language, with their forms, counts and usage features."""
