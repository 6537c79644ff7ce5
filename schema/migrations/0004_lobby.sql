-- A browser is known by the SHA-256 of the secret in its cookie. These two say only what to list for it: a game's
-- pages ask for the token itself.
CREATE TABLE signed_in (
    browser TEXT NOT NULL,
    token_hash TEXT NOT NULL REFERENCES keys ON DELETE CASCADE,
    PRIMARY KEY (browser, token_hash)
) STRICT, WITHOUT ROWID;
CREATE INDEX signed_in_by_token ON signed_in (token_hash);

-- The browser that made a game, which may see the invitations that are still unused.
CREATE TABLE creators (
    game TEXT PRIMARY KEY REFERENCES games (id),
    browser TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX creators_by_browser ON creators (browser);

-- The last day's invitations by mail that players and strangers asked for. The client and the mailbox are keyed hashes.
CREATE TABLE invitations_mailed (
    at TEXT NOT NULL,
    client TEXT NOT NULL,
    mailbox TEXT NOT NULL
) STRICT;

-- How often the key for creating games has been replaced.
ALTER TABLE host ADD COLUMN creation_generation INTEGER NOT NULL DEFAULT 0;
