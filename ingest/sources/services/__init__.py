"""Open search services, one to a module."""
