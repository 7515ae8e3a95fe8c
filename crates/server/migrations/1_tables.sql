-- For SQLite, and with BYTEA in place of its type for bytes, for PostgreSQL.
-- Times are seconds since 1970. docs/hosting.md says how long each table keeps a row.

-- One row, which every write changes first. So writes take turns, and each has a number.
CREATE TABLE turn (number BIGINT NOT NULL);
INSERT INTO turn VALUES (0);

CREATE TABLE players (
    number BIGINT PRIMARY KEY,
    generated_name TEXT NOT NULL,
    -- Empty if there is none.
    typed_name TEXT NOT NULL,
    avatar BIGINT NOT NULL,
    created BIGINT NOT NULL,
    seen BIGINT NOT NULL
);
CREATE INDEX players_by_seen ON players (seen);

-- One for each device. The token itself is only ever with its player.
CREATE TABLE tokens (hash BLOB PRIMARY KEY, player BIGINT NOT NULL, turn BIGINT NOT NULL);
CREATE INDEX tokens_by_player ON tokens (player);

-- Codes that bring a player to another device.
CREATE TABLE moves (player BIGINT PRIMARY KEY, hash BLOB NOT NULL UNIQUE, expires BIGINT NOT NULL);

CREATE TABLE runs (
    number BIGINT PRIMARY KEY,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    mode TEXT NOT NULL,
    who TEXT NOT NULL,
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    played BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    replay BLOB NOT NULL
);
CREATE INDEX runs_by_player ON runs (player);
CREATE INDEX runs_by_expiry ON runs (expires);

-- The rows of boards. The lower merit is the better.
CREATE TABLE bests (
    player BIGINT NOT NULL,
    board BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    run BIGINT NOT NULL,
    score BIGINT NOT NULL,
    ticks BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX bests_in_order ON bests (board, merit, run);
CREATE INDEX bests_by_expiry ON bests (expires);

-- How many rows of a board are in a range of merits.
CREATE TABLE tallies (
    board BIGINT NOT NULL,
    bucket BIGINT NOT NULL,
    players BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (board, bucket)
);
CREATE INDEX tallies_by_expiry ON tallies (expires);

-- A day is known by when it ends, in these two.
CREATE TABLE dailies (
    expires BIGINT NOT NULL,
    game TEXT NOT NULL,
    who TEXT NOT NULL,
    seed BIGINT NOT NULL,
    PRIMARY KEY (expires, game, who)
);
CREATE TABLE attempts (
    player BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    game TEXT NOT NULL,
    who TEXT NOT NULL,
    is_over BIGINT NOT NULL,
    PRIMARY KEY (player, expires, game)
);

CREATE TABLE ratings (
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    matches BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

-- A row for each side.
CREATE TABLE matches (
    player BIGINT NOT NULL,
    number BIGINT NOT NULL,
    game TEXT NOT NULL,
    rival BIGINT NOT NULL,
    -- 1 for a win, 0 for a draw and -1 for a loss.
    result BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    change BIGINT NOT NULL,
    played BIGINT NOT NULL,
    PRIMARY KEY (player, number)
);

CREATE TABLE queue (
    ticket BIGINT PRIMARY KEY,
    node BIGINT NOT NULL,
    game TEXT NOT NULL,
    who TEXT NOT NULL,
    player BIGINT NOT NULL,
    device BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL,
    -- Empty until another node has made one for them.
    room TEXT NOT NULL,
    expires BIGINT NOT NULL
);

-- Each node's open rooms, as the message that lists them.
CREATE TABLE nodes (letter TEXT PRIMARY KEY, rooms BLOB NOT NULL, expires BIGINT NOT NULL);
