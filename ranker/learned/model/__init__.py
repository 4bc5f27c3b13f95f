"""The network that scores candidates, and its training."""
