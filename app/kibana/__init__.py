"""A project's dashboard in Kibana."""
