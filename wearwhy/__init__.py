"""What to wear from your own closet, and why.

The names here and in `wearwhy.tools` are public. Every other module is private and may change.
"""

from wearwhy.api import run_agent
from wearwhy.chat.session import Chat
from wearwhy.explain.public_plan import Plan
from wearwhy.rating import rate_outfit
from wearwhy.stylist.freshness import freshness

__all__ = ["Chat", "Plan", "freshness", "rate_outfit", "run_agent"]
