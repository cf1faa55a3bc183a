# A public world on one machine: nginx, two copies of each part, and PostgreSQL. See docs/public-world.md.
name: banda

x-banda: &banda
  image: banda
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 25s
  env_file: .env
  environment:
    DATABASE_URL: postgresql://banda:${POSTGRES_PASSWORD:?Set it in deploy/.env}@postgres/banda
    PUBLIC_URL: ${PUBLIC_URL:?Set it in deploy/.env}
    TRUSTED_PROXIES: 172.28.0.2
  depends_on:
    postgres: { condition: service_healthy }
  logging: &logging
    driver: local

services:
  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    volumes:
      - ./nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./nginx/routes.conf:/etc/nginx/banda-routes.conf:ro
      - ./nginx/upstreams.conf:/etc/nginx/banda-upstreams.conf:ro
      - /etc/letsencrypt:/etc/letsencrypt:ro
    networks: { default: { ipv4_address: 172.28.0.2 } }
    logging: *logging

  # nginx looks a name up only when it starts, so these keep the addresses that upstreams.conf gives it.
  web-1: { <<: *banda, command: start web, networks: { default: { ipv4_address: 172.28.0.11 } } }
  web-2: { <<: *banda, command: start web, networks: { default: { ipv4_address: 172.28.0.12 } } }
  sidecar-1: { <<: *banda, command: start sidecar, networks: { default: { ipv4_address: 172.28.0.21 } } }
  sidecar-2: { <<: *banda, command: start sidecar, networks: { default: { ipv4_address: 172.28.0.22 } } }
  worker: { <<: *banda, command: start worker, deploy: { replicas: 2 } }

  # For one command at a time: `docker compose run --rm banda audit`.
  banda:
    <<: *banda
    profiles: [commands]
    restart: "no"
    command: --help
    volumes: ["./data:/data"]

  postgres:
    image: postgres:15
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: banda
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which stays shut while a new database is still being made.
      test: pg_isready -h 127.0.0.1 -U banda
      interval: 5s
      start_period: 60s
    logging: *logging

networks:
  default:
    ipam:
      config: [{ subnet: 172.28.0.0/24, ip_range: 172.28.0.128/25 }]

volumes:
  postgres:
