"""A user's texts, from files, folders and tables."""
