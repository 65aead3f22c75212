# docker compose -f infra/docker-compose.yml up --build --detach
# Your settings go in infra/.env. See docs/deploying.md.
name: scamsieve

x-process: &process
  image: scamsieve:local
  # The `secrets` service builds it.
  pull_policy: never
  restart: unless-stopped
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s
  mem_limit: 512m
  networks: [stores, outside]
  volumes: ['secrets:/app/secrets:ro']
  env_file: [{ path: .env, required: false }]
  environment:
    HOST: 0.0.0.0
    PORT: 3000
    METRICS_HOST: 0.0.0.0
    METRICS_PORT: 9464
    SECRETS_DIR: /app/secrets
    PUBLIC_URL: ${PUBLIC_URL:-http://localhost:${WEB_PORT:-3000}}
    TRUSTED_PROXIES: ${TRUSTED_PROXIES:-uniquelocal}
    SHUTDOWN_DRAIN_MS: ${SHUTDOWN_DRAIN_MS:-3000}
    KAFKA_BROKERS: kafka:9092
    # The password is PGPASSWORD, in SECRETS_DIR.
    DATABASE_URL: postgres://scamsieve@postgres:5432/postgres
    REDIS_CACHE_URL: redis://redis-cache:6379
    REDIS_JOBS_URL: redis://redis-jobs:6379
    SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
    MAIL_FROM: ${MAIL_FROM:-ScamSieve <no-reply@example.org>}
  healthcheck:
    test:
      [
        CMD,
        node,
        --eval,
        "fetch('http://127.0.0.1:' + process.env.PORT + '/readyz').then((r) => process.exit(r.ok ? 0 : 1))",
      ]
    interval: 20s
    start_period: 2m
  depends_on:
    secrets: { condition: service_completed_successfully }
    kafka: { condition: service_healthy }
    postgres: { condition: service_healthy }
    redis-cache: { condition: service_healthy }
    redis-jobs: { condition: service_healthy }

x-redis: &redis
  image: redis:7.4-alpine
  restart: unless-stopped
  networks: [stores]
  healthcheck: { test: [CMD, redis-cli, ping], interval: 5s }

services:
  gateway: { <<: *process, command: [service, gateway] }
  scan: { <<: *process, command: [service, scan], mem_limit: 768m }
  auth: { <<: *process, command: [service, auth] }
  reports: { <<: *process, command: [service, reports] }
  affiliate: { <<: *process, command: [service, affiliate] }
  notifications: { <<: *process, command: [service, notifications] }
  worker: { <<: *process, command: [service, worker] }

  # Makes the secrets on the first start.
  secrets:
    image: scamsieve:local
    pull_policy: build
    build: { context: .., dockerfile: infra/Dockerfile }
    command: [secrets, --into, /app/secrets]
    network_mode: none
    volumes: ['secrets:/app/secrets']

  web:
    image: nginxinc/nginx-unprivileged:1.28-alpine
    restart: unless-stopped
    networks: [outside]
    ports: ['${WEB_ADDRESS:-127.0.0.1}:${WEB_PORT:-3000}:8080']
    volumes:
      - ./nginx/compose.conf:/etc/nginx/conf.d/default.conf:ro
      - ./nginx/gateways.conf:/etc/nginx/gateways.conf:ro
    healthcheck: { test: [CMD, wget, -q, -O, /dev/null, 'http://127.0.0.1:8080/readyz'], interval: 10s }
    depends_on:
      gateway: { condition: service_healthy }

  kafka:
    image: apache/kafka:4.2.1
    restart: unless-stopped
    networks: [stores]
    volumes: ['kafka:/var/lib/kafka/data']
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@localhost:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_LISTENERS: PLAINTEXT://:9092,CONTROLLER://localhost:9093
      KAFKA_ADVERTISED_LISTENERS: PLAINTEXT://kafka:9092
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_LOG_RETENTION_CHECK_INTERVAL_MS: 30000
      KAFKA_HEAP_OPTS: -Xms256m -Xmx768m
    healthcheck: { test: [CMD, nc, -z, 127.0.0.1, '9092'], interval: 5s, start_period: 2m }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    command: [postgres, -c, max_connections=300]
    shm_size: 256m
    networks: [stores]
    volumes: ['postgres:/var/lib/postgresql/data', 'secrets:/secrets:ro']
    environment:
      POSTGRES_USER: scamsieve
      POSTGRES_DB: postgres
      POSTGRES_PASSWORD_FILE: /secrets/PGPASSWORD
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, scamsieve, -d, postgres], interval: 5s, start_period: 1m }
    depends_on:
      secrets: { condition: service_completed_successfully }

  redis-cache:
    <<: *redis
    command: [redis-server, --save, '', --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]

  redis-jobs:
    <<: *redis
    command: [redis-server, --save, '', --appendonly, 'yes', --maxmemory-policy, noeviction]
    volumes: ['redis-jobs:/data']

  # Catches all mail until SMTP_URL is set. Whoever reads it can reset any password, so it stays on loopback.
  mailpit:
    image: axllent/mailpit:v1.27
    restart: unless-stopped
    networks: [outside]
    ports: ['127.0.0.1:${MAILPIT_PORT:-8025}:8025']
    healthcheck: { test: [CMD, /mailpit, readyz], interval: 15s }

networks:
  stores: { internal: true }
  outside: {}

volumes:
  secrets: {}
  kafka: {}
  postgres: {}
  redis-jobs: {}
