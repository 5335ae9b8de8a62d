# Set UMPIRE_DOMAIN and POSTGRES_PASSWORD (letters and digits) in deploy/.env. See docs/server.md.
name: umpire

services:
  caddy:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      UMPIRE_DOMAIN: ${UMPIRE_DOMAIN:?Set UMPIRE_DOMAIN to the name that points at this host}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [umpire]

  umpire:
    build:
      context: ..
      dockerfile: deploy/Containerfile
    restart: unless-stopped
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    environment:
      UMPIRE_DATABASE_URL: postgresql://umpire:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}@postgres/umpire
      UMPIRE_PROXIES: "1"
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: umpire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=umpire]
      interval: 5s
      retries: 12

volumes:
  backups:
  certificates:
  database:
