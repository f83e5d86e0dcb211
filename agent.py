"""The planner's public face. `python agent.py "interview"` prints a plan."""

import sys

from wearwhy import Plan, freshness, run_agent

__all__ = ["Plan", "freshness", "run_agent"]

if __name__ == "__main__":
    from wearwhy.cli import main

    main(["plan", *sys.argv[1:]])
