"""A module for each site's wording, which turns its text into a `Transcript`."""
