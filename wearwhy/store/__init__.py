"""The database and what an owner keeps in it: closets, the diary and backups."""
