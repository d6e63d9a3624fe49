"""The database as a whole: claiming, checking, migrating, backing up, restoring and copying it."""
