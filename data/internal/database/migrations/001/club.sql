CREATE TABLE people (
	id         TEXT PRIMARY KEY, -- a UUID
	name       TEXT NOT NULL,
	name_key   TEXT NOT NULL,    -- the name without case or accents; namesakes share one
	created_at DATETIME NOT NULL
);
CREATE INDEX people_by_name ON people (name_key);

-- An event is its rows. The name, last_seq and changed_at here repeat them, so that listing replays nothing.
CREATE TABLE events (
	id         INTEGER PRIMARY KEY AUTOINCREMENT,
	uuid       TEXT NOT NULL UNIQUE,
	name       TEXT NOT NULL,
	last_seq   INTEGER NOT NULL,
	created_at DATETIME NOT NULL,
	changed_at DATETIME NOT NULL,
	deleted    BOOLEAN NOT NULL DEFAULT FALSE
);

-- One row a command. Rows are only ever added.
CREATE TABLE event_rows (
	event_id INTEGER NOT NULL REFERENCES events (id),
	seq      INTEGER NOT NULL,
	time     DATETIME NOT NULL,
	actor    TEXT NOT NULL,    -- an account, or empty for the open desk
	kind     TEXT NOT NULL,
	version  INTEGER NOT NULL, -- of the JSON in summary and facts
	target   INTEGER NOT NULL, -- the seq that an undo or a redo names, or 0
	summary  TEXT NOT NULL,
	facts    TEXT NOT NULL,
	PRIMARY KEY (event_id, seq)
);
