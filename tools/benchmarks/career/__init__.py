"""The balance of the career."""
