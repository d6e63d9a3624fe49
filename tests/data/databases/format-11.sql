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
INSERT INTO "dailies" VALUES('2026-12-29','JS 5D AD 9D 6H AS 4S 6D QS TC TS 3S 9S JC 8H QC TH 3C KD 9H 2S TD AH 4D 5H 3H 2D JH 6S JD 7C 5S 8C 4H KC 4C AC KS QH 6C 7H QD 2H 7S 2C 8D 7D 9C 3D KH 5C 8S',30050,23950);
INSERT INTO "dailies" VALUES('2026-12-30','4C JC 4H 7S 9H 3H KC QC QH 9S 5C TC 6S AS 3S QD TD TS 3C 3D 7D 6C AC JH 5D 8S 6H 8D 8H KD 2D 7C QS TH 4S AH 7H 5H 8C KH JD AD 2C 9C KS 5S 9D 2H JS 2S 6D 4D',18500,10900);
INSERT INTO "dailies" VALUES('2026-12-31','KC QC JC JH 2S AD 5D 6H 9H JD 7C 3H 4H 8C TC 3C 7S KH TH TD 2C 6D QH 8H 8S AC 6S QD QS 2D JS KD 9D 5H 6C KS 3D 9S 5S 3S TS 4C 7H 2H 7D AH AS 9C 5C 4S 8D 4D',20150,11800);
INSERT INTO "dailies" VALUES('2027-01-01','3S 8S 3C TH JS 8H 2S AD 9H 7D 5C 5H 4D 8C JD 2C KD JC 2H 4S 6C 2D 7C 3D TD 3H QD 5S JH 4H TS KH 6D 6S KC AH 8D 7H TC 6H 5D 7S KS 4C AS 9S QH QS QC 9D 9C AC',16300,13000);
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
INSERT INTO "entries" VALUES(1174109840998400016,'2026-12-30',1587801419161796626,5284648887154231374);
INSERT INTO "entries" VALUES(1174109840998400016,'2026-12-30',1587801419161796627,4728111135046052609);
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
INSERT INTO "games" VALUES(994306152366510569,1587801419161796627,'zen','E-645','6S QC 5H 9D 9S 9C 6D KD 2C 8D 4C 3D 3H 5D 7H AH 2S AS 6H 7D 3C 4D JH TD 4H TH 8H AD KC JS 6C 7C KS JD TC JC AC 3S 2D 7S 8C QH 2H 5C QS 8S TS 5S 9H QD 4S KH',1798631760885,0,1,NULL,NULL,1,5,'p27+18 d0+12 p25+11 p22+12 p23+13','easy',645,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(1005989294288722397,1587801419161796626,'classic','E-2368','4C 9S 6S AH JD 2D 7H KD KC 6H JC 7S QH QD QC 2H 7D 7C KS AD 8D 5D 8H 9C 4D 9H 8S AS 5H 9D 3H TD 6C 4S 2S TH AC 3C TS 8C JS 2C 3S 5S KH QS JH 6D 3D TC 4H 5C',1798631758267,0,0,NULL,NULL,0,70,'p24+95 g0+12$15 p21+15 h0+10 d0+15 h0+12 p26+14 p23+12 p22+11 h0+21 p25+9 p20+12 h0+11 p16+9 d0+10 p15+9 p27+9 h0+22 p18+7 p14+12 h0+10 p7+8 h0+11 p19+8 d0+12 h0+10 p10+9 p12+20 d0+9 p17+9 h0+9 p9+7 p11+11 d0+8 h0+8 d0+7 h0+7 p3+8 h0+21 p8+8 p13+11 h0+10 p4+7 d0+10 d0+8 p5+8 d0+9 p0+8 h0+39 d0+9 h0+9 d0+9 h0+10 p6+9 h0+10 p2+7 d0+10 h0+7 d0+6 d0+7 d0+6 d0+7 d0+6 d0+7 d0+7 d0+7 h0+6 d0+6 h0+7 p1+7','easy',2368,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(1282944764700935217,1587801419161796626,'zen','E-2130','KH TS 8H TD KS 5C AC QD 3D 2S 4D 2D JH 9H 7H 6D KC 4H 5D TC 3S JD JS AS 9S AD 5H TH 6C 7D 8S 4C 3C 6S AH 8D 2C 8C KD 3H QS QH 2H 7S 5S 4S 9C 6H JC 9D QC 7C',1798631760290,0,1,NULL,NULL,0,72,'p26+41 g0+17 d0+14 h0+14 d0+16 p24+8 h0+10 p27+16 h0+15 p21+20 h0+11 p19+13 p22+11 h0+14 d0+19 p20+7 h0+8 p11+8 h0+7 p25+8 p16+7 h0+10 p23+8 h0+7 d0+8 p10+7 p18+8 p15+7 p14+8 h0+7 d0+7 d0+5 h0+6 p9+6 h0+6 d0+5 p13+5 h0+6 p3+5 p12+6 h0+5 p7+6 p4+5 p6+5 p0+6 h0+5 d0+9 h0+5 d0+4 h0+5 d0+5 h0+4 d0+5 p17+5 h0+6 p5+6 h0+6 d0+4 g0+5 h0+7 d0+5 d0+6 p8+6 d0+6 h0+6 p2+6 d0+6 d0+5 h0+6 d0+6 h0+5 p1+5','easy',2130,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(2039108950028814467,1587801419161796627,'classic','E-2424','5C AD 8C 6H 9S 2H 6D 4C 9H 5H KD 9C KS 8S QD QS JS TD KH JD 6C 3H AS 2D TH 8D QC AH 7S 5S 7C 9D 3S 2S 3D TC TS AC JH 4D QH 5D 6S 4H 2C 8H 4S 7D 7H JC KC 3C',1798631759112,0,0,NULL,NULL,1,5,'p25+38 d0+6 p20+24 d0+9 d0+6','easy',2424,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(2125819606342415716,1587801419161796626,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798631761078,0,0,NULL,NULL,0,26,'p12+30 g0+8$15 p14+6 h0+10$10 p13+6 h0+11$10 p15+6 p7+6 h0+10$10 p10+7 p8+5 h0+10$10 p9+6 p11+6 p6+6 h0+10$10 p5+7 p3+8 h0+11$10 p4+9 p0+7 h0+32$10 p1+6 d0+9 d0+5 p2+5',NULL,NULL,NULL,1,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(2665603190585167465,1587801419161796627,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798631761389,0,0,NULL,NULL,1,4,'p12+10 p15+6 p13+8 p6+6',NULL,NULL,NULL,1,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(4112371721926026225,1587801419161796626,'race','race-1ba35f6e6abdeaf6','AC KH 2C 6S 7D KS 5H AD 2H 5D 7S 9S 6D KC TC 4D JS 6H 8D KD AH QC 3H AS JH QS JD 7C TS 8S TH JC 5S 2D 9C 8C 4S 9H 4H 2S TD 5C 3D QH 3C 6C 3S 7H 4C 9D QD 8H',1798631759838,0,0,NULL,1798631849860,0,51,'s0+22 p26+15 p25+7 p24+8 p21+7 p19+5 p23+10 d0+8 p27+6 p18+7 d0+8 p16+6 p14+7 d0+8 d0+6 p15+6 p22+9 d0+7 p20+6 p13+9 p7+7 d0+8 d0+6 p11+7 d0+6 p6+6 p12+7 p9+7 p17+6 p10+9 p3+8 p4+7 d0+6 d0+5 d0+5 p0+6 p8+6 d0+8 d0+7 d0+5 p2+5 d0+6 p5+6 d0+8 d0+5 d0+6 d0+5 d0+6 d0+5 d0+6 p1+8',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(4728111135046052609,1587801419161796627,'daily','daily-2026-12-30','4C JC 4H 7S 9H 3H KC QC QH 9S 5C TC 6S AS 3S QD TD TS 3C 3D 7D 6C AC JH 5D 8S 6H 8D 8H KD 2D 7C QS TH 4S AH 7H 5H 8C KH JD AD 2C 9C KS 5S 9D 2H JS 2S 6D 4D',1798631759788,0,1,NULL,1798721999999,1,5,'p20+16 p27+7 d0+7 p22+7 d0+7',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(5284648887154231374,1587801419161796626,'daily','daily-2026-12-30','4C JC 4H 7S 9H 3H KC QC QH 9S 5C TC 6S AS 3S QD TD TS 3C 3D 7D 6C AC JH 5D 8S 6H 8D 8H KD 2D 7C QS TH 4S AH 7H 5H 8C KH JD AD 2C 9C KS 5S 9D 2H JS 2S 6D 4D',1798631759202,0,1,NULL,1798721999999,0,66,'p20+31 h0+30 p21+16 p24+11 p26+9 d0+14 p22+11 h0+15 d0+11 p19+16 d0+9 p27+7 d0+7 p23+6 h0+7 p11+8 d0+7 h0+5 d0+6 h0+7 p18+6 d0+10 h0+5 d0+6 h0+5 p12+7 h0+7 p10+6 d0+8 h0+5 d0+6 p9+6 p17+7 h0+8 p4+6 p25+8 p3+8 h0+6 d0+6 p15+7 h0+5 d0+5 p16+6 h0+7 d0+5 d0+5 p13+5 d0+9 d0+5 p8+5 h0+6 d0+6 h0+4 p0+15 p14+10 h0+8 d0+15 d0+6 p5+7 d0+6 p7+6 p6+9 d0+7 h0+6 d0+14 d0+7',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(6717350711770116953,1587801419161796627,'race','race-e9ea34883aa04d2e','TC QD 3C AC 6D AD 8S 3H TD JD QC 4C 8D 5C 5S AS JC QH 8H 3S 7S JS TS 7D 2H 7H 5H 9C 3D 9H 6H 2C TH 6S QS 5D AH 2S 6C 8C KS JH KH 7C 4H 4S KC 9D 4D KD 2D 9S',1798631760215,0,0,NULL,1798631850230,1,5,'s0+15 p24+20 p19+11 d0+8 p22+9',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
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
INSERT INTO "ledger" VALUES(1,1587801419161796626,100,'welcome',NULL,1798631758267);
INSERT INTO "ledger" VALUES(2,1587801419161796626,-15,'goggles',1005989294288722397,1798631758374);
INSERT INTO "ledger" VALUES(3,1587801419161796626,24,'medal',1005989294288722397,1798631759063);
INSERT INTO "ledger" VALUES(4,1587801419161796627,100,'welcome',NULL,1798631759112);
INSERT INTO "ledger" VALUES(5,1587801419161796626,20,'daily',5284648887154231374,1798631759757);
INSERT INTO "ledger" VALUES(6,1587801419161796626,24,'medal',4112371721926026225,1798631760203);
INSERT INTO "ledger" VALUES(7,1587801419161796626,-15,'goggles',2125819606342415716,1798631761116);
INSERT INTO "ledger" VALUES(8,1587801419161796626,-10,'hint',2125819606342415716,1798631761132);
INSERT INTO "ledger" VALUES(9,1587801419161796626,-10,'hint',2125819606342415716,1798631761149);
INSERT INTO "ledger" VALUES(10,1587801419161796626,-10,'hint',2125819606342415716,1798631761171);
INSERT INTO "ledger" VALUES(11,1587801419161796626,-10,'hint',2125819606342415716,1798631761193);
INSERT INTO "ledger" VALUES(12,1587801419161796626,-10,'hint',2125819606342415716,1798631761221);
INSERT INTO "ledger" VALUES(13,1587801419161796626,-10,'hint',2125819606342415716,1798631761247);
INSERT INTO "ledger" VALUES(14,1587801419161796626,-10,'hint',2125819606342415716,1798631761295);
INSERT INTO "ledger" VALUES(15,1587801419161796626,50,'medal',2125819606342415716,1798631761320);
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
INSERT INTO "live_boards" VALUES(1587801419161796626,'classic',1005989294288722397,1174109840998400016,1587801419161796625,1587801419618975767,'interaction-token-b7901cd6b823a1eb10a1dc1884accc48',1798632598267,0);
INSERT INTO "live_boards" VALUES(1587801419161796627,'classic',2039108950028814467,1174109840998400016,1587801419161796625,1587801422919893087,'interaction-token-2310676c8362fb3389a06ec356cef8aa',1798632599112,0);
INSERT INTO "live_boards" VALUES(1587801419161796626,'race',4112371721926026225,1174109840998400016,1587801419161796625,1587801425902043319,'interaction-token-fe98ef763c71f6a89ff9c956b5a1bff8',1798632599838,0);
INSERT INTO "live_boards" VALUES(1587801419161796627,'race',6717350711770116953,1174109840998400016,1587801419161796625,1587801427453935852,'interaction-token-9dc23ed9661b6b7c2e617ba39eacb415',1798632600215,0);
INSERT INTO "live_boards" VALUES(1587801419161796626,'zen',1282944764700935217,1174109840998400016,1587801419161796625,1587801427873366259,'interaction-token-6065c630a5ff38b2b5ee525ca892cc2f',1798632600290,1);
INSERT INTO "live_boards" VALUES(1587801419161796627,'zen',994306152366510569,1174109840998400016,1587801419161796625,1587801430280896829,'interaction-token-a7ddd20e44efb27d4942e28c976510fb',1798632600885,1);
INSERT INTO "live_boards" VALUES(1587801419161796626,'campaign',2125819606342415716,1174109840998400016,1587801419161796625,1587801431010705732,'interaction-token-e50f6f6570c292f574fbc05901f7c741',1798632601078,0);
INSERT INTO "live_boards" VALUES(1587801419161796627,'campaign',2665603190585167465,1174109840998400016,1587801419161796625,1587801432306745704,'interaction-token-708bbd2801ff35f0d902853b91d7f208',1798632601389,0);
CREATE TABLE logins (
    queue        TEXT   NOT NULL PRIMARY KEY,
    booked_until BIGINT NOT NULL
);
INSERT INTO "logins" VALUES('day',1798631931048);
INSERT INTO "logins" VALUES('0',1798631763248);
CREATE TABLE members (
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    last_daily TEXT,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1174109840998400016,1587801419161796626,'Ada','2026-12-30');
INSERT INTO "members" VALUES(1174109840998400016,1587801419161796627,'Bo','2026-12-30');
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
    practising TEXT,             -- the theme that was asked for, which the next puzzle keeps to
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
INSERT INTO "player_streaks" VALUES(1587801419161796626,'2026-12-30','2026-12-30');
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
INSERT INTO "players" VALUES(1587801419161796626,118,'easy',1174109840998400016,1,0,0,0,1,NULL,NULL,1,3,1,1,NULL,'en-GB',0,NULL,63);
INSERT INTO "players" VALUES(1587801419161796627,100,'easy',1174109840998400016,1,0,0,0,1,NULL,NULL,0,0,0,0,NULL,'en-GB',0,NULL,55);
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
INSERT INTO "posts" VALUES('standings','2026-12-30',1174109840998400016,1587801419161796625,1587801425637802159,NULL,NULL,NULL,NULL,2,2,NULL,0,0);
INSERT INTO "posts" VALUES('time up','6717350711770116953',1174109840998400016,1587801419161796625,1587801427453935852,1587801419161796627,'Bo','interaction-token-377e94680815848709ad35d1d770f1d7',1798632600230,1,0,NULL,1798631852230,0);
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
INSERT INTO "race_bests" VALUES(1587801419161796626,'2026-W53',0,19750,89,1798631760203);
INSERT INTO "race_bests" VALUES(1587801419161796626,'all',0,19750,89,1798631760203);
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
INSERT INTO "results" VALUES(1005989294288722397,1587801419161796626,'easy','won',1,1,1,10500,28,3,6,2,16900,62,24,0,1798631759063,0,NULL);
INSERT INTO "results" VALUES(1282944764700935217,1587801419161796626,'zen','won',1,1,1,12350,28,3,7,2,NULL,NULL,0,0,1798631760877,0,NULL);
INSERT INTO "results" VALUES(2125819606342415716,1587801419161796626,'campaign','won',1,1,1,24350,16,3,15,3,24350,100,50,0,1798631761320,0,NULL);
INSERT INTO "results" VALUES(4112371721926026225,1587801419161796626,'race','won',1,1,0,19750,28,3,7,2,34800,31,24,0,1798631760203,1,NULL);
INSERT INTO "results" VALUES(5284648887154231374,1587801419161796626,'daily','stranded',0,1,1,7100,26,1,5,0,18500,NULL,0,20,1798631759757,0,NULL);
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
INSERT INTO "secrets" VALUES('daily',X'A8630A0B875648B0FC378626424A7C343DFB18CE1948E86EAC3B6FC8BFBC5AA4');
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
INSERT INTO "servers" VALUES(1174109840998400016,'Europe/Zurich',1587801419161796625,9,NULL,'standings',NULL,1798617600000,1,NULL,NULL,NULL,NULL,0,NULL,'week',NULL,NULL,'en-GB');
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
INSERT INTO "stage_bests" VALUES(1587801419161796626,1,1,3,3,24350);
CREATE TABLE totals (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT    NOT NULL,  -- all, 2026-12 or 2026-W52
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    days   INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (server, period, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1174109840998400016,'2026-12',1587801419161796626,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400016,'2026-W53',1587801419161796626,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400016,'all',1587801419161796626,20,1,0);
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
INSERT INTO "unjudged" VALUES(1005989294288722397,1798631759063);
INSERT INTO "unjudged" VALUES(1282944764700935217,1798631760877);
INSERT INTO "unjudged" VALUES(2125819606342415716,1798631761320);
INSERT INTO "unjudged" VALUES(4112371721926026225,1798631760203);
INSERT INTO "unjudged" VALUES(5284648887154231374,1798631759757);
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
CREATE UNIQUE INDEX player_puzzles_open ON player_puzzles (player) WHERE rated AND solved IS NULL;
CREATE INDEX player_puzzles_by_puzzle ON player_puzzles (puzzle);
COMMIT;
