# The lexgraph command. From the clone: docker build -f docker/Dockerfile -t lexgraph .
FROM python:3.12-slim

COPY pyproject.toml README.md LICENSE /source/
COPY lexgraph /source/lexgraph
COPY cypher /source/cypher
RUN pip install --no-cache-dir /source && rm -rf /source && install -d -m 1777 /data /work

# Any user id may be given with --user, so that files written to /work belong to the caller.
USER 1000:1000
ENV HOME=/data LEXGRAPH_HOME=/data/home LEXGRAPH_CACHE=/data/cache
VOLUME /data
WORKDIR /work
ENTRYPOINT ["lexgraph"]
CMD ["--help"]
