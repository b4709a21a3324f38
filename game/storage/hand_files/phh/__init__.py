"""Poker Hand History files, the open format of poker tools."""
