"""A server's admins choose its settings, hide players and void attempts."""
