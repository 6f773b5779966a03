"""Cutting a text into words, and what is known of words: their lemmas and their frequencies."""
