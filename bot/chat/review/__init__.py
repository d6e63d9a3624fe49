"""Has Review and Replay."""
