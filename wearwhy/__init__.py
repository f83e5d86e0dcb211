"""What to wear from your own closet, and why.

The names here and in `wearwhy.tools` are public. Every other module is private and may change.
"""

from wearwhy.api import run_agent
from wearwhy.core.freshness import freshness
from wearwhy.steps.plan import Plan

__all__ = ["Plan", "freshness", "run_agent"]
