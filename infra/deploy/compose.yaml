# Fairy on one server. Run `./new-env.sh` once, then `docker compose up -d --build`. See docs/deployment.md.
name: fairy

x-fairy: &fairy
  build: {context: ../.., dockerfile: infra/deploy/Dockerfile}
  init: true
  restart: unless-stopped
  env_file: [{path: fairy.env, required: false}]  # any other FAIRY_* settings
  volumes: [fairy:/var/lib/fairy]

x-services: &services
  FAIRY_TEMPORAL_ADDRESS: temporal:7233
  FAIRY_POSTGRES_URL: postgresql://fairy:${POSTGRES_PASSWORD:?run ./new-env.sh}@postgres:5432/fairy
  FAIRY_S3_URL: http://s3:8333
  FAIRY_S3_ACCESS_KEY: fairy
  FAIRY_S3_SECRET_KEY: ${S3_SECRET_KEY:?run ./new-env.sh}
  FAIRY_SECRET_KEY: ${SECRET_KEY:?run ./new-env.sh}

x-after-api: &after-api
  depends_on:
    api: {condition: service_healthy}

services:
  api:
    <<: *fairy
    environment:
      <<: *services
      FAIRY_API_TOKEN: ${API_TOKEN:?run ./new-env.sh}
      FAIRY_TEMPORAL_UI_URL: http://localhost:8233
    ports: ["127.0.0.1:8420:8420"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8420/healthz')"]
      interval: 5s
      retries: 24
    depends_on:
      postgres: {condition: service_healthy}
      s3: {condition: service_healthy}
      temporal-namespace: {condition: service_completed_successfully}

  # Drives the phones that are plugged into this server. It shares the host's network, so that the adb server,
  # which has no authentication, can stay on loopback.
  worker:
    <<: [*fairy, *after-api]
    command: [worker]
    network_mode: host
    environment:
      <<: *services
      FAIRY_TEMPORAL_ADDRESS: ${SERVICES_IP:-127.0.0.1}:7233
      FAIRY_POSTGRES_URL: postgresql://fairy:${POSTGRES_PASSWORD}@${SERVICES_IP:-127.0.0.1}:5432/fairy
      FAIRY_S3_URL: http://${SERVICES_IP:-127.0.0.1}:8333

  # `--profile training`: retrains the detector and the icon classifier. Its image is several gigabytes.
  training:
    <<: [*fairy, *after-api]
    profiles: [training]
    build: {context: ../.., dockerfile: infra/deploy/Dockerfile, args: {EXTRAS: "[training]", PACKAGES: npm}}
    command: [worker, --training]
    environment: *services

  # `--profile virtual`: two virtual phones and their worker, to try the deployment with no hardware.
  virtual-worker:
    <<: [*fairy, *after-api]
    profiles: [virtual]
    command: [worker]
    environment: *services
    network_mode: service:virtual-phones

  virtual-phones:
    <<: *fairy
    profiles: [virtual]
    command: [phone, --port, "5037", --count, "2"]

  postgres:
    image: postgres:18.1
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: fairy
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    configs: [{source: temporal-databases, target: /docker-entrypoint-initdb.d/temporal.sql}]
    volumes: [postgres:/var/lib/postgresql]
    ports: ["${SERVICES_IP:-127.0.0.1}:5432:5432"]
    healthcheck:
      # Over TCP, which stays closed while the image is still making the databases.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, fairy]
      interval: 3s
      retries: 40

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    # Only the S3 port asks for a key, so the others stay on the container's loopback.
    command: >-
      server -dir=/data -ip=127.0.0.1 -ip.bind=127.0.0.1 -volume.max=0 -master.volumeSizeLimitMB=1024
      -master.telemetry=false -s3 -s3.ip.bind=0.0.0.0 -s3.port.iceberg=0
    environment:
      AWS_ACCESS_KEY_ID: fairy
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET_KEY}
    volumes: [s3:/data]
    ports: ["${SERVICES_IP:-127.0.0.1}:8333:8333"]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8333/healthz"]
      interval: 3s
      retries: 40

  temporal-schema:
    image: temporalio/admin-tools:1.31.2
    environment:
      SQL_PASSWORD: ${TEMPORAL_PASSWORD:?run ./new-env.sh}
    entrypoint:
      - sh
      - -ec
      - |
        for store in temporal:temporal temporal_visibility:visibility; do
          tool="temporal-sql-tool --plugin postgres12 --ep postgres -p 5432 -u temporal --db $${store%:*}"
          $$tool setup-schema -v 0.0
          $$tool update-schema -d "/etc/temporal/schema/postgresql/v12/$${store#*:}/versioned"
        done
    depends_on:
      postgres: {condition: service_healthy}

  temporal:
    image: temporalio/server:1.31.2
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: "5432"
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_PASSWORD}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/fairy.yaml
    configs: [{source: temporal-tuning, target: /etc/temporal/fairy.yaml}]
    ports: ["${SERVICES_IP:-127.0.0.1}:7233:7233"]
    depends_on:
      temporal-schema: {condition: service_completed_successfully}

  temporal-namespace:
    image: temporalio/admin-tools:1.31.2
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    entrypoint:
      - sh
      - -c
      - |
        for try in $$(seq 60); do
          temporal operator namespace describe --namespace default && exit 0
          temporal operator namespace create --namespace default --retention 720h
          sleep 2
        done
        exit 1
    depends_on: [temporal]

  temporal-ui:
    image: temporalio/ui:2.52.1
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    ports: ["127.0.0.1:8233:8080"]
    depends_on: [temporal]

configs:
  temporal-databases:
    content: |
      CREATE ROLE temporal LOGIN PASSWORD '${TEMPORAL_PASSWORD}';
      CREATE DATABASE temporal OWNER temporal;
      CREATE DATABASE temporal_visibility OWNER temporal;
  # A step is five activities in a row, and the default rate of polling would triple its cost.
  temporal-tuning:
    content: |
      history.transferProcessorMaxPollRPS: [{value: 1000}]
      matching.numTaskqueueReadPartitions: [{value: 1}]
      matching.numTaskqueueWritePartitions: [{value: 1}]
      frontend.enableServerVersionCheck: [{value: false}]

volumes:
  fairy:
  postgres:
  s3:
