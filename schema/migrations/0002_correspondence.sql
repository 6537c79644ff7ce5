-- One for each player whom a game is waiting for.
CREATE TABLE clocks (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    since INTEGER NOT NULL,
    due INTEGER NOT NULL,
    warning INTEGER NOT NULL,  -- How long before `due` the reminder goes.
    stage INTEGER NOT NULL,  -- 0 running, 1 reminded, 2 run out.
    PRIMARY KEY (game, player),
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE INDEX running_clocks ON clocks (due - warning) WHERE stage < 2;

-- What players say to each other, and the host to them. None of it is in the record.
CREATE TABLE talk (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games (id),
    seq INTEGER NOT NULL,  -- The entry that it came after.
    at TEXT NOT NULL,
    speaker INTEGER NOT NULL,  -- A player, or -1 for the host.
    speaker_name TEXT NOT NULL,
    listener INTEGER NOT NULL,  -- A player, or -1 for the whole table.
    listener_name TEXT NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX talk_by_game ON talk (game, id);

-- One-to-one talk that a game's rules hold back until one of its tracks has come to a number.
CREATE TABLE held_talk (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games (id),
    speaker INTEGER NOT NULL,
    listener INTEGER NOT NULL,
    text TEXT NOT NULL,
    track TEXT NOT NULL,
    due INTEGER NOT NULL
) STRICT;
CREATE INDEX held_talk_by_game ON held_talk (game, id);

-- Somebody who has been asked to take a player's place, and has yet to accept.
CREATE TABLE offers (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,
    number INTEGER NOT NULL,  -- How many have been made for these seats. The code is derived from it.
    PRIMARY KEY (game, player),
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- The addresses that a player may write from, besides the one that they are written to. In lower case.
CREATE TABLE other_addresses (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    address TEXT NOT NULL,
    PRIMARY KEY (game, player, address),
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- What holds for an address in all its games.
CREATE TABLE addresses (
    address TEXT PRIMARY KEY,  -- In lower case.
    stopped INTEGER NOT NULL,
    fruitless INTEGER NOT NULL,  -- Messages in a row that changed nothing,
    fruitless_since INTEGER NOT NULL  -- and when the first came.
) STRICT, WITHOUT ROWID;

-- Mail that has come and has not yet been acted on. It holds reply keys, so it is enciphered with the host's secret.
CREATE TABLE arrivals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL UNIQUE,
    attempts INTEGER NOT NULL,
    retry INTEGER NOT NULL,  -- Not before this time.
    message BLOB NOT NULL
) STRICT;

-- How far each IMAP mailbox has been read.
CREATE TABLE mailboxes (
    name TEXT PRIMARY KEY,
    uid_validity INTEGER NOT NULL,
    last_uid INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
