"""Has what several features need: players, coins, rankings, posts and the calendar."""
