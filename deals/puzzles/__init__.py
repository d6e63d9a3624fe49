"""Endings of real games in which the deck is face up, and one move wins at every choice."""
