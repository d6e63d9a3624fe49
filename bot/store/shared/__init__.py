"""Stores what several features use."""
