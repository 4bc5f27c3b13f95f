"""Articles and records in XML and HTML."""
