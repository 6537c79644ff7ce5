-- Records from other hosts, kept for viewing. Each has passed the audit.
CREATE TABLE imports (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,  -- Its id on its own host.
    title TEXT NOT NULL,
    players TEXT NOT NULL,
    private INTEGER NOT NULL,
    seq INTEGER NOT NULL,
    result TEXT NOT NULL,  -- Empty if the game was not over.
    imported_at TEXT NOT NULL,
    record TEXT NOT NULL
) STRICT;
