"""Files, the database and outside services."""
