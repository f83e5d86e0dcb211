"""One person's closet, profile and calendars, and the sources that a plan draws from them."""
