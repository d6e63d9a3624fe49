"""Has /puzzle, its shared posts, and what it adds to a lost game and to /stats."""
