"""The papers and dictionaries as they were read, and which records are one paper."""
