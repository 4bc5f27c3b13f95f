"""A project's folder: its settings, its lock, and the place of each index."""
