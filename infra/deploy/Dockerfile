# One image for the API and the workers. Build it from the repository's root:
#   docker build -f infra/deploy/Dockerfile -t fairy .
# For the training worker, add `--build-arg EXTRAS=[training,planner] --build-arg PACKAGES=npm`.
# It does not start without a folder from `fairy credentials`, which account 10001 can read:
#   docker run --init --stop-timeout 45 -v FOLDER:/etc/fairy/host:ro -v fairy:/var/lib/fairy -p 8420:8420 fairy
FROM python:3.11.14-slim-bookworm AS build
ARG EXTRAS=""
COPY . /source
RUN python -m venv /opt/fairy \
    && /opt/fairy/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source$EXTRAS"

FROM python:3.11.14-slim-bookworm
ARG PACKAGES=""
RUN [ -z "$PACKAGES" ] || { apt-get update && apt-get install -y --no-install-recommends $PACKAGES; }
COPY --from=build /opt/fairy /opt/fairy
RUN useradd --uid 10001 --create-home --home-dir /var/lib/fairy fairy
USER fairy
WORKDIR /var/lib/fairy
ENV PATH=/opt/fairy/bin:$PATH FAIRY_HOME=/var/lib/fairy FAIRY_LOG_FORMAT=json PYTHONUNBUFFERED=1
ENV FAIRY_CREDENTIALS=/etc/fairy/host
EXPOSE 8420
ENTRYPOINT ["fairy"]
CMD ["serve", "--host", "0.0.0.0"]
