-- SPDX-License-Identifier: MIT
-- A room's state at `version` is the first `head` bytes of the one before, `middle`, and its last `tail` bytes.
CREATE TABLE journal (
    id INTEGER PRIMARY KEY,
    room INTEGER NOT NULL,
    version INTEGER NOT NULL,
    head INTEGER NOT NULL,
    middle TEXT NOT NULL,
    tail INTEGER NOT NULL
) STRICT;
