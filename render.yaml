# A free demo on Render: New, then Blueprint, then this repository.
services:
  - type: web
    name: wearwhy
    runtime: python
    plan: free
    buildCommand: pip install -r requirements.txt
    startCommand: python app.py --demo --host 0.0.0.0
    healthCheckPath: /robots.txt
    envVars:
      - key: PYTHON_VERSION
        value: 3.12.12
      - key: WEARWHY_MODELS # The photo model does not fit in 512 MB beside the page.
        value: "off"
      - key: GRADIO_ANALYTICS_ENABLED
        value: "False"
