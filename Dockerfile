FROM python:3.12-slim
RUN useradd --create-home --uid 1000 wearwhy && install -d -o wearwhy /data
WORKDIR /app
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY app.py ./
COPY wearwhy wearwhy
COPY data data
COPY prompts prompts
USER wearwhy
ENV WEARWHY_HOME=/data HF_HOME=/data/huggingface GRADIO_ANALYTICS_ENABLED=False PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 7860
HEALTHCHECK --start-period=40s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:7860/', timeout=5)"]
ENTRYPOINT ["python", "app.py", "--host", "0.0.0.0", "--port", "7860"]
