-- SPDX-License-Identifier: MIT
-- Applies the journal's patches, which count bytes, to the rooms that lack them.
CREATE INDEX journal_by_room ON journal (room, version);
CREATE TEMP TABLE latest AS WITH RECURSIVE patched (id, version, bytes) AS (
    SELECT id, version, CAST(state AS BLOB) FROM rooms WHERE id IN (SELECT room FROM journal)
    UNION ALL
    SELECT room, journal.version,
        CAST(substr(bytes, 1, head) || middle || substr(bytes, length(bytes) - tail + 1) AS BLOB)
    FROM patched JOIN journal ON room = patched.id AND journal.version = patched.version + 1
)
SELECT * FROM patched
WHERE NOT EXISTS (SELECT 1 FROM journal WHERE room = patched.id AND journal.version = patched.version + 1);
UPDATE rooms SET version = latest.version, state = CAST(bytes AS TEXT) FROM latest WHERE rooms.id = latest.id;
DROP TABLE latest;
DROP TABLE journal;

-- A move leaves its room's row alone, so a room's version is the greater of its row's and its last move's.
CREATE TABLE moves (
    room INTEGER NOT NULL,
    version INTEGER NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL,
    PRIMARY KEY (room, version)
) STRICT, WITHOUT ROWID;

-- The latest moves, in the order in which they were made. Some are in `moves` too. Those of a room that has gone, or
-- of a version up to its `game_began`, no longer count.
CREATE TABLE recent_moves (
    id INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    version INTEGER NOT NULL,
    at INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
ALTER TABLE rooms ADD game_began INTEGER NOT NULL DEFAULT 0;
