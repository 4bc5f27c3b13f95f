"""The project object, and the thin shells around it."""
