"""What people feel in a corpus, and about what. docs/reporting.md describes the method."""
