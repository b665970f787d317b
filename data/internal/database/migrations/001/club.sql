-- The club's own settings, in one row.
CREATE TABLE club (
	id             INTEGER PRIMARY KEY CHECK (id = 1),
	locked         BOOLEAN NOT NULL DEFAULT FALSE, -- whether the desk needs someone to sign in
	ranking_points TEXT NOT NULL DEFAULT ''        -- JSON; empty for the usual table
);
INSERT INTO club (id) VALUES (1);

CREATE TABLE accounts (
	id       TEXT PRIMARY KEY, -- a UUID
	name     TEXT NOT NULL,
	name_key TEXT NOT NULL UNIQUE,
	role     TEXT NOT NULL
);

-- The hash of each account's PIN, and under the id 'recovery' that of the recovery code.
CREATE TABLE secrets (
	id       TEXT PRIMARY KEY,
	salt     BLOB NOT NULL,
	rounds   INTEGER NOT NULL, -- of PBKDF2 with SHA-256
	hash     BLOB NOT NULL,
	failures INTEGER NOT NULL, -- wrong guesses in a row
	tried_at DATETIME NOT NULL -- the last guess
);

CREATE TABLE people (
	id         TEXT PRIMARY KEY, -- a UUID
	name       TEXT NOT NULL,
	name_key   TEXT NOT NULL,    -- the name without case or accents; namesakes share one
	phone      TEXT NOT NULL DEFAULT '',
	created_at DATETIME NOT NULL
);
CREATE INDEX people_by_name ON people (name_key);

-- An event is its rows. The name and last_seq here repeat them, so that listing replays nothing.
CREATE TABLE events (
	id           INTEGER PRIMARY KEY AUTOINCREMENT,
	uuid         TEXT NOT NULL UNIQUE,
	name         TEXT NOT NULL,
	last_seq     INTEGER NOT NULL,
	revision     INTEGER NOT NULL, -- goes up with every change, in the log or beside it
	owner        TEXT NOT NULL DEFAULT '', -- an account, or empty
	published    BOOLEAN NOT NULL DEFAULT FALSE,
	entries_open BOOLEAN NOT NULL DEFAULT FALSE,
	deleted      BOOLEAN NOT NULL DEFAULT FALSE,
	created_at   DATETIME NOT NULL,
	changed_at   DATETIME NOT NULL
);

-- One row a command. Rows are only ever added.
CREATE TABLE event_rows (
	event_id   INTEGER NOT NULL REFERENCES events (id),
	seq        INTEGER NOT NULL,
	time       DATETIME NOT NULL,
	actor      TEXT NOT NULL,    -- an account, or empty for the open desk
	actor_name TEXT NOT NULL DEFAULT '',
	kind       TEXT NOT NULL,
	version    INTEGER NOT NULL, -- of the JSON in summary and facts
	target     INTEGER NOT NULL, -- the seq that an undo or a redo names, or 0
	summary    TEXT NOT NULL,
	facts      TEXT NOT NULL,
	PRIMARY KEY (event_id, seq)
);

-- Those who want to play and are not entered. Naming the rows that entered or struck them out lets an undo bring them back.
CREATE TABLE sign_ups (
	id           INTEGER PRIMARY KEY AUTOINCREMENT,
	event_id     INTEGER NOT NULL REFERENCES events (id),
	category     INTEGER NOT NULL,
	entry        TEXT NOT NULL, -- JSON
	phone        TEXT NOT NULL,
	paid         BOOLEAN NOT NULL,
	state        TEXT NOT NULL,
	removed_seq  INTEGER NOT NULL, -- the row that moved them here from the entry list, or 0
	approved_seq INTEGER NOT NULL, -- the row that entered them, or 0
	created_at   DATETIME NOT NULL
);
CREATE INDEX sign_ups_by_event ON sign_ups (event_id);

CREATE TABLE entrant_marks (
	event_id   INTEGER NOT NULL REFERENCES events (id),
	entrant    INTEGER NOT NULL,
	checked_in BOOLEAN NOT NULL,
	paid       BOOLEAN NOT NULL,
	PRIMARY KEY (event_id, entrant)
);
