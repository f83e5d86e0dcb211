"""Findings in, words out: the trail, why-not, and the narration with its check."""
