"""Dates and time zones, as they are kept and as people type them."""
