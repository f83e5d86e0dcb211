"""From a file to a grid, to its structure, to pieces; and calendars, listings and photos."""
