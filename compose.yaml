# docs/private.md says how to use it.
services:
  cuewright:
    build: .
    command: [serve, --private]
    environment:
      CUEWRIGHT_PUBLIC_URL: ${CUEWRIGHT_PUBLIC_URL:-http://127.0.0.1:3000}
    # Other machines come in by way of a proxy that does HTTPS.
    ports: ['127.0.0.1:3000:3000']
    volumes:
      - data:/data
      - models:/models
      - backups:/backups
    restart: unless-stopped
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ['no-new-privileges:true']

volumes:
  data:
  models:
  backups:
