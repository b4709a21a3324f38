"""What the two tables and the review share."""
