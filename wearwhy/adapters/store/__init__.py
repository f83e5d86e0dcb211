"""The SQLite database: its file and format, and what an owner keeps in it."""
