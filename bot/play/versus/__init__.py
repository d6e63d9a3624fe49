"""A live race: a lobby, a start time, and an ordinary game for each player."""
