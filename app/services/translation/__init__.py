"""Looking terms up: between any two languages, with suggestions, completions and usage."""
