"""Fits the stylist: its readers of pieces and days, and the weight of each term. README.md has the method."""
