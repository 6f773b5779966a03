"""The lexicon as a value, its file formats and text scoring. Imports no database code."""
