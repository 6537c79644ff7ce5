-- An owner's pack that has passed the check, from which games may be made. Its id is random, since whoever knows it
-- may make a game that shows the scan.
CREATE TABLE uploads (
    id TEXT PRIMARY KEY,
    at TEXT NOT NULL,
    placing TEXT NOT NULL,  -- Of the scan, as JSON. It is empty if there is none.
    checked TEXT NOT NULL,  -- The pack and its report, as JSON.
    scan BLOB NOT NULL
) STRICT;

-- An upload is kept for as long as a game shows its scan.
CREATE TABLE game_scans (
    game TEXT PRIMARY KEY REFERENCES games (id),
    upload TEXT NOT NULL REFERENCES uploads
) STRICT, WITHOUT ROWID;
CREATE INDEX game_scans_by_upload ON game_scans (upload);
