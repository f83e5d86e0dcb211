"""Turns a gap or a wish into a second-hand find."""
