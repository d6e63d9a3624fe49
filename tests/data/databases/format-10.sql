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
INSERT INTO "dailies" VALUES('2026-12-29','JC 2S 9C 8C 8D 7D AC 5H 2H JD QC 4D QH QD TS 7C 4H 4C 9S 8H 9H KS TC AH 8S TH 6S 5D 7H KC 6H 5C AS 3H KD 6C AD 6D 3C 4S QS 2D JS JH 5S TD 3S KH 3D 9D 7S 2C',21000,20800);
INSERT INTO "dailies" VALUES('2026-12-30','8D QD 8C 3S 4S 6H 2C 5D KH 8S 2S JS AS KC QH 6D QC JD 9D 3C TC TH 4C 6C TD 9S 5S JH KS 3H 4D AH 7H KD 5C 4H 5H AD 8H 7C 9H JC AC 7S 3D 2D 2H 6S 7D TS QS 9C',26550,17900);
INSERT INTO "dailies" VALUES('2026-12-31','2C 9S QH 8C 2H 5S 5D 7H QC 5C 4H 3S AH JD 3H TH KD 9C QD 4C 7S 9H KS KC QS TS 7D AD 6S 4S 8S TD 4D 8H 6D JH 2D 6C 6H 5H 3D 3C JC 2S 9D KH AS 8D 7C AC TC JS',17000,15200);
INSERT INTO "dailies" VALUES('2027-01-01','5C 7H 3D 6H 6C 3H QS 7S TH 9C AC JC JH JS KS 5S 7D 8H QC 4D 9H 5H AH AD 2D KD TC 6D KC 2C 9D 2S 5D TS 7C 3C 4S 6S 3S 8C 2H AS QH 4H 8S 8D 9S JD TD 4C QD KH',28000,14500);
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
INSERT INTO "entries" VALUES(1174109840998400015,'2026-12-30',1587766057374842897,5564075161277134090);
INSERT INTO "entries" VALUES(1174109840998400015,'2026-12-30',1587766057374842898,3986054151869659898);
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
INSERT INTO "games" VALUES(59142404035926065,1587766057374842898,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798623331104,0,0,NULL,NULL,1,4,'p12+10 p15+12 p13+11 p6+10',NULL,NULL,NULL,1,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES(1665657323634958791,1587766057374842897,'race','race-f40172e02ba4724a','TH 7H 9C 3D 9S TS AD 6C KH 6D QC 4D JH 4S 5C AH QD QH 9H 7S 8D 2D 3C 8S JD 2H 5H 2C 4H TD QS 7D 6S KC AS 5D TC 3S 2S JC KS AC 8H KD JS 6H 5S 4C 3H 8C 9D 7C',1798623328935,0,0,NULL,1798623418975,0,50,'s0+40 p26+38 d0+19 p24+15 d0+12 d0+25 p23+19 p18+32 p20+23 p19+17 p9+14 p14+8 d0+10 d0+6 p10+7 d0+8 p25+6 p15+8 p27+12 p22+9 p21+9 p3+10 p11+10 d0+8 p13+7 d0+7 p4+7 p0+10 p12+10 p16+11 d0+9 d0+6 p6+6 d0+7 p5+11 d0+11 p17+8 p8+7 d0+9 d0+6 p1+7 p7+10 d0+8 d0+6 d0+6 d0+8 d0+11 d0+11 d0+10 p2+12',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(2773234746599877761,1587766057374842897,'zen','E-1700','KS 2S 3S 4C 4D 8C AH JC 4S 5D TH 2C 3H TS 7H 9H TC AS 9S AC JS 9D 8D 8S KD 6C 7S 6D 5C 6H 3C QC 2D 8H 9C KH 5H 6S 7D JD KC AD 4H QD JH 2H 7C 5S 3D QS TD QH',1798623329620,0,1,NULL,NULL,0,71,'p27+45 g0+12 p26+14 h0+14 p22+13 h0+12 p18+13 p23+16 p21+17 h0+17 p13+11 p20+20 h0+15 d0+10 d0+15 p11+13 p12+11 h0+19 d0+10 p24+8 h0+8 p19+14 h0+9 d0+9 p17+8 d0+7 h0+8 p14+10 p5+11 d0+14 p10+9 h0+11 d0+8 p6+8 p1+9 h0+13 d0+13 p25+14 h0+9 p9+10 p4+11 h0+9 d0+9 d0+12 d0+12 p16+9 p15+11 h0+7 d0+9 h0+10 d0+10 h0+8 d0+8 h0+8 d0+7 p7+7 h0+7 d0+7 h0+7 d0+7 g0+8 h0+11 d0+11 d0+15 p8+7 p2+15 p3+13 d0+11 h0+8 d0+5 p0+5','easy',1700,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(3595209126652352053,1587766057374842898,'race','race-7c87e5faa1563224','8D KD 6H AS QC 7S 7C 5D JS KS QS AH 9D 6D 5S 5C TS KC 9C JD 5H 6C 2C 3D 6S 4C 2S JC 9S 8S AC AD 2H 7H QD 4H TD 8C TH 3C 8H 3H 4D TC 2D JH 7D QH KH 4S 3S 9H',1798623329534,0,0,NULL,1798623419553,1,5,'s0+19 d0+24 p18+10 d0+10 p26+10',NULL,NULL,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(3986054151869659898,1587766057374842898,'daily','daily-2026-12-30','8D QD 8C 3S 4S 6H 2C 5D KH 8S 2S JS AS KC QH 6D QC JD 9D 3C TC TH 4C 6C TD 9S 5S JH KS 3H 4D AH 7H KD 5C 4H 5H AD 8H 7C 9H JC AC 7S 3D 2D 2H 6S 7D TS QS 9C',1798623328851,0,1,NULL,1798721999999,1,5,'d0+26 p22+11 p26+15 p23+10 d0+9',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(5450682666866169353,1587766057374842897,'campaign','stage-1','JS QH 2H JC TH TC 9D TS TD 9S JD 8C 8D 8H 9H 9C 7C 7S 3H 7D 4D 2S AC KH AD 2D 4C JH 6H 3S 5C 8S 7H KD 6S 2C KC AS',1798623330642,0,0,NULL,NULL,0,26,'p12+65 g0+11$15 p14+11 h0+14$10 p13+7 h0+13$10 p15+6 p7+9 h0+13$10 p10+7 p8+6 h0+12$10 p9+9 p11+8 p6+9 h0+24$10 p5+12 p3+15 h0+21$10 p4+12 p0+11 h0+54$10 p1+12 d0+26 d0+20 p2+8',NULL,NULL,NULL,1,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(5564075161277134090,1587766057374842897,'daily','daily-2026-12-30','8D QD 8C 3S 4S 6H 2C 5D KH 8S 2S JS AS KC QH 6D QC JD 9D 3C TC TH 4C 6C TD 9S 5S JH KS 3H 4D AH 7H KD 5C 4H 5H AD 8H 7C 9H JC AC 7S 3D 2D 2H 6S 7D TS QS 9C',1798623328143,0,1,NULL,1798721999999,0,63,'d0+17 p22+7 h0+16 p26+13 p23+7 d0+8 h0+6 p19+9 h0+5 d0+12 h0+6 d0+8 d0+6 d0+6 d0+6 d0+7 d0+5 h0+10 d0+9 h0+7 p18+10 h0+20 p9+17 h0+18 p25+17 p20+10 p27+13 h0+12 p24+16 h0+18 p17+12 p21+15 p11+11 p14+10 p13+7 h0+17 p16+12 p8+10 p12+6 h0+13 p6+11 d0+10 h0+9 p15+7 h0+11 p7+10 p5+10 h0+14 d0+8 h0+7 p2+7 d0+8 h0+6 p1+6 d0+9 h0+7 p10+9 p3+16 p4+10 h0+8 d0+9 h0+7 p0+8',NULL,NULL,'2026-12-30',NULL,1,NULL,1798722000000,1,1,0);
INSERT INTO "games" VALUES(7581372008055526880,1587766057374842897,'classic','E-273','AH 7C TS 6C KS 8D TC 9D TD 7D 5H 6D JH 8C JC 2C 5D 3S 9C 8H 3D QS AD 4D 5C 7S 2H 6H 4C 3H 6S JS 4S KH 5S 7H 2S QH QC AS QD 2D KC TH JD KD 9H 4H 3C 9S 8S AC',1798623327357,0,0,NULL,NULL,0,68,'p24+64 g0+10$15 p27+12 h0+9 p25+10 h0+8 p19+7 p18+9 d0+23 h0+17 p26+9 p22+11 p15+10 h0+5 p17+6 p23+8 h0+14 p20+5 h0+6 d0+7 p16+8 h0+8 d0+6 h0+7 p21+6 p12+9 h0+7 p8+6 p14+14 d0+11 p10+6 h0+7 p11+6 p9+7 p3+8 h0+15 d0+7 d0+6 h0+6 d0+6 h0+6 p13+7 p7+9 h0+8 p2+6 h0+21 d0+7 d0+6 h0+8 p4+7 p0+9 h0+15 d0+6 h0+8 d0+6 h0+7 d0+7 h0+5 d0+6 d0+5 h0+4 d0+4 d0+4 p6+3 d0+5 d0+4 p5+4 p1+5','easy',273,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(7756068191176683211,1587766057374842898,'zen','E-1843','4D QC 2C JC 4H 9D TC KC 8S TH AD 9S 3C 7S KD QH 2H JD QS 3H 7C QD 9H 2S KH 5S 5H AC 6S JH 4C 6H 7D 3D 2D 4S 8C 8H AH 6D 7H TD 3S 5D 6C TS 8D 9C KS JS 5C AS',1798623330416,0,1,NULL,NULL,1,5,'p25+25 d0+10 p21+13 p24+7 p15+9','easy',1843,NULL,NULL,0,NULL,NULL,1,1,0);
INSERT INTO "games" VALUES(9152224468158888752,1587766057374842898,'classic','E-1947','4C KC 8D 6H TD TC 4S 2D 3D JD KH 8H QC TS 3H 5H QD KS QS JS 2C 6S QH 9S AS 9H 5D 5C 4D AC JH AD TH 6C 7D 5S 8S 8C 3S 9C KD 9D 3C 7S 7C 7H 2H AH JC 6D 4H 2S',1798623328011,0,0,NULL,NULL,1,5,'p27+89 p21+7 p26+8 d0+13 p20+8','easy',1947,NULL,NULL,0,NULL,NULL,1,1,0);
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
INSERT INTO "ledger" VALUES(1,1587766057374842897,100,'welcome',NULL,1798623327357);
INSERT INTO "ledger" VALUES(2,1587766057374842897,-15,'goggles',7581372008055526880,1798623327431);
INSERT INTO "ledger" VALUES(3,1587766057374842897,24,'medal',7581372008055526880,1798623327955);
INSERT INTO "ledger" VALUES(4,1587766057374842898,100,'welcome',NULL,1798623328011);
INSERT INTO "ledger" VALUES(5,1587766057374842897,50,'medal',5564075161277134090,1798623328784);
INSERT INTO "ledger" VALUES(6,1587766057374842897,20,'daily',5564075161277134090,1798623328784);
INSERT INTO "ledger" VALUES(7,1587766057374842897,24,'medal',1665657323634958791,1798623329521);
INSERT INTO "ledger" VALUES(8,1587766057374842897,-15,'goggles',5450682666866169353,1798623330718);
INSERT INTO "ledger" VALUES(9,1587766057374842897,-10,'hint',5450682666866169353,1798623330743);
INSERT INTO "ledger" VALUES(10,1587766057374842897,-10,'hint',5450682666866169353,1798623330763);
INSERT INTO "ledger" VALUES(11,1587766057374842897,-10,'hint',5450682666866169353,1798623330791);
INSERT INTO "ledger" VALUES(12,1587766057374842897,-10,'hint',5450682666866169353,1798623330816);
INSERT INTO "ledger" VALUES(13,1587766057374842897,-10,'hint',5450682666866169353,1798623330866);
INSERT INTO "ledger" VALUES(14,1587766057374842897,-10,'hint',5450682666866169353,1798623330914);
INSERT INTO "ledger" VALUES(15,1587766057374842897,-10,'hint',5450682666866169353,1798623330991);
INSERT INTO "ledger" VALUES(16,1587766057374842897,50,'medal',5450682666866169353,1798623331057);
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
INSERT INTO "live_boards" VALUES(1587766057374842897,'classic',7581372008055526880,1174109840998400015,1587766057374842896,1587766057689415702,'interaction-token-703c131046609d7e4d1eb5b6082dafb8',1798624167357,0);
INSERT INTO "live_boards" VALUES(1587766057374842898,'classic',9152224468158888752,1174109840998400015,1587766057374842896,1587766060533153884,'interaction-token-4a5e99cb0151844ed8aaace5f34cb1ee',1798624168011,0);
INSERT INTO "live_boards" VALUES(1587766057374842897,'race',1665657323634958791,1174109840998400015,1587766057374842896,1587766064207364269,'interaction-token-69379555806bcf799ffec35b079f1981',1798624168935,0);
INSERT INTO "live_boards" VALUES(1587766057374842898,'race',3595209126652352053,1174109840998400015,1587766057374842896,1587766066627477729,'interaction-token-6828f3786ad57291ddc4a33d2f98cab1',1798624169534,0);
INSERT INTO "live_boards" VALUES(1587766057374842897,'zen',2773234746599877761,1174109840998400015,1587766057374842896,1587766067080462568,'interaction-token-cbced8d939bc69077dd0417495c3cecd',1798624169620,1);
INSERT INTO "live_boards" VALUES(1587766057374842898,'zen',7756068191176683211,1174109840998400015,1587766057374842896,1587766070356214065,'interaction-token-680d14f22fa5b567a1575ebd05cff20e',1798624170416,1);
INSERT INTO "live_boards" VALUES(1587766057374842897,'campaign',5450682666866169353,1174109840998400015,1587766057374842896,1587766071195074872,'interaction-token-02ffe21ef2c7c5ecc634a09c9bdd0238',1798624170642,0);
INSERT INTO "live_boards" VALUES(1587766057374842898,'campaign',59142404035926065,1174109840998400015,1587766057374842896,1587766073132843356,'interaction-token-5ac61e16b52d953d6829978641469fd3',1798624171104,0);
CREATE TABLE logins (
    queue        TEXT   NOT NULL PRIMARY KEY,
    booked_until BIGINT NOT NULL
);
INSERT INTO "logins" VALUES('day',1798623500122);
INSERT INTO "logins" VALUES('0',1798623332322);
CREATE TABLE members (
    server     INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    player     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    last_daily TEXT,
    PRIMARY KEY (server, player)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(1174109840998400015,1587766057374842897,'Ada','2026-12-30');
INSERT INTO "members" VALUES(1174109840998400015,1587766057374842898,'Bo','2026-12-30');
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
INSERT INTO "player_streaks" VALUES(1587766057374842897,'2026-12-30','2026-12-30');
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
INSERT INTO "players" VALUES(1587766057374842897,168,'easy',1174109840998400015,1,0,0,0,1,NULL,NULL,1,3,1,1,NULL,'en-GB',0,NULL,63);
INSERT INTO "players" VALUES(1587766057374842898,100,'easy',1174109840998400015,1,0,0,0,1,NULL,NULL,0,0,0,0,NULL,'en-GB',0,NULL,55);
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
INSERT INTO "posts" VALUES('standings','2026-12-30',1174109840998400015,1587766057374842896,1587766063725019301,NULL,NULL,NULL,NULL,2,2,NULL,0,0);
INSERT INTO "posts" VALUES('time up','3595209126652352053',1174109840998400015,1587766057374842896,1587766066627477729,1587766057374842898,'Bo','interaction-token-4200d1f702c9a8faa1b03bc63dfcefc8',1798624169553,1,0,NULL,1798623421553,0);
CREATE TABLE race_bests (
    player       BIGINT  NOT NULL REFERENCES players ON DELETE CASCADE,
    period       TEXT    NOT NULL,  -- all, or a week such as 2026-W52
    tapped       BOOLEAN NOT NULL,
    score        BIGINT  NOT NULL,
    seconds_left BIGINT  NOT NULL,
    at           BIGINT  NOT NULL,
    PRIMARY KEY (player, period, tapped)
) WITHOUT ROWID;
INSERT INTO "race_bests" VALUES(1587766057374842897,'2026-W53',0,20100,89,1798623329521);
INSERT INTO "race_bests" VALUES(1587766057374842897,'all',0,20100,89,1798623329521);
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
INSERT INTO "results" VALUES(1665657323634958791,1587766057374842897,'race','won',1,1,0,20100,28,3,7,2,19400,57,24,0,1798623329521,1,NULL);
INSERT INTO "results" VALUES(2773234746599877761,1587766057374842897,'zen','won',1,1,1,11200,28,3,8,2,NULL,NULL,0,0,1798623330411,0,NULL);
INSERT INTO "results" VALUES(5450682666866169353,1587766057374842897,'campaign','won',1,1,1,24350,16,3,15,3,24350,100,50,0,1798623331057,0,NULL);
INSERT INTO "results" VALUES(5564075161277134090,1587766057374842897,'daily','won',1,1,1,23700,28,3,15,3,26550,89,50,20,1798623328784,0,NULL);
INSERT INTO "results" VALUES(7581372008055526880,1587766057374842897,'easy','won',1,1,1,11250,28,3,6,2,28000,40,24,0,1798623327955,0,NULL);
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
INSERT INTO "secrets" VALUES('daily',X'8ABAFB662D2366E46F8536A6A942AEFD766DBC9E0082D1850A99B2BC1AC3A3F0');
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
INSERT INTO "servers" VALUES(1174109840998400015,'Europe/Zurich',1587766057374842896,9,NULL,'standings',NULL,1798617600000,1,NULL,NULL,NULL,NULL,0,NULL,'week',NULL,NULL,'en-GB');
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
INSERT INTO "stage_bests" VALUES(1587766057374842897,1,1,3,3,24350);
CREATE TABLE totals (
    server INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    period TEXT    NOT NULL,  -- all, 2026-12 or 2026-W52
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    points INTEGER NOT NULL,
    days   INTEGER NOT NULL,
    wins   INTEGER NOT NULL,
    PRIMARY KEY (server, period, player)
) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1174109840998400015,'2026-12',1587766057374842897,20,1,1);
INSERT INTO "totals" VALUES(1174109840998400015,'2026-W53',1587766057374842897,20,1,1);
INSERT INTO "totals" VALUES(1174109840998400015,'all',1587766057374842897,20,1,1);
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
INSERT INTO "unjudged" VALUES(1665657323634958791,1798623329521);
INSERT INTO "unjudged" VALUES(2773234746599877761,1798623330411);
INSERT INTO "unjudged" VALUES(5450682666866169353,1798623331057);
INSERT INTO "unjudged" VALUES(5564075161277134090,1798623328784);
INSERT INTO "unjudged" VALUES(7581372008055526880,1798623327955);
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
