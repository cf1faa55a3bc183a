# Makes the same tarball as `npm pack`, and installs it in an image with no sources or build tools.
FROM node:20-bookworm-slim AS package
WORKDIR /source
COPY . .
RUN npm pack --loglevel=error --pack-destination /tmp

FROM node:20-bookworm-slim
WORKDIR /opt/banda
RUN --mount=from=package,source=/tmp,target=/package \
  echo '{}' >package.json \
  && npm install --no-audit --no-fund --loglevel=error /package/banda-*.tgz \
  && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
ENV PATH=/opt/banda/node_modules/.bin:$PATH HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --start-period=120s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["banda"]
CMD ["start"]
