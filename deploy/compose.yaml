# Two instances behind Caddy, on PostgreSQL and Redis. Copy env.example to .env, then: docker compose up --build
name: showround

x-instance: &instance
  build:
    context: ..
    dockerfile: deploy/Dockerfile
    args:
      SITE: ${SITE:?Set SITE in .env}
  env_file: .env
  environment:
    SHOWROUND_PUBLIC_URL: https://${GUIDE_HOST:?Set GUIDE_HOST in .env}
    SHOWROUND_DATABASE_URL: postgresql://showround:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/showround
    SHOWROUND_REDIS_URL: redis://redis
    SHOWROUND_LIMITS__TRUSTED_PROXIES: '["172.31.250.2"]'
  depends_on:
    postgres:
      condition: service_healthy
  # Open replies get 25 seconds to finish.
  stop_grace_period: 30s
  restart: unless-stopped

services:
  # Named, so that they can be replaced one at a time.
  one: *instance
  two: *instance

  caddy:
    image: caddy:2
    environment:
      GUIDE_HOST: ${GUIDE_HOST}
      GUIDE_UPSTREAMS: one:8000 two:8000
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default:
        ipv4_address: 172.31.250.2
    restart: unless-stopped

  postgres:
    image: pgvector/pgvector:pg17
    environment:
      POSTGRES_USER: showround
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "showround"]
      interval: 2s
      retries: 30
    volumes:
      - database:/var/lib/postgresql/data
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""]
    restart: unless-stopped

networks:
  default:
    # On an IPv4-only network Docker relays IPv6 visitors from its own address, so they would share one rate limit.
    enable_ipv6: true
    ipam:
      config:
        # Caddy's fixed address lies outside the range that is handed out.
        - subnet: 172.31.250.0/24
          ip_range: 172.31.250.128/25
        - subnet: fd5b:7c1e:a3d4::/64

volumes:
  certificates:
  database:
