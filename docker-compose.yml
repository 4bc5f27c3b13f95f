# Elasticsearch and Kibana for one person's computer: see docs/kibana.md.
# Security is off, so the ports must stay on loopback.
name: termclue

services:
  elasticsearch:
    image: docker.elastic.co/elasticsearch/elasticsearch:8.19.6
    environment:
      discovery.type: single-node
      xpack.security.enabled: "false"
      ES_JAVA_OPTS: -Xms2g -Xmx2g
    ports:
      - 127.0.0.1:9200:9200
    volumes:
      - indices:/usr/share/elasticsearch/data
    healthcheck:
      test: [CMD, curl, --silent, --fail, "http://localhost:9200/_cluster/health?wait_for_status=yellow&timeout=5s"]
      interval: 10s
      timeout: 10s
      retries: 6
      start_period: 2m

  kibana:
    image: docker.elastic.co/kibana/kibana:8.19.6
    environment:
      ELASTICSEARCH_HOSTS: http://elasticsearch:9200
      TELEMETRY_OPTIN: "false"
    ports:
      - 127.0.0.1:5601:5601
    depends_on:
      elasticsearch:
        condition: service_healthy
    healthcheck:
      test: [CMD, curl, --silent, --fail, --output, /dev/null, "http://localhost:5601/api/status"]
      interval: 10s
      timeout: 10s
      retries: 6
      start_period: 3m

volumes:
  indices:
