"""The formats that a glossary is written in. Each is a function from a `Glossary` to bytes."""
