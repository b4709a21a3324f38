"""What makes the tables and parameters that the opponents play by."""
