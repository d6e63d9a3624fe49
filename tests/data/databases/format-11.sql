-- Made by tests/process/make_fixture.py, from simulated players.
PRAGMA application_id = 860908403;
PRAGMA user_version = 11;
BEGIN TRANSACTION;
CREATE TABLE bivouacs (
    player   BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    slot     BIGINT,
    reaching TEXT   NOT NULL,  -- a streak that ends before this date was lost before it was bought
    day      TEXT,
    UNIQUE (player, slot),
    UNIQUE (player, day)
);
CREATE TABLE bought_par_games (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    stage  BIGINT NOT NULL,
    PRIMARY KEY (player, stage)
) WITHOUT ROWID;
CREATE TABLE challengers (
    challenge INTEGER NOT NULL,
    player    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deal      TEXT    NOT NULL,
    name      TEXT    NOT NULL,
    PRIMARY KEY (challenge, player)
) WITHOUT ROWID;
CREATE TABLE challenges (
    id        BIGINT  PRIMARY KEY,  -- that of the game that it was posted from
    deal      TEXT    NOT NULL,
    level     TEXT    NOT NULL,
    number    BIGINT  NOT NULL,
    place     BIGINT,               -- its server, or else its channel; not known for the earliest
    closes_at BIGINT  NOT NULL,
    closed    BOOLEAN NOT NULL DEFAULT FALSE
) WITHOUT ROWID;
CREATE TABLE dailies (
    date  TEXT PRIMARY KEY,
    cards TEXT    NOT NULL,
    par   INTEGER NOT NULL
, guide_score BIGINT) WITHOUT ROWID;
INSERT INTO "dailies" VALUES('2026-12-29','JH 8C 3S 2C 4S KC JS QS QH 9S KD AD KS JD QD 7S 9C AC 3H JC KH 6S 4H 3C AS TD 2D 9H 8S 8D TC AH 2H 2S 6D TS 9D 3D 5D 7H QC 7D 4C 5S 6C 6H 5H TH 7C 4D 8H 5C',20450,14350);
INSERT INTO "dailies" VALUES('2026-12-30','8D 3D KH 4S KC 8H 6S JH 2D 9S 3S TD 7H 2C AC QC 4H 5S 2H 9H 3C QH TH 5H 8S 3H 5C 6D AS KD 8C 4D 6C AD AH JS 2S 5D 4C KS TS JC TC 9D 6H QS QD 7S 7D 7C 9C JD',22700,9600);
INSERT INTO "dailies" VALUES('2026-12-31','3S JD JS 6S 4S 7S JC AC 2D TD 6D 2H 3D 5H QS 2S TS 6H 2C JH TH 7C 7H 4H 5C KS QC 7D 8H QD AH QH KD 8D 5D AD 9S KC 4D 8C 9C 5S 3C 3H TC 9D 6C AS 8S 4C 9H KH',17200,11950);
INSERT INTO "dailies" VALUES('2027-01-01','4H 6D 9D 3C 5S AS TS TD 9C TH 7C AD QD 5D 9H 2H QH 5H KH 8C 3H JD 8D JS 6H KD 7H 8S 4C 2C 2S 7D KC 6S AH 6C AC KS 8H JC 2D JH 7S 3D TC 4D QS 5C 3S 4S QC 9S',18650,12550);
CREATE TABLE deletions (
    digest TEXT   NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (digest, at)
);
CREATE TABLE entrants (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    player     BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    points     BIGINT NOT NULL,
    deals      BIGINT NOT NULL,
    wins       BIGINT NOT NULL,
    PRIMARY KEY (tournament, player)
);
CREATE TABLE entries (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    date   TEXT    NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game   INTEGER NOT NULL,
    PRIMARY KEY (server, date, player)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1174109840998400016,'2026-12-30',1587806568118747154,5472490408933221016);
INSERT INTO "entries" VALUES(1174109840998400016,'2026-12-30',1587806568118747155,8035976637702657555);
CREATE TABLE games (
    id           INTEGER PRIMARY KEY,  -- random, since buttons outlive deletions and restores
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode         TEXT    NOT NULL,
    deal         TEXT    NOT NULL,  -- M-417, daily-2026-12-25, stage-17, or race- and a random name
    cards        TEXT    NOT NULL,
    dealt_at     INTEGER NOT NULL,
    dealt_before INTEGER NOT NULL,
    private      INTEGER NOT NULL,
    follows      INTEGER,           -- the game whose button dealt this one
    deadline     INTEGER,
    open         INTEGER NOT NULL,
    revision     INTEGER NOT NULL,
    actions      TEXT    NOT NULL   -- see bot/store/notation.py
, level      TEXT, number     BIGINT, day        TEXT, stage      BIGINT, attempt    BOOLEAN NOT NULL DEFAULT FALSE, contest    BIGINT, closes_at  BIGINT, moved      BOOLEAN NOT NULL DEFAULT FALSE, deck_shown BOOLEAN NOT NULL DEFAULT FALSE, tapped     BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO "games" VALUES(1741903383239543531,1587806568118747154,'zen','E-2288','5D QS AC TH 5H 3D 9D 6C 3C AD JS 4D 7C 2C 4C 6H QD QC TS 5C 7D 7H 6S 8S 2D JC KD 9C 4S QH AS JD TD KC 8H AH 8D TC 9S 3H 6D KS 5S 3S KH 9H 8C 2S 4H JH 7S 2H',1798632987064,0,1,NULL,NULL,0,66,'p19+14 g0+6 p22+8 h0+7 p20+6 h0+5 p23+6 p21+6 d0+6 h0+5 p25+7 p18+6 p10+5 h0+6 d0+6 p26+6 h0+7 p9+5 h0+9 p24+6 d0+5 h0+4 p16+4 h0+4 d0+4 h0+4 p27+4 p3+4 d0+4 h0+4 p17+5 d0+4 g0+4 h0+6 d0+4 h0+4 p13+4 p8+5 p11+4 h0+4 p4+6 p15+4 h0+5 p12+5 p7+4 h0+4 p0+5 p14+4 p5+4 d0+5 p6+4 h0+3 d0+4 h0+4 d0+3 h0+4 d0+3 h0+4 d0+3 d0+4 h0+3 p1+4 d0+5 d0+4 d0+4 p2+3','easy',2288,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(2663765888949867778,1587806568118747154,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798632987535,0,0,NULL,NULL,0,26,'p12+29 g0+8$15 p14+8 h0+10$10 p13+7 h0+12$10 p15+6 p7+6 h0+9$10 p10+6 p8+6 h0+9$10 p9+5 p11+5 p6+5 h0+9$10 p5+6 p3+5 h0+10$10 p4+5 p0+6 h0+32$10 p1+6 d0+10 d0+5 p2+5',NULL,NULL,NULL,1,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(4838267911408014661,1587806568118747155,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798632987814,0,0,NULL,NULL,1,4,'p12+8 p15+5 p13+4 p6+5',NULL,NULL,NULL,1,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(4883957440960799765,1587806568118747154,'race','race-1d7c71536f4fa163','KS 7H 2D QS 6C JC QH 6H KD AS KH QC 3H 4C 6D JH 8H 5D TS 9C 3D 8S 4D JD 9S TC 7D JS 7S 2C 5S 3C 8C 8D 2S 5C AD 3S 5H QD KC TD TH AH 4S 6S 9H AC 2H 7C 9D 4H',1798632986804,0,0,NULL,1798633076821,0,50,'s0+17 p21+9 p26+5 d0+4 p20+4 p22+5 p12+5 d0+5 d0+4 d0+3 p24+4 p18+5 p27+4 p25+5 p19+5 p16+5 d0+4 d0+4 p9+4 p10+5 p3+5 p15+5 p11+6 p23+4 d0+5 p4+4 p17+4 p13+4 d0+4 p0+4 d0+3 d0+4 p7+3 d0+4 p5+3 d0+4 d0+3 d0+3 d0+4 p8+3 d0+4 d0+4 d0+3 d0+4 p2+3 d0+4 d0+3 p14+4 d0+4 d0+3',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(5255617492316282877,1587806568118747155,'classic','E-273','AH 7C TS 6C KS 8D TC 9D TD 7D 5H 6D JH 8C JC 2C 5D 3S 9C 8H 3D QS AD 4D 5C 7S 2H 6H 4C 3H 6S JS 4S KH 5S 7H 2S QH QC AS QD 2D KC TH JD KD 9H 4H 3C 9S 8S AC',1798632986328,0,0,NULL,NULL,1,5,'p24+25 p27+5 p25+13 p19+9 p18+12','easy',273,NULL,NULL,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(5472490408933221016,1587806568118747154,'daily','daily-2026-12-30','8D 3D KH 4S KC 8H 6S JH 2D 9S 3S TD 7H 2C AC QC 4H 5S 2H 9H 3C QH TH 5H 8S 3H 5C 6D AS KD 8C 4D 6C AD AH JS 2S 5D 4C KS TS JC TC 9D 6H QS QD 7S 7D 7C 9C JD',1798632986400,0,1,NULL,1798721999999,0,65,'p18+24 h0+18 p20+8 d0+8 p21+7 h0+9 d0+13 h0+8 p19+7 h0+6 p11+5 p9+6 h0+5 p24+4 d0+4 p26+4 p27+4 h0+5 p23+4 d0+6 p17+4 h0+5 d0+3 h0+3 d0+4 d0+4 h0+3 p22+4 d0+5 p25+3 h0+6 p16+3 p10+5 p8+6 p14+5 p4+4 h0+5 p15+4 h0+4 p7+4 h0+5 d0+4 p3+4 d0+3 d0+4 d0+3 d0+3 d0+4 h0+3 d0+4 h0+3 p0+4 h0+5 p12+4 d0+4 d0+4 h0+3 p2+8 d0+6 d0+6 d0+4 d0+5 d0+4 h0+4 d0+5',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(5758810384387786184,1587806568118747154,'classic','E-2368','4C 9S 6S AH JD 2D 7H KD KC 6H JC 7S QH QD QC 2H 7D 7C KS AD 8D 5D 8H 9C 4D 9H 8S AS 5H 9D 3H TD 6C 4S 2S TH AC 3C TS 8C JS 2C 3S 5S KH QS JH 6D 3D TC 4H 5C',1798632985866,0,0,NULL,NULL,0,70,'p24+51 g0+10$15 p21+10 h0+5 d0+10 h0+7 p26+8 p23+7 p22+5 h0+11 p25+5 p20+6 h0+6 p16+4 d0+6 p15+4 p27+7 h0+11 p18+5 p14+7 h0+5 p7+5 h0+5 p19+4 d0+5 h0+5 p10+5 p12+11 d0+6 p17+5 h0+6 p9+4 p11+5 d0+5 h0+4 d0+4 h0+4 p3+4 h0+10 p8+4 p13+5 h0+5 p4+4 d0+4 d0+4 p5+4 d0+4 p0+4 h0+21 d0+5 h0+4 d0+3 h0+4 p6+4 h0+5 p2+3 d0+6 h0+4 d0+3 d0+3 d0+3 d0+4 d0+3 d0+3 d0+4 d0+3 h0+3 d0+3 h0+4 p1+4','easy',2368,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(7682977428738006783,1587806568118747155,'zen','E-2038','3C KC 2H 8C JS AH QD 9S 3S 4S JC QS 4C 7S 6D 2S TS 7C 6C 8S 5H 8D 9H 4H AS TH 9D 9C 5S KS 8H QC TC 7H 5D KD QH JH KH 7D 2C 3H 6H TD AC 2D 4D AD 3D 5C 6S JD',1798632987391,0,1,NULL,NULL,1,5,'p23+14 p20+5 p18+9 d0+4 p24+5','easy',2038,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(8035976637702657555,1587806568118747155,'daily','daily-2026-12-30','8D 3D KH 4S KC 8H 6S JH 2D 9S 3S TD 7H 2C AC QC 4H 5S 2H 9H 3C QH TH 5H 8S 3H 5C 6D AS KD 8C 4D 6C AD AH JS 2S 5D 4C KS TS JC TC 9D 6H QS QD 7S 7D 7C 9C JD',1798632986770,0,1,NULL,1798721999999,1,5,'p18+11 p25+5 d0+5 p21+5 d0+4',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(8396760417437283806,1587806568118747155,'race','race-7061548f19530fc2','6S JD 9S JC 4H KH 2D 5C 7H AC 6D 3H AS 2H 3D QD 9H AH 9C 4C 4D 6C 6H 2C QS 7D 7C JH 8H TH 3C TS 2S 3S QC 8C KD 5H 9D 5D JS 8D TD 4S 5S KS KC QH TC 7S AD 8S',1798632987033,0,0,NULL,1798633077039,1,5,'s0+6 p25+8 p22+5 p26+4 p21+4',NULL,NULL,NULL,NULL,0,NULL,NULL,1,0,0);
CREATE TABLE hidden (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
CREATE TABLE ledger (
    id     INTEGER PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    amount INTEGER NOT NULL,
    reason TEXT    NOT NULL,
    game   INTEGER,
    at     INTEGER NOT NULL
);
INSERT INTO "ledger" VALUES(1,1587806568118747154,100,'welcome',NULL,1798632985866);
INSERT INTO "ledger" VALUES(2,1587806568118747154,-15,'goggles',5758810384387786184,1798632985927);
INSERT INTO "ledger" VALUES(3,1587806568118747154,24,'medal',5758810384387786184,1798632986290);
INSERT INTO "ledger" VALUES(4,1587806568118747155,100,'welcome',NULL,1798632986328);
INSERT INTO "ledger" VALUES(5,1587806568118747154,10,'medal',5472490408933221016,1798632986745);
INSERT INTO "ledger" VALUES(6,1587806568118747154,20,'daily',5472490408933221016,1798632986745);
INSERT INTO "ledger" VALUES(7,1587806568118747154,-15,'goggles',2663765888949867778,1798632987572);
INSERT INTO "ledger" VALUES(8,1587806568118747154,-10,'hint',2663765888949867778,1798632987590);
INSERT INTO "ledger" VALUES(9,1587806568118747154,-10,'hint',2663765888949867778,1798632987609);
INSERT INTO "ledger" VALUES(10,1587806568118747154,-10,'hint',2663765888949867778,1798632987630);
INSERT INTO "ledger" VALUES(11,1587806568118747154,-10,'hint',2663765888949867778,1798632987651);
INSERT INTO "ledger" VALUES(12,1587806568118747154,-10,'hint',2663765888949867778,1798632987675);
INSERT INTO "ledger" VALUES(13,1587806568118747154,-10,'hint',2663765888949867778,1798632987696);
INSERT INTO "ledger" VALUES(14,1587806568118747154,-10,'hint',2663765888949867778,1798632987739);
INSERT INTO "ledger" VALUES(15,1587806568118747154,50,'medal',2663765888949867778,1798632987765);
CREATE TABLE live_boards (
    player      BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    mode        TEXT   NOT NULL,
    game        BIGINT NOT NULL,
    server      BIGINT NOT NULL,  -- 0 in a direct message
    channel     BIGINT NOT NULL,
    message     BIGINT NOT NULL,
    token       TEXT,
    token_until BIGINT, private BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (player, mode)
);
INSERT INTO "live_boards" VALUES(1587806568118747154,'classic',5758810384387786184,1174109840998400016,1587806568118747153,1587806568357822487,'interaction-token-63aaa43544e1483ea447fefc8468f2e6',1798633825866,0);
INSERT INTO "live_boards" VALUES(1587806568118747155,'classic',5255617492316282877,1174109840998400016,1587806568118747153,1587806570182344799,'interaction-token-bf20efa0d6fe6b3965b86c35b0f0550c',1798633826328,0);
INSERT INTO "live_boards" VALUES(1587806568118747154,'race',4883957440960799765,1174109840998400016,1587806568118747153,1587806572149473459,'interaction-token-8933c059f6b3ec9689c3c9e4c0a78d5c',1798633826804,0);
INSERT INTO "live_boards" VALUES(1587806568118747155,'race',8396760417437283806,1174109840998400016,1587806568118747153,1587806573063831783,'interaction-token-e59c17a5ee821f37614885e6cf4df47c',1798633827033,0);
INSERT INTO "live_boards" VALUES(1587806568118747154,'zen',1741903383239543531,1174109840998400016,1587806568118747153,1587806573227409646,'interaction-token-6051c55580bf517152a515efbee6d06d',1798633827064,1);
INSERT INTO "live_boards" VALUES(1587806568118747155,'zen',7682977428738006783,1174109840998400016,1587806568118747153,1587806574598947122,'interaction-token-3848b8f4c8de96f3db8aba993f78b354',1798633827391,1);
INSERT INTO "live_boards" VALUES(1587806568118747154,'campaign',2663765888949867778,1174109840998400016,1587806568118747153,1587806575148400953,'interaction-token-82ba1b52a65dd4b72ec82a65c51a5b17',1798633827535,0);
INSERT INTO "live_boards" VALUES(1587806568118747155,'campaign',4838267911408014661,1174109840998400016,1587806568118747153,1587806576314417501,'interaction-token-2be3e9aab5e2aa43e59ec2a40176f27a',1798633827814,0);
CREATE TABLE logins (
    queue        TEXT   NOT NULL PRIMARY KEY,
    booked_until BIGINT NOT NULL
);
INSERT INTO "logins" VALUES('day',1798633158652);
INSERT INTO "logins" VALUES('0',1798632990852);
CREATE TABLE members (
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    last_daily TEXT,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1174109840998400016,1587806568118747154,'Ada','2026-12-30');
INSERT INTO "members" VALUES(1174109840998400016,1587806568118747155,'Bo','2026-12-30');
CREATE TABLE owned_backs (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    back   TEXT    NOT NULL,
    PRIMARY KEY (player, back)
) WITHOUT ROWID;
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
CREATE TABLE player_streaks (
    owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    last  TEXT    NOT NULL,
    first TEXT    NOT NULL,
    PRIMARY KEY (owner, last)
) WITHOUT ROWID;
INSERT INTO "player_streaks" VALUES(1587806568118747154,'2026-12-30','2026-12-30');
CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    coins       INTEGER NOT NULL DEFAULT 0 CHECK (coins >= 0),  -- always the sum of the ledger
    level       TEXT    NOT NULL DEFAULT 'easy',
    last_server INTEGER,
    compass     INTEGER NOT NULL DEFAULT 0,
    private     INTEGER NOT NULL DEFAULT 0,
    four_colour INTEGER NOT NULL DEFAULT 0,
    text_board  INTEGER NOT NULL DEFAULT 0,
    motion      INTEGER NOT NULL DEFAULT 1,
    card_back   TEXT,
    backdrop    TEXT,
    -- Sums over stage_bests, so that a leaderboard reads one row a player.
    stages_won  INTEGER NOT NULL DEFAULT 0,
    stars       INTEGER NOT NULL DEFAULT 0,
    golds       INTEGER NOT NULL DEFAULT 0
, stages_passed BIGINT NOT NULL DEFAULT 0, language TEXT, locale TEXT, backdated_at BIGINT NOT NULL DEFAULT 0, direct_channel BIGINT, learnt INTEGER NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES(1587806568118747154,104,'easy',1174109840998400016,1,0,0,0,1,NULL,NULL,1,3,1,1,NULL,'en-GB',0,NULL,63);
INSERT INTO "players" VALUES(1587806568118747155,100,'easy',1174109840998400016,1,0,0,0,1,NULL,NULL,0,0,0,0,NULL,'en-GB',0,NULL,55);
CREATE TABLE posted_replays (
    game  BIGINT PRIMARY KEY,
    deal  TEXT   NOT NULL,
    place BIGINT NOT NULL,
    at    BIGINT NOT NULL
) WITHOUT ROWID;
CREATE TABLE posts (
    kind        TEXT   NOT NULL,
    subject     TEXT   NOT NULL,
    server      BIGINT NOT NULL,  -- 0 in a direct message
    channel     BIGINT NOT NULL,
    message     BIGINT,
    player      BIGINT REFERENCES players ON DELETE CASCADE,
    name        TEXT,
    token       TEXT,
    token_until BIGINT,
    version     BIGINT NOT NULL DEFAULT 1,
    shown       BIGINT NOT NULL DEFAULT 0,
    tried_at    BIGINT,
    due_at      BIGINT NOT NULL DEFAULT 0, follow_up BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (kind, subject, server)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES('standings','2026-12-30',1174109840998400016,1587806568118747153,1587806571960729771,NULL,NULL,NULL,NULL,2,1,NULL,0,0);
INSERT INTO "posts" VALUES('time up','8396760417437283806',1174109840998400016,1587806568118747153,1587806573063831783,1587806568118747155,'Bo','interaction-token-8428fdff2218c39d35709c4b631ca05e',1798633827039,1,0,NULL,1798633079039,0);
CREATE TABLE puzzle_ratings (
    puzzle     BIGINT           NOT NULL PRIMARY KEY,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    results    BIGINT           NOT NULL
);
CREATE TABLE puzzlers (
    player     BIGINT           NOT NULL PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    value      DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    results    BIGINT           NOT NULL
);
CREATE TABLE race_bests (
    player       BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    period       TEXT    NOT NULL,  -- all, or a week such as 2026-W52
    tapped       BOOLEAN NOT NULL,
    score        BIGINT  NOT NULL,
    seconds_left BIGINT  NOT NULL,
    at           BIGINT  NOT NULL,
    PRIMARY KEY (player, period, tapped)
) WITHOUT ROWID;
CREATE TABLE reminders (
    player     BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hour       BIGINT,  -- NULL while it is off
    zone       TEXT,
    due_at     BIGINT,
    last_day   TEXT,    -- the last daily that one was sent for
    unanswered BIGINT NOT NULL DEFAULT 0,
    stopped    TEXT     -- why it switched itself off: refused or ignored
);
CREATE TABLE results (
    game          INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    player        INTEGER NOT NULL,
    kind          TEXT    NOT NULL,  -- the level of a classic game, otherwise the mode
    ending        TEXT    NOT NULL,
    won           INTEGER NOT NULL,
    moved         INTEGER NOT NULL,
    assisted      INTEGER NOT NULL,
    score         INTEGER NOT NULL,
    cleared       INTEGER NOT NULL,
    peaks         INTEGER NOT NULL,
    longest_chain INTEGER NOT NULL,
    medal         INTEGER NOT NULL,  -- 0 none, 1 Bronze, 2 Silver, 3 Gold
    par           INTEGER,
    share         INTEGER,           -- per cent of par, for a win that can be compared
    prize         INTEGER NOT NULL,
    bonus         INTEGER NOT NULL,
    settled_at    INTEGER NOT NULL,
    personal_best INTEGER NOT NULL, accuracy BIGINT);
INSERT INTO "results" VALUES(1741903383239543531,1587806568118747154,'zen','won',1,1,1,15750,28,3,10,3,NULL,NULL,0,0,1798632987386,0,NULL);
INSERT INTO "results" VALUES(2663765888949867778,1587806568118747154,'campaign','won',1,1,1,24350,16,3,15,3,24350,100,50,0,1798632987765,0,NULL);
INSERT INTO "results" VALUES(4883957440960799765,1587806568118747154,'race','stranded',0,1,0,9300,26,2,6,1,18500,NULL,0,0,1798632987025,0,NULL);
INSERT INTO "results" VALUES(5472490408933221016,1587806568118747154,'daily','stranded',0,1,1,10300,24,2,8,1,22700,NULL,10,20,1798632986745,0,NULL);
INSERT INTO "results" VALUES(5758810384387786184,1587806568118747154,'easy','won',1,1,1,10500,28,3,6,2,16900,62,24,0,1798632986290,0,NULL);
CREATE TABLE role_holders (
    server BIGINT  NOT NULL REFERENCES servers ON DELETE CASCADE,
    role   BIGINT  NOT NULL,
    player BIGINT  NOT NULL,
    wanted BOOLEAN NOT NULL,
    due_at BIGINT,  -- NULL once Discord has been told
    PRIMARY KEY (server, role, player)
);
CREATE TABLE seasons (
    server    BIGINT  NOT NULL REFERENCES servers ON DELETE CASCADE,
    period    TEXT    NOT NULL,
    length    TEXT    NOT NULL,  -- week or month
    last_day  TEXT    NOT NULL,
    closed    BOOLEAN NOT NULL DEFAULT FALSE,
    recap     TEXT,
    PRIMARY KEY (server, period)
);
INSERT INTO "seasons" VALUES(1174109840998400016,'2026-W53','week','2027-01-03',0,NULL);
INSERT INTO "seasons" VALUES(1174109840998400016,'2026-12','month','2026-12-31',0,NULL);
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) WITHOUT ROWID;
INSERT INTO "secrets" VALUES('daily',X'59FA151FEC29D2F5479005658AD1C26BB25347717E175E55787BE65ECA70DBBE');
CREATE TABLE server_streaks (
    owner INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    last  TEXT    NOT NULL,
    first TEXT    NOT NULL,
    PRIMARY KEY (owner, last)
) WITHOUT ROWID;
INSERT INTO "server_streaks" VALUES(1174109840998400016,'2026-12-30','2026-12-30');
CREATE TABLE servers (
    id            INTEGER PRIMARY KEY,
    zone          TEXT,
    recap_channel INTEGER,
    recap_hour    INTEGER NOT NULL DEFAULT 9,
    recap_role    INTEGER,
    results       TEXT    NOT NULL DEFAULT 'posts',  -- posts, standings or none
    problem       TEXT,                              -- why the last post failed
    recap_due     INTEGER,
    installed     INTEGER NOT NULL DEFAULT 0,        -- the bot is, or was, a member
    left_at       INTEGER
, problem_post    TEXT, problem_channel BIGINT, home_channel    BIGINT, private_games   BOOLEAN NOT NULL DEFAULT FALSE, champion_role   BIGINT, champion_season TEXT NOT NULL DEFAULT 'week', failed_role     BIGINT, language TEXT, locale TEXT);
INSERT INTO "servers" VALUES(1174109840998400016,'Europe/Zurich',1587806568118747153,9,NULL,'standings',NULL,1798617600000,0,NULL,NULL,NULL,NULL,0,NULL,'week',NULL,NULL,'en-GB');
CREATE TABLE spent_attempts (
    digest    BLOB PRIMARY KEY,
    closes_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE stage_bests (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    stage  INTEGER NOT NULL,
    won    INTEGER NOT NULL,
    stars  INTEGER NOT NULL,
    medal  INTEGER NOT NULL,
    score  INTEGER NOT NULL,
    PRIMARY KEY (player, stage)
) WITHOUT ROWID;
INSERT INTO "stage_bests" VALUES(1587806568118747154,1,1,3,3,24350);
CREATE TABLE totals (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT    NOT NULL,  -- all, 2026-12 or 2026-W52
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    days   INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (server, period, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1174109840998400016,'2026-12',1587806568118747154,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400016,'2026-W53',1587806568118747154,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400016,'all',1587806568118747154,20,1,0);
CREATE TABLE tournament_deals (
    tournament BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number     BIGINT NOT NULL,  -- from 1
    cards      TEXT   NOT NULL,
    PRIMARY KEY (tournament, number)
);
CREATE TABLE tournaments (
    id        BIGINT  NOT NULL PRIMARY KEY,  -- random, since buttons outlive deletions and restores
    server    BIGINT  NOT NULL REFERENCES servers ON DELETE CASCADE,
    channel   BIGINT  NOT NULL,  -- where it was set up; from its start, where it is posted
    name      TEXT    NOT NULL,
    level     TEXT    NOT NULL,
    deals     BIGINT  NOT NULL,
    starts_at BIGINT  NOT NULL,
    ends_at   BIGINT  NOT NULL,
    weekly    BOOLEAN NOT NULL,
    role      BIGINT,            -- for the winner
    phase     TEXT    NOT NULL,  -- coming, running, ended or cancelled
    due_at    BIGINT             -- when its phase next changes
);
CREATE TABLE unjudged (
    game       BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    settled_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO "unjudged" VALUES(1741903383239543531,1798632987386);
INSERT INTO "unjudged" VALUES(2663765888949867778,1798632987765);
INSERT INTO "unjudged" VALUES(4883957440960799765,1798632987025);
INSERT INTO "unjudged" VALUES(5472490408933221016,1798632986745);
INSERT INTO "unjudged" VALUES(5758810384387786184,1798632986290);
CREATE TABLE versus (
    id        BIGINT  PRIMARY KEY,
    server    BIGINT,
    room      BIGINT  NOT NULL,  -- its channel, which an Activity shares
    opened_at BIGINT  NOT NULL,
    waiting   BOOLEAN NOT NULL,  -- it is still a lobby
    posted    BOOLEAN NOT NULL,  -- it has a public message
    starts_at BIGINT,
    cards     TEXT,
    guide     TEXT               -- the guide's actions, timed from the start, if it races
);
CREATE TABLE versus_seats (
    contest   BIGINT  NOT NULL REFERENCES versus ON DELETE CASCADE,
    player    BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT    NOT NULL,
    number    BIGINT  NOT NULL,  -- in the order of joining
    PRIMARY KEY (contest, player)
);
CREATE TABLE voided (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    game   BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    player BIGINT NOT NULL,
    at     BIGINT NOT NULL,
    PRIMARY KEY (server, game)
);
CREATE TABLE watched_deals (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    deal   TEXT    NOT NULL,
    PRIMARY KEY (player, deal)
) WITHOUT ROWID;
CREATE TABLE web_tokens (
    digest     TEXT   NOT NULL PRIMARY KEY,  -- SHA-256
    kind       TEXT   NOT NULL,  -- link, session, or launch: the board an Activity was opened from
    player     BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT   NOT NULL,
    server     BIGINT,
    channel    BIGINT,
    language   TEXT,
    game       BIGINT,
    expires_at BIGINT NOT NULL
);
CREATE INDEX ledger_by_player ON ledger (player);
CREATE INDEX games_by_player ON games (player, deal, dealt_at);
CREATE INDEX games_by_deadline ON games (deadline) WHERE open AND deadline IS NOT NULL;
CREATE INDEX challengers_by_player ON challengers (player);
CREATE INDEX servers_by_recap ON servers (recap_due) WHERE recap_due IS NOT NULL;
CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX members_by_player ON members (player);
CREATE INDEX entries_by_player ON entries (player, date);
CREATE INDEX totals_by_player ON totals (player);
CREATE UNIQUE INDEX one_open_game ON games (player, mode) WHERE open AND NOT attempt;
CREATE UNIQUE INDEX one_attempt ON games (player, deal) WHERE attempt;
CREATE INDEX results_by_player ON results (player, settled_at);
CREATE INDEX challenges_open ON challenges (deal, closes_at) WHERE NOT closed;
CREATE INDEX posted_replays_by_deal ON posted_replays (deal, place);
CREATE INDEX posts_waiting ON posts (due_at) WHERE shown < version;
CREATE INDEX posts_by_server ON posts (server, kind);
CREATE INDEX posts_by_player ON posts (player) WHERE player IS NOT NULL;
CREATE INDEX posts_with_token ON posts (token_until) WHERE token_until IS NOT NULL;
CREATE INDEX web_tokens_by_player ON web_tokens (player, kind, expires_at);
CREATE INDEX web_tokens_by_expiry ON web_tokens (expires_at);
CREATE UNIQUE INDEX one_lobby ON versus (room) WHERE waiting;
CREATE INDEX versus_by_room ON versus (room, opened_at);
CREATE INDEX versus_by_age ON versus (opened_at);
CREATE INDEX versus_seats_by_player ON versus_seats (player);
CREATE INDEX tournaments_by_server ON tournaments (server, ends_at);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX entrants_by_player ON entrants (player);
CREATE INDEX voided_by_game ON voided (game);
CREATE INDEX voided_by_player ON voided (player);
CREATE INDEX role_holders_due ON role_holders (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX role_holders_by_player ON role_holders (player);
CREATE INDEX seasons_open ON seasons (last_day) WHERE NOT closed;
CREATE INDEX live_boards_by_server ON live_boards (server);
CREATE INDEX live_boards_with_token ON live_boards (token_until) WHERE token_until IS NOT NULL;
CREATE INDEX reminders_due ON reminders (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX bivouacs_held ON bivouacs (player, reaching) WHERE slot IS NOT NULL;
CREATE UNIQUE INDEX player_puzzles_once ON player_puzzles (player, puzzle);
CREATE UNIQUE INDEX player_puzzles_of_game ON player_puzzles (player, game) WHERE game IS NOT NULL;
CREATE INDEX player_puzzles_open ON player_puzzles (player) WHERE solved IS NULL;
CREATE INDEX player_puzzles_by_puzzle ON player_puzzles (puzzle);
COMMIT;
