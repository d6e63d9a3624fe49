"""Shows a game of any mode as a message, and takes its presses. It knows no feature."""
