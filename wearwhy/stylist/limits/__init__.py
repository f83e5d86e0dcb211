"""What must never happen. A limit is written, and has no weight to fit."""
