"""Signs a player in, and exports or deletes what is held on them."""
