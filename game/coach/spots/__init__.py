"""What kind of decision it was, told from the record alone. Nothing here needs NumPy."""
