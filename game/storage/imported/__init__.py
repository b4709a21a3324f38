"""What the readers of all formats of hand history share."""
