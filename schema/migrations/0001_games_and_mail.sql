-- A released migration is never edited: a change is a new file with the next number.
-- Times are UTC: text as in the record, or seconds since 1970 where they are reckoned with.
-- A player is a position in entry 0's list, from 0.

-- The seed of the key that signs receipts, and the secret from which invitation codes and reply keys are derived.
CREATE TABLE host (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    signing_seed TEXT NOT NULL,
    secret TEXT NOT NULL,
    time_kept INTEGER NOT NULL DEFAULT 0  -- When the clocks were last looked at.
) STRICT;

-- Packs, entries and notes never change. INSERT OR REPLACE fires no trigger as it deletes, so the triggers on inserting
-- refuse a key that is taken.
CREATE TABLE packs (
    digest TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    pack TEXT NOT NULL REFERENCES packs,
    scenario TEXT NOT NULL,
    title TEXT NOT NULL,
    private INTEGER NOT NULL,
    created_at TEXT NOT NULL,
    status TEXT NOT NULL,
    seq INTEGER NOT NULL,
    head TEXT NOT NULL,
    -- Raised by every change, also one that makes no entry, so that a process can tell when its copy is stale.
    revision INTEGER NOT NULL,
    -- JSON: secret answers that no entry has sealed yet, and lines that wait or were handed back.
    pending TEXT NOT NULL
) STRICT;
CREATE INDEX public_games ON games (number) WHERE NOT private;

-- JSON: the dice chain and the cards secret. Apart from `games` because it is large and seldom changes.
CREATE TABLE secrets (
    game TEXT PRIMARY KEY REFERENCES games (id),
    text TEXT NOT NULL
) STRICT;

-- Entries and notes lie in the order of their writing, not by game, so that those of one commit share a few pages.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games (id),
    seq INTEGER NOT NULL,
    line TEXT NOT NULL,
    UNIQUE (game, seq)
) STRICT;

CREATE TABLE notes (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entries,
    n INTEGER NOT NULL,  -- Its place in the entry's "sealed", from 0.
    seat TEXT NOT NULL,  -- Who may open it during the game. Empty for the umpire's.
    text TEXT NOT NULL,
    UNIQUE (entry, n)
) STRICT;

CREATE TRIGGER packs_are_stored_once BEFORE INSERT ON packs
WHEN EXISTS (SELECT 1 FROM packs WHERE digest = NEW.digest)
BEGIN SELECT RAISE(ABORT, 'a pack is never changed'); END;
CREATE TRIGGER packs_are_not_updated BEFORE UPDATE ON packs
BEGIN SELECT RAISE(ABORT, 'a pack is never changed'); END;
CREATE TRIGGER packs_are_not_deleted BEFORE DELETE ON packs
BEGIN SELECT RAISE(ABORT, 'a pack is never changed'); END;

CREATE TRIGGER entries_follow_in_turn BEFORE INSERT ON entries
WHEN NEW.seq IS NOT (SELECT coalesce(max(seq) + 1, 0) FROM entries WHERE game = NEW.game)
    OR EXISTS (SELECT 1 FROM entries WHERE id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END;
CREATE TRIGGER entries_are_not_updated BEFORE UPDATE ON entries
BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END;
CREATE TRIGGER entries_are_not_deleted BEFORE DELETE ON entries
BEGIN SELECT RAISE(ABORT, 'entries are append-only'); END;

CREATE TRIGGER notes_follow_in_turn BEFORE INSERT ON notes
WHEN NEW.n IS NOT (SELECT count(*) FROM notes WHERE entry = NEW.entry)
    OR NEW.n >= coalesce((SELECT json_array_length(line, '$.sealed') FROM entries WHERE id = NEW.entry), 0)
    OR EXISTS (SELECT 1 FROM notes WHERE id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'notes are append-only'); END;
CREATE TRIGGER notes_are_not_updated BEFORE UPDATE ON notes
BEGIN SELECT RAISE(ABORT, 'notes are append-only'); END;
CREATE TRIGGER notes_are_not_deleted BEFORE DELETE ON notes
BEGIN SELECT RAISE(ABORT, 'notes are append-only'); END;

-- Only a cache of the position after an entry: any of them may be deleted.
CREATE TABLE snapshots (
    game TEXT NOT NULL REFERENCES games (id),
    seq INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT;

CREATE TABLE players (
    game TEXT NOT NULL REFERENCES games (id),
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL,  -- Empty for one who gets no mail.
    reply_generation INTEGER NOT NULL DEFAULT 0,  -- How often the reply key has been replaced.
    reported INTEGER NOT NULL DEFAULT 0,  -- The last entry that a letter has told them of.
    talk_reported INTEGER NOT NULL DEFAULT 0,  -- Likewise the last of `talk`.
    talk_from INTEGER NOT NULL DEFAULT 0,  -- One-to-one talk up to here was a predecessor's.
    every_move INTEGER NOT NULL DEFAULT 0,  -- Whether they want a letter for others' moves too.
    bouncing INTEGER NOT NULL DEFAULT 0,  -- The table has been told so, and they have not written since.
    private_notes TEXT NOT NULL DEFAULT '',
    away_until INTEGER NOT NULL DEFAULT 0,
    vacation_used INTEGER NOT NULL DEFAULT 0,  -- Seconds.
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

-- The SHA-256 of each code, token and reply key.
CREATE TABLE keys (
    hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    expires INTEGER,  -- Null for one that does not.
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;
CREATE INDEX keys_by_player ON keys (game, player);

-- The first answer, as JSON, to each Idempotency-Key, which is known by its SHA-256.
CREATE TABLE answers (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    key_hash TEXT NOT NULL,
    answer TEXT NOT NULL,
    PRIMARY KEY (game, player, key_hash),
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;

CREATE TABLE inbox (
    id INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,  -- A hash that is the same at each delivery.
    at TEXT NOT NULL,
    sender TEXT NOT NULL,
    message_id TEXT NOT NULL,
    game TEXT,  -- With `player`, null unless it came from one.
    player INTEGER,
    fate TEXT NOT NULL,
    reason TEXT NOT NULL,
    raw BLOB NOT NULL,  -- With keys blanked.
    FOREIGN KEY (game, player) REFERENCES players
) STRICT;

-- What players must be told. An id is never used again, since a sender may still hold a notice that was withdrawn.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    stamp TEXT NOT NULL,
    kind TEXT NOT NULL,
    at TEXT NOT NULL,
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    details TEXT NOT NULL,  -- JSON.
    failures INTEGER NOT NULL DEFAULT 0,
    retry INTEGER NOT NULL DEFAULT 0,  -- Not before this time.
    sent_at TEXT,
    sent_to TEXT,  -- In lower case. Null if it needed no letter of its own.
    FOREIGN KEY (game, player) REFERENCES players
) STRICT;
CREATE INDEX unsent_in_turn ON outbox (id) WHERE sent_at IS NULL;
CREATE INDEX sent_by_address ON outbox (sent_to, sent_at) WHERE sent_to IS NOT NULL;
CREATE INDEX unsent_by_player ON outbox (game, player) WHERE sent_at IS NULL;
