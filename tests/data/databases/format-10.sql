-- Made by tests/process/make_fixture.py, from simulated players.
PRAGMA application_id = 860908403;
PRAGMA user_version = 10;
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
INSERT INTO "dailies" VALUES('2026-12-29','QS 9H 6S 5S TD JS AC 7D JC 6H 2S 3S AD 2D 8C 2H 9D 4D JD QH KH 9C JH 9S QD 4H 8D 5D 6C 7S 3D 5H 5C 8H TS TC 3H 8S 4S KC 7H 2C KS KD TH QC 3C 6D AH AS 4C 7C',20450,14450);
INSERT INTO "dailies" VALUES('2026-12-30','5D QH 7S JH 9D 4D TS 3S JS 8S 8H 4H 5C KH 2H 3H TH KD 6C KS 3C QD QC 9S 4S AC 7D QS TC 4C 5H 7H AD AH KC 2C 8D 6S 6D TD AS 2S 7C 3D JC 2D 9C 8C 6H 5S 9H JD',22700,10550);
INSERT INTO "dailies" VALUES('2026-12-31','2D JH 8D 9D 7S 7H 8C KS 7D 5D 9C JD 6C TD 7C TH 8H 4D 2C KH KD 9S QC 4H 2S QH 2H 3S 9H TC AD 5H KC AH 6S 3D JC 8S 3H 6H AC 6D 3C 5C AS 4C QS JS 5S QD TS 4S',22050,10650);
INSERT INTO "dailies" VALUES('2027-01-01','QS AS 6C JS 6D JD 9S 4S TH QD 9H 3C 3D 7H 5S 2D 9D 6H QC 5D 7S 9C AH 4H AD TD QH 2H 7C KS 8C 5H 4D KC 5C 4C 8H 3H 3S 2S JH 2C TC 8D 8S KH JC 6S 7D KD AC TS',17700,13100);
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
INSERT INTO "entries" VALUES(1174109840998400015,'2026-12-30',1587760697750585361,7289736307453311381);
INSERT INTO "entries" VALUES(1174109840998400015,'2026-12-30',1587760697750585362,1508741716589175708);
CREATE TABLE games (
    id           INTEGER PRIMARY KEY,  -- random, since buttons outlive deletions and restores
    player       INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode         TEXT    NOT NULL,
    deal         TEXT    NOT NULL,  -- M-417, daily-2026-12-25, stage-17, or race- and a random name
    cards        TEXT    NOT NULL,
    dealt_at     INTEGER NOT NULL,
    dealt_before INTEGER NOT NULL,
    guided       INTEGER NOT NULL,  -- the player's first game
    private      INTEGER NOT NULL,
    follows      INTEGER,           -- the game whose button dealt this one
    deadline     INTEGER,
    open         INTEGER NOT NULL,
    revision     INTEGER NOT NULL,
    actions      TEXT    NOT NULL   -- see bot/store/notation.py
, level      TEXT, number     BIGINT, day        TEXT, stage      BIGINT, attempt    BOOLEAN NOT NULL DEFAULT FALSE, contest    BIGINT, closes_at  BIGINT, moved      BOOLEAN NOT NULL DEFAULT FALSE, deck_shown BOOLEAN NOT NULL DEFAULT FALSE, tapped     BOOLEAN NOT NULL DEFAULT FALSE);
INSERT INTO "games" VALUES(740199591977907482,1587760697750585361,'race','race-4b7a95c4581d687e','5S 6D 6C JC 2C QD 9S 2S KS JD 9C 5D 5H 4C 8D 2H QS 6H AD 8S TS 7D 8C 8H 5C JH 3H KC TD 9D 3C 4D QH AH 4H 7H 3D AC 6S TH JS AS QC 3S KH 7C TC 2D KD 9H 7S 4S',1798622050591,0,0,0,NULL,1798622140615,0,46,'s0+24 p25+9 p20+6 d0+5 p22+5 p21+6 p19+5 p10+8 p23+5 d0+6 p13+5 p11+8 d0+6 p24+5 d0+8 p27+5 p18+5 p15+5 p26+3 p4+5 d0+4 d0+4 p12+4 p17+4 d0+4 p14+4 p6+4 d0+4 d0+3 d0+3 d0+3 p9+4 p16+5 p8+5 p5+4 p3+3 d0+4 d0+3 p7+3 d0+5 d0+3 d0+4 d0+3 p1+3 p0+6 p2+3',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(1379952526982934884,1587760697750585362,'campaign','stage-1','KC KD 8H 7C 9D QD KS JC 4D 7D 6C 2S 4H 8C 8D TD 9C 2H 5D AH 2C 3C JD TS 7H 6H JH 5C QS 7S 3S JS 3D QH 5S KH 4C AS AD TC 2D 9H',1798622051770,0,0,0,NULL,NULL,1,4,'p14+6 p9+4 p13+10 d0+5',NULL,NULL,NULL,1,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(1508741716589175708,1587760697750585362,'daily','daily-2026-12-30','5D QH 7S JH 9D 4D TS 3S JS 8S 8H 4H 5C KH 2H 3H TH KD 6C KS 3C QD QC 9S 4S AC 7D QS TC 4C 5H 7H AD AH KC 2C 8D 6S 6D TD AS 2S 7C 3D JC 2D 9C 8C 6H 5S 9H JD',1798622050558,0,0,1,NULL,1798721999999,1,5,'p23+11 d0+4 p20+5 p24+5 d0+4',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(1607803290946075035,1587760697750585362,'zen','E-57','TC TD 9C 8D 9H 5D 2H JC QS JS 3D 5C 8H 4D KC JH 2C 5S 5H AC 8C 2S TH 4S 9D JD KS 3S 2D AS 8S 7D 4H 6D 7C 6C 3H 6H 4C 3C TS QD QC 7H AD KH 7S AH KD QH 6S 9S',1798622051283,0,0,1,NULL,NULL,1,5,'p27+26 p23+7 p18+10 d0+7 p21+12','easy',57,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(3784650313573947805,1587760697750585362,'race','race-8c0066ed3efa98f4','3H 9H 9S AH 3C 8H 7C JS 4D QC 7S 7D AS 2C JH QS 6D 7H 9D 2S QH 5D AC 6H 8C QD 4S 3D 4H 3S JC 2H KH TC TH 9C KS 8S TD KD 5C 5S 4C 5H 6S 2D JD KC AD TS 8D 6C',1798622050854,0,0,0,NULL,1798622140863,1,5,'s0+9 p27+10 p26+5 p21+8 p23+6',NULL,NULL,NULL,NULL,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(4176301439411760112,1587760697750585362,'classic','E-1084','8C 7S 5S 2H 8H 4C 8S 7H AC 9S 8D QH 2S 6C 2D AH JD 6H QS 4D TD AS 4H 9C 2C TS JC QC TC 9H 3D KH 3H JS JH 6D 3C KC 6S AD 5C KD TH KS 5H 4S 7C QD 5D 7D 3S 9D',1798622050019,0,1,0,NULL,NULL,1,5,'p26+15 p27+7 d0+11 p25+5 p16+5','easy',1084,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(4521468586071226002,1587760697750585361,'classic','E-1318','TC 3D 7C 6H 8H AS KC 4D 2C 6D 3S TH 5S AH 5D JS 8D 7D 4C 9S JD TD 6C 7H 2H QH 7S JC 9C QC TS KH 5H AD 9H AC 6S 2D 9D 3H 5C JH 3C 8S 8C 4S QD QS KD 4H 2S KS',1798622049519,0,1,0,NULL,NULL,0,62,'p21+45 g0+12$15 p20+13 h0+9 p25+10 h0+8 p27+6 p11+7 p19+14 h0+8 d0+6 d0+5 d0+4 d0+5 p18+6 h0+6 p10+4 p24+7 h0+5 d0+4 h0+4 d0+4 p4+4 h0+12 p26+4 h0+7 p16+4 p23+4 p22+6 p17+6 p9+12 p14+9 h0+8 p3+4 p12+7 d0+7 h0+5 p8+4 h0+11 p13+7 h0+6 p6+5 p5+8 h0+5 d0+5 d0+6 p1+4 d0+28 p0+5 h0+13 p15+4 h0+6 d0+4 h0+4 p7+5 h0+5 d0+3 d0+4 h0+4 d0+3 d0+4 p2+4','easy',1318,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(5132180151232678661,1587760697750585361,'campaign','stage-1','KC KD 8H 7C 9D QD KS JC 4D 7D 6C 2S 4H 8C 8D TD 9C 2H 5D AH 2C 3C JD TS 7H 6H JH 5C QS 7S 3S JS 3D QH 5S KH 4C AS AD TC 2D 9H',1798622051454,0,0,0,NULL,NULL,0,34,'p14+27 g0+7$15 p9+8 h0+10$10 p10+6 h0+10$10 p3+6 p13+5 d0+10 d0+5 p12+6 d0+9 p6+7 d0+9 d0+8 p11+5 d0+9 h0+9$10 p15+5 h0+10$10 p7+5 p5+5 p1+6 d0+37 p4+5 d0+6 d0+9 d0+8 d0+8 p8+5 d0+9 p0+5 d0+5 p2+5',NULL,NULL,NULL,1,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(7289736307453311381,1587760697750585361,'daily','daily-2026-12-30','5D QH 7S JH 9D 4D TS 3S JS 8S 8H 4H 5C KH 2H 3H TH KD 6C KS 3C QD QC 9S 4S AC 7D QS TC 4C 5H 7H AD AH KC 2C 8D 6S 6D TD AS 2S 7C 3D JC 2D 9C 8C 6H 5S 9H JD',1798622050076,0,0,1,NULL,1798721999999,0,71,'p23+26 d0+17 h0+12 p20+14 p24+12 d0+9 p18+12 h0+10 p26+10 d0+11 h0+6 d0+8 p19+6 h0+7 p22+5 p13+5 h0+5 p27+5 h0+5 p17+7 p25+8 h0+6 p14+7 h0+8 p15+7 d0+7 h0+4 d0+5 p21+5 d0+7 d0+6 h0+5 d0+5 p12+5 h0+10 p11+5 h0+5 d0+4 d0+4 h0+4 d0+4 h0+4 d0+4 d0+4 h0+4 p10+5 p4+4 p16+7 h0+8 p8+4 h0+6 p6+4 h0+5 d0+4 h0+4 p5+4 p7+4 h0+6 d0+5 p1+5 d0+4 d0+5 p9+5 p2+5 d0+8 h0+5 d0+6 d0+4 d0+4 h0+4 d0+4',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(8111915285816705895,1587760697750585361,'zen','E-510','9H JC QC KD TH 9C 4C 8H JH 7H 3D 6C KH JS 5D 2C 8C 6D AC TC 9D 2D 6H 9S QS 7D 2S 3S 2H KC 8S KS 7C JD 3H AH TS AS QH 5C 4D 7S 4H 5S 3C 5H 8D AD 4S QD TD 6S',1798622050903,0,0,1,NULL,NULL,0,70,'p27+30 g0+13 p26+21 h0+8 p18+11 h0+6 p21+10 d0+5 p24+4 h0+5 d0+4 p23+4 p19+4 h0+3 p20+5 d0+4 d0+4 h0+5 p22+5 h0+6 p25+6 p17+8 h0+6 p14+6 h0+5 p11+5 p9+5 h0+5 p16+4 d0+5 d0+3 p15+4 p10+5 h0+4 d0+4 p3+4 d0+3 h0+4 p13+5 h0+4 p4+4 h0+4 p0+5 p7+6 h0+4 d0+4 p12+4 d0+4 p8+3 h0+5 p2+4 h0+4 d0+3 h0+4 p6+3 h0+4 d0+3 d0+4 h0+3 d0+3 d0+3 d0+4 d0+3 d0+3 p5+4 d0+4 d0+4 d0+4 h0+4 p1+5','easy',510,NULL,NULL,0,NULL,NULL,1,1,0);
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
INSERT INTO "ledger" VALUES(1,1587760697750585361,100,'welcome',NULL,1798622049519);
INSERT INTO "ledger" VALUES(2,1587760697750585361,-15,'goggles',4521468586071226002,1798622049576);
INSERT INTO "ledger" VALUES(3,1587760697750585361,25,'medal',4521468586071226002,1798622049967);
INSERT INTO "ledger" VALUES(4,1587760697750585362,100,'welcome',NULL,1798622050019);
INSERT INTO "ledger" VALUES(5,1587760697750585361,5,'medal',7289736307453311381,1798622050534);
INSERT INTO "ledger" VALUES(6,1587760697750585361,20,'daily',7289736307453311381,1798622050534);
INSERT INTO "ledger" VALUES(7,1587760697750585361,24,'medal',740199591977907482,1798622050824);
INSERT INTO "ledger" VALUES(8,1587760697750585361,-15,'goggles',5132180151232678661,1798622051488);
INSERT INTO "ledger" VALUES(9,1587760697750585361,-10,'hint',5132180151232678661,1798622051506);
INSERT INTO "ledger" VALUES(10,1587760697750585361,-10,'hint',5132180151232678661,1798622051522);
INSERT INTO "ledger" VALUES(11,1587760697750585361,-10,'hint',5132180151232678661,1798622051610);
INSERT INTO "ledger" VALUES(12,1587760697750585361,-10,'hint',5132180151232678661,1798622051625);
INSERT INTO "ledger" VALUES(13,1587760697750585361,24,'medal',5132180151232678661,1798622051743);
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
INSERT INTO "live_boards" VALUES(1587760697750585361,'classic',4521468586071226002,1174109840998400015,1587760697750585360,1587760697968689174,'interaction-token-155af6bafc7d8ab3ad860a7238a03de9',1798622889519,0);
INSERT INTO "live_boards" VALUES(1587760697750585362,'classic',4176301439411760112,1174109840998400015,1587760697750585360,1587760699940012118,'interaction-token-405bbdce9fabd7465e219782c37c7a3a',1798622890019,0);
INSERT INTO "live_boards" VALUES(1587760697750585361,'race',740199591977907482,1174109840998400015,1587760697750585360,1587760702376902832,'interaction-token-bcbf25cb3bf2759d1f89a719a381fa7a',1798622890591,0);
INSERT INTO "live_boards" VALUES(1587760697750585362,'race',3784650313573947805,1174109840998400015,1587760697750585360,1587760703417090272,'interaction-token-cc452f25985882b006dfed46aff1c369',1798622890854,0);
INSERT INTO "live_boards" VALUES(1587760697750585361,'zen',8111915285816705895,1174109840998400015,1587760697750585360,1587760703714885863,'interaction-token-39d01567a00885e0196b00101dcde203',1798622890903,1);
INSERT INTO "live_boards" VALUES(1587760697750585362,'zen',1607803290946075035,1174109840998400015,1587760697750585360,1587760705270972719,'interaction-token-cc5b33fe9a0e5b2016fd793121fc9419',1798622891283,1);
INSERT INTO "live_boards" VALUES(1587760697750585361,'campaign',5132180151232678661,1174109840998400015,1587760697750585360,1587760705895924022,'interaction-token-d50df78bf56a9a3f6872fe8d263c8d71',1798622891454,0);
INSERT INTO "live_boards" VALUES(1587760697750585362,'campaign',1379952526982934884,1174109840998400015,1587760697750585360,1587760707221324137,'interaction-token-319a589025a8bbd7930b9ce3b32a3c08',1798622891770,0);
CREATE TABLE logins (
    queue        TEXT   NOT NULL PRIMARY KEY,
    booked_until BIGINT NOT NULL
);
INSERT INTO "logins" VALUES('day',1798622222305);
INSERT INTO "logins" VALUES('0',1798622054505);
CREATE TABLE members (
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    last_daily TEXT,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1174109840998400015,1587760697750585361,'Ada','2026-12-30');
INSERT INTO "members" VALUES(1174109840998400015,1587760697750585362,'Bo','2026-12-30');
CREATE TABLE owned_backs (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    back   TEXT    NOT NULL,
    PRIMARY KEY (player, back)
) WITHOUT ROWID;
CREATE TABLE player_streaks (
    owner INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    last  TEXT    NOT NULL,
    first TEXT    NOT NULL,
    PRIMARY KEY (owner, last)
) WITHOUT ROWID;
INSERT INTO "player_streaks" VALUES(1587760697750585361,'2026-12-30','2026-12-30');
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
, stages_passed BIGINT NOT NULL DEFAULT 0, language TEXT, locale TEXT, backdated_at BIGINT NOT NULL DEFAULT 0, direct_channel BIGINT);
INSERT INTO "players" VALUES(1587760697750585361,128,'easy',1174109840998400015,1,0,0,0,1,NULL,NULL,1,3,0,1,NULL,'en-GB',0,NULL);
INSERT INTO "players" VALUES(1587760697750585362,100,'easy',1174109840998400015,1,0,0,0,1,NULL,NULL,0,0,0,0,NULL,'en-GB',0,NULL);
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
INSERT INTO "posts" VALUES('standings','2026-12-30',1174109840998400015,1587760697750585360,1587760702179770536,NULL,NULL,NULL,NULL,2,1,NULL,0,0);
INSERT INTO "posts" VALUES('time up','3784650313573947805',1174109840998400015,1587760697750585360,1587760703417090272,1587760697750585362,'Bo','interaction-token-a315e1a0e310a22eed14a66a80db47f5',1798622890863,1,0,NULL,1798622142863,0);
CREATE TABLE race_bests (
    player       BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    period       TEXT    NOT NULL,  -- all, or a week such as 2026-W52
    tapped       BOOLEAN NOT NULL,
    score        BIGINT  NOT NULL,
    seconds_left BIGINT  NOT NULL,
    at           BIGINT  NOT NULL,
    PRIMARY KEY (player, period, tapped)
) WITHOUT ROWID;
INSERT INTO "race_bests" VALUES(1587760697750585361,'2026-W53',0,19400,89,1798622050824);
INSERT INTO "race_bests" VALUES(1587760697750585361,'all',0,19400,89,1798622050824);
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
INSERT INTO "results" VALUES(740199591977907482,1587760697750585361,'race','won',1,1,0,19400,28,3,5,2,18050,58,24,0,1798622050824,1,NULL);
INSERT INTO "results" VALUES(4521468586071226002,1587760697750585361,'easy','won',1,1,1,16800,28,3,10,3,27100,61,25,0,1798622049967,0,NULL);
INSERT INTO "results" VALUES(5132180151232678661,1587760697750585361,'campaign','won',1,1,1,8700,16,3,5,2,13100,66,24,0,1798622051743,0,NULL);
INSERT INTO "results" VALUES(7289736307453311381,1587760697750585361,'daily','stranded',0,1,1,10900,26,2,8,1,22700,NULL,5,20,1798622050534,0,NULL);
INSERT INTO "results" VALUES(8111915285816705895,1587760697750585361,'zen','won',1,1,1,10600,28,3,7,2,NULL,NULL,0,0,1798622051271,0,NULL);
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
INSERT INTO "seasons" VALUES(1174109840998400015,'2026-W53','week','2027-01-03',0,NULL);
INSERT INTO "seasons" VALUES(1174109840998400015,'2026-12','month','2026-12-31',0,NULL);
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) WITHOUT ROWID;
INSERT INTO "secrets" VALUES('daily',X'40BA4E9B821068CCFB2EE5B2EB0D4EE58E17B8433208DF2A05263ED1BAEB6570');
CREATE TABLE server_streaks (
    owner INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    last  TEXT    NOT NULL,
    first TEXT    NOT NULL,
    PRIMARY KEY (owner, last)
) WITHOUT ROWID;
INSERT INTO "server_streaks" VALUES(1174109840998400015,'2026-12-30','2026-12-30');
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
INSERT INTO "servers" VALUES(1174109840998400015,'Europe/Zurich',1587760697750585360,9,NULL,'standings',NULL,1798617600000,1,NULL,NULL,NULL,NULL,0,NULL,'week',NULL,NULL,'en-GB');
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
INSERT INTO "stage_bests" VALUES(1587760697750585361,1,1,3,2,8700);
CREATE TABLE totals (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT    NOT NULL,  -- all, 2026-12 or 2026-W52
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    days   INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (server, period, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1174109840998400015,'2026-12',1587760697750585361,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400015,'2026-W53',1587760697750585361,20,1,0);
INSERT INTO "totals" VALUES(1174109840998400015,'all',1587760697750585361,20,1,0);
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
INSERT INTO "unjudged" VALUES(740199591977907482,1798622050824);
INSERT INTO "unjudged" VALUES(4521468586071226002,1798622049967);
INSERT INTO "unjudged" VALUES(5132180151232678661,1798622051743);
INSERT INTO "unjudged" VALUES(7289736307453311381,1798622050534);
INSERT INTO "unjudged" VALUES(8111915285816705895,1798622051271);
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
COMMIT;
