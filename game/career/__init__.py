"""The climb through the Hotel Meridian: one bankroll, five rooms, and rivals who remember."""
