CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- SHA-256. The token itself is only ever with its player.
    token_hash BLOB NOT NULL UNIQUE,
    generated_name TEXT NOT NULL,
    typed_name TEXT,
    avatar INTEGER NOT NULL,
    created INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;
