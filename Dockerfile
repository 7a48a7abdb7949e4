FROM python:3.12-slim
RUN pip install --no-cache-dir uv && useradd --create-home mizeh && install -d -o mizeh -m 700 /data /cache
RUN apt-get update && apt-get install -y --no-install-recommends tesseract-ocr tesseract-ocr-heb && rm -r /var/lib/apt/lists
WORKDIR /app
COPY . .
RUN uv sync --frozen --no-dev --extra voice --no-editable --no-cache
ENV PATH=/app/.venv/bin:$PATH MIZEH_HOME=/data XDG_CACHE_HOME=/cache
USER mizeh
EXPOSE 8765
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8765/health')"]
CMD ["mizeh", "serve", "--host", "0.0.0.0"]
