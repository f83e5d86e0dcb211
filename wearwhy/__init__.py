"""What to wear from your own closet, and why.

The names here and in `wearwhy.tools` are public. Every other module is private and may change.
"""

from wearwhy.api import run_agent
from wearwhy.chat.session import Chat
from wearwhy.core.freshness import freshness
from wearwhy.explain.plan import Plan

__all__ = ["Chat", "Plan", "freshness", "run_agent"]
