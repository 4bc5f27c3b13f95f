"""Translation memories and bilingual files, whose units become the `segments` of papers."""
