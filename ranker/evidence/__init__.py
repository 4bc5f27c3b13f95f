"""The papers that show a translation, quoted."""
