"""A day, a week and a trip, each made of single plans."""
