"""Context vectors and dense vectors."""
