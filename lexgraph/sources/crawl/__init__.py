"""Online dictionaries: site descriptions, polite fetching, reading pages, and the walk from the seeds."""
