# Elasticsearch and Kibana for one person's computer: see docs/engine.md.
# Security is off, so the ports must stay on loopback.
# To test that termclue works on it: python scripts/check_engine.py http://localhost:9200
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

  # A Dask cluster for `termclue index --cluster tcp://127.0.0.1:8786`: see docs/speed.md.
  #   TERMCLUE_PROJECT=/absolute/path TERMCLUE_USER=$(id -u):$(id -g) docker compose --profile cluster up scheduler worker
  scheduler:
    profiles: [cluster]
    build: &termclue
      context: .
      dockerfile_inline: |
        FROM python:${PYTHON_VERSION:-3.11}-slim
        COPY . /source
        RUN pip install --no-cache-dir "/source[cluster,zh,ja]"
    command: [dask, scheduler, --no-dashboard]
    ports:
      - 127.0.0.1:8786:8786

  worker:
    profiles: [cluster]
    build: *termclue
    command: [dask, worker, "tcp://scheduler:8786", --nthreads, "1", --memory-limit, 2GiB]
    user: ${TERMCLUE_USER:-1000:1000}
    environment:
      HOME: /tmp
    volumes:
      # A worker needs the project's folder at the path that it has on this computer.
      - ${TERMCLUE_PROJECT:-${PWD}/.termclue}:${TERMCLUE_PROJECT:-${PWD}/.termclue}
    deploy:
      replicas: 2
    depends_on: [scheduler]

volumes:
  indices:
