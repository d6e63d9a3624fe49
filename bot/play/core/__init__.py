"""Deals, plays, settles and shows one game of any mode. It knows no feature."""
