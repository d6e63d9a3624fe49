"""A finished game can be reviewed and replayed by whoever may see its deck."""
