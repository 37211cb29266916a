# The database is kept in the volume /data. docs/hosting.md has the commands to build and run the image.
FROM python:3.11-slim
COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" && useradd --system --home-dir /data --create-home cardnight
USER cardnight
WORKDIR /data
VOLUME /data
ENTRYPOINT ["cardnight"]
