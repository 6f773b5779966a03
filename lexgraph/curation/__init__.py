"""What people enter: ratings, corrections and reviews."""
