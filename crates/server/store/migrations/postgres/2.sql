-- SPDX-License-Identifier: MIT
-- A server that is still running on schema 1 would take the state for the whole game. Under a new name, it can
-- neither read nor write it.
ALTER TABLE rooms RENAME state TO state_json;
CREATE TABLE moves (
    room bigint NOT NULL,
    version bigint NOT NULL,
    at bigint NOT NULL,
    text text NOT NULL,
    PRIMARY KEY (room, version)
);
