"""One reader a format, each yielding the same records; the catalogue; extraction rules; the crawler."""
