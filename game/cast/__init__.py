"""The people who sit at the tables: who they are, and what they say."""
