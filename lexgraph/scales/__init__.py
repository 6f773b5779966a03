"""Scoring texts on several scales in one pass. No database is needed."""
