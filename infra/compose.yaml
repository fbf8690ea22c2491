# One machine with everything: drop files into the bucket `documents`, and query PostgreSQL.
#   for name in POSTGRES S3 PREFECT; do echo "${name}_PASSWORD=$(openssl rand -hex 16)"; done > infra/.env
#   docker compose -f infra/compose.yaml up --build
name: formtree

x-formtree: &formtree
  image: formtree
  pull_policy: never
  init: true

x-s3: &s3
  AWS_ENDPOINT_URL: http://s3:9000
  AWS_ACCESS_KEY_ID: formtree
  AWS_SECRET_ACCESS_KEY: ${S3_PASSWORD:?set it in infra/.env}

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: formtree
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in infra/.env}
    ports: ["127.0.0.1:5432:5432"]
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, formtree]
      interval: 5s
      retries: 20

  s3:
    image: ${S3_IMAGE:-versity/versitygw:latest}
    restart: unless-stopped
    command: [--port, ":9000", --health, /health, posix, /data]
    environment:
      ROOT_ACCESS_KEY: formtree
      ROOT_SECRET_KEY: ${S3_PASSWORD:?set it in infra/.env}
    ports: ["127.0.0.1:9000:9000"]
    volumes: [s3:/data]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, http://127.0.0.1:9000/health]
      interval: 5s
      retries: 20

  bucket:
    <<: *formtree
    # Only this service builds the image, and the other two wait for it.
    build: {context: .., dockerfile: infra/Dockerfile}
    pull_policy: build
    environment: *s3
    command:
      - python
      - -c
      - |
        import boto3
        s3 = boto3.client("s3")
        if all(bucket["Name"] != "documents" for bucket in s3.list_buckets()["Buckets"]):
            s3.create_bucket(Bucket="documents")
    depends_on:
      s3: {condition: service_healthy}

  prefect:
    <<: *formtree
    restart: unless-stopped
    command: [prefect, server, start, --host, 0.0.0.0]
    environment:
      PREFECT_HOME: /home/formtree/.formtree
      PREFECT_SERVER_API_AUTH_STRING: formtree:${PREFECT_PASSWORD:?set it in infra/.env}
      PREFECT_UI_API_URL: http://127.0.0.1:4200/api
      PREFECT_UI_STATIC_DIRECTORY: /tmp/prefect-ui
    ports: ["127.0.0.1:4200:4200"]
    volumes: [prefect:/home/formtree/.formtree]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, http://127.0.0.1:4200/api/health]
      interval: 5s
      retries: 60
    depends_on:
      bucket: {condition: service_completed_successfully}

  formtree:
    <<: *formtree
    restart: unless-stopped
    # Or: [formtree, schedule, s3://documents, --cron, "0 2 * * *"]
    command: [formtree, watch, s3://documents]
    shm_size: 1g
    stop_grace_period: 60s
    environment:
      <<: *s3
      FORMTREE_DB: postgresql://formtree@postgres/formtree
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it in infra/.env}
      PREFECT_API_URL: http://prefect:4200/api
      PREFECT_API_AUTH_STRING: formtree:${PREFECT_PASSWORD:?set it in infra/.env}
    depends_on:
      bucket: {condition: service_completed_successfully}
      postgres: {condition: service_healthy}
      prefect: {condition: service_healthy}

volumes:
  s3:
  postgres:
  prefect:
