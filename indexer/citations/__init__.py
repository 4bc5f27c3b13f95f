"""Citations: the parts of a printed reference, the sentences that cite it, and the paper that it means."""
