"""The pure planner: a frozen situation in, an outfit and its reasons out. Private."""
