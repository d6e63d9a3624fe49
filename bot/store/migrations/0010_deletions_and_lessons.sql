-- A keyed hash of each player who deleted their data, so that restoring a backup can repeat it.
CREATE TABLE deletions (
    digest TEXT   NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (digest, at)
);

-- Discord limits how fast these may be opened, so each is opened once.
ALTER TABLE players ADD COLUMN direct_channel BIGINT;

-- A token edits its first reply as "@original", and a follow-up by its id.
ALTER TABLE posts ADD COLUMN follow_up BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE live_boards ADD COLUMN private BOOLEAN NOT NULL DEFAULT FALSE;

-- The lessons that a player has had, as bits. Whoever has finished a game is spared them all.
ALTER TABLE players ADD COLUMN learnt INTEGER NOT NULL DEFAULT 0;
UPDATE players SET learnt = 63 WHERE id IN (SELECT player FROM results WHERE moved);
ALTER TABLE games DROP COLUMN guided;
