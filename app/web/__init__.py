"""The REST API, and the web app that is built on it."""
