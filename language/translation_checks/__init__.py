"""What the check of a translation reads in a sentence: quantities, negations, contrasts and literals."""
