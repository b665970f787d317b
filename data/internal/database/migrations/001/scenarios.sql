-- What the calculator was given, saved under a name. The setup is the JSON of study.Setup.
CREATE TABLE scenarios (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    saved_at DATETIME NOT NULL,
    setup    TEXT NOT NULL
);
