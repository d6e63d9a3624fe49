"""Stores the daily deals, who has entered them, and the seasons."""
