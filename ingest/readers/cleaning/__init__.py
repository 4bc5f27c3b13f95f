"""Normalisation of the papers that readers give: text, languages, keywords and countries."""
