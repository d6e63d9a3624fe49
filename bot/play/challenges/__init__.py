"""A challenge is a classic deal that is posted for others to try."""
