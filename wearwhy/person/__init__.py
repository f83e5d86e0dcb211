"""One person at one moment: their profile, calendars and taste, joined into a plan's sources."""
