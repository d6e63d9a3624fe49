# The full image has the C compiler that the build needs. The final one has none.
FROM python:3.11-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/threepeaks \
    && /opt/threepeaks/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin threepeaks \
    && install --directory --owner threepeaks --mode 700 /data
COPY --from=build /opt/threepeaks /opt/threepeaks
ENV PATH="/opt/threepeaks/bin:$PATH" \
    THREEPEAKS_MONITOR_PORT=9180
USER 10001
# The database is threepeaks.db here. It is left unnamed, so that the bot can tell when a platform
# offers PostgreSQL or would wipe the file.
WORKDIR /data
# There is no VOLUME line, which Railway refuses. Mount a volume here, as the compose file does.
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m \
    CMD ["python", "-c", "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['THREEPEAKS_MONITOR_PORT'])); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["threepeaks"]
CMD ["run"]
