"""The user's decisions, and the import and export of term bases."""
