"""One person's saved data, joined into the sources that a plan draws on."""
