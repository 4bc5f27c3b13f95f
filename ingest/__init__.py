"""From files and services to papers and dictionaries, and the library that keeps them."""
