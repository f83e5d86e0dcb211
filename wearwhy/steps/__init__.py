"""What the seven steps take, do and give. wearwhy/agent.py runs them."""
