"""Stores games, their results, and the messages that show them."""
