"""One YAML file for each language. `docs/extending.md` describes the fields."""
