"""Index mappings, Painless scripts and Kibana objects."""
