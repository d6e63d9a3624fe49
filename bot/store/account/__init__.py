"""Stores sign-ins, and finds or deletes all that is held on one player."""
