"""The store in Elasticsearch 8 or OpenSearch. Its clients are slow to import, so nothing is imported here."""
