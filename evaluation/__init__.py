"""Gold pairs, protocols, metrics and reports."""
