"""From papers to streams of tokens."""
