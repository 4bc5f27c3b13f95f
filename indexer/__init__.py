"""From files to an index: readers, lexicon, alignment, context vectors and citation links."""
