"""From paths to bytes, text, rows and XML, within limits."""
