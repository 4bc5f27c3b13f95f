"""A Model Context Protocol server, through which an assistant reads a project's evidence."""
