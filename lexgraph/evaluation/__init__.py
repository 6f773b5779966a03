"""Measuring a lexicon against gold words or labelled texts."""
