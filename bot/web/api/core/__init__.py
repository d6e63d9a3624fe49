"""Deals and plays a game of any mode for the page. It knows no feature."""
