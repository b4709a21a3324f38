"""What the history is good for. Most calls here wait, so the window makes them on a worker."""
