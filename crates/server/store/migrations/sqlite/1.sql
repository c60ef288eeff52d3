-- SPDX-License-Identifier: MIT
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    version INTEGER NOT NULL DEFAULT 0,
    code INTEGER NOT NULL UNIQUE,
    watch_code INTEGER NOT NULL UNIQUE,
    host BLOB NOT NULL UNIQUE,
    guest BLOB,
    queue TEXT,
    due INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_guest ON rooms (guest) WHERE guest IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_queue ON rooms (queue) WHERE queue IS NOT NULL;
CREATE INDEX rooms_by_due ON rooms (due);
