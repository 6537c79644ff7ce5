-- The games that are waiting for the computer, in the order in which it takes them.
CREATE TABLE computer_turns (
    turn INTEGER PRIMARY KEY,
    game TEXT NOT NULL UNIQUE REFERENCES games (id)
) STRICT;

-- Players who have let the time for a move run out, and have sent nothing since.
CREATE TABLE absences (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (game, player),
    FOREIGN KEY (game, player) REFERENCES players
) STRICT, WITHOUT ROWID;

-- Who has asked that the computer take an absent player's seats.
CREATE TABLE votes (
    game TEXT NOT NULL,
    player INTEGER NOT NULL,
    voter INTEGER NOT NULL,
    PRIMARY KEY (game, player, voter),
    FOREIGN KEY (game, player) REFERENCES absences ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
