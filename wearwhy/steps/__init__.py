"""What the seven steps take, do and give. Each gives facts; wearwhy/agent.py runs them."""
