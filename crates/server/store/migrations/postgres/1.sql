-- SPDX-License-Identifier: MIT
-- Every move rewrites its row: free space lets that happen within the page, and without compression.
CREATE TABLE rooms (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    version bigint NOT NULL DEFAULT 0,
    code bigint NOT NULL UNIQUE,
    watch_code bigint NOT NULL UNIQUE,
    host bytea NOT NULL UNIQUE,
    guest bytea,
    queue text,
    due bigint NOT NULL,
    state text NOT NULL
) WITH (fillfactor = 30, toast_tuple_target = 8160);
CREATE INDEX rooms_by_guest ON rooms (guest) WHERE guest IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_queue ON rooms (queue) WHERE queue IS NOT NULL;
CREATE INDEX rooms_by_due ON rooms (due);
