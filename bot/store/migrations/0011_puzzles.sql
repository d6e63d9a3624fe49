-- Each player's Glicko-2 rating, from their first rated puzzle on.
CREATE TABLE puzzlers (
    player     BIGINT           NOT NULL PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    results    BIGINT           NOT NULL
);

-- The rating of each puzzle that has had a result. The rest have the estimate that they ship with.
CREATE TABLE puzzle_ratings (
    puzzle     BIGINT           NOT NULL PRIMARY KEY,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    results    BIGINT           NOT NULL
);

-- One row for each puzzle that a player has opened, however often they try it.
CREATE TABLE player_puzzles (
    id         BIGINT  NOT NULL PRIMARY KEY,  -- random, since buttons outlive deletions and restores
    player     BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle     BIGINT,           -- its number in the list,
    game       BIGINT,           -- or else the player's own game that it is from
    start      TEXT    NOT NULL, -- packed, in hexadecimal
    theme      TEXT,
    rated      BOOLEAN NOT NULL,
    practice   BOOLEAN NOT NULL, -- its theme was asked for, and the next puzzle keeps to it
    pressed_at BIGINT  NOT NULL, -- when a button in chat last changed it
    revision   BIGINT  NOT NULL,
    again      BOOLEAN NOT NULL, -- the player has gone on from the end of their first try
    phase      TEXT    NOT NULL, -- of the latest try
    choices    BIGINT  NOT NULL, -- how many of them that try has got right
    wrong      BIGINT,           -- the move that ended it
    solved     BOOLEAN,          -- at the first try; this and the rest are null until that ends
    settled_at BIGINT,
    rating     BIGINT,           -- the player's afterwards, if it is rated
    gain       BIGINT
);
CREATE UNIQUE INDEX player_puzzles_once ON player_puzzles (player, puzzle);
CREATE UNIQUE INDEX player_puzzles_of_game ON player_puzzles (player, game) WHERE game IS NOT NULL;
CREATE INDEX player_puzzles_open ON player_puzzles (player) WHERE solved IS NULL;
CREATE INDEX player_puzzles_by_puzzle ON player_puzzles (puzzle);
