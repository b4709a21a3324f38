"""Speed, memory and playing strength, each beside a peer or baseline in the same run."""
