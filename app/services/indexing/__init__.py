"""Adding and removing papers and dictionaries, and keeping the indices in step with the library."""
