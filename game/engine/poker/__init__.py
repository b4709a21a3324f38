"""EXTREME poker and no-limit Hold'em, as one engine."""
