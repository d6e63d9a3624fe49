"""Rated puzzles: small endings with the deck face up, in which one move wins at each choice."""
