"""Reading and writing files: the plumbing that every format shares."""
