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
