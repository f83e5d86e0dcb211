"""The pure planner: a frozen situation in, an outfit and its findings out."""
