# docs/private.md says how to use it.
FROM node:24-bookworm-slim

RUN install -d -o node -g node -m 755 /app \
  && install -d -o node -g node -m 700 /data /models /backups \
  && ln -s /app/bin/cuewright.js /usr/local/bin/cuewright
USER node
WORKDIR /app

COPY --chown=node:node package.json package-lock.json .npmrc ./
RUN npm ci && npm cache clean --force
COPY --chown=node:node . .
RUN cuewright serve --build-only

ENV CUEWRIGHT_HOST=0.0.0.0
ENV CUEWRIGHT_PUBLIC_URL=http://127.0.0.1:3000
ENV CUEWRIGHT_DATA_DIR=/data
ENV CUEWRIGHT_MODEL_CACHE=/models
VOLUME ["/data", "/models"]
EXPOSE 3000

HEALTHCHECK --start-period=1m \
  CMD node -e "fetch('http://127.0.0.1:3000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
ENTRYPOINT ["cuewright"]
CMD ["serve"]
