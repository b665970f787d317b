-- Training history. A situation_key is a situationId in lower case; a day counts the player's own
-- calendar days from 1970-01-01. Nothing here refers to a file, so files may be edited, renamed or deleted.

CREATE TABLE profiles (
    id   INTEGER PRIMARY KEY AUTOINCREMENT,
    uuid TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL
);

-- Each version of a solution that anyone has trained on.
CREATE TABLE solutions (
    id          INTEGER PRIMARY KEY,
    fingerprint TEXT NOT NULL UNIQUE,
    chart       TEXT NOT NULL
);

-- A drill with its subject and rules. Personal bests are kept for each.
CREATE TABLE exercises (
    id                 INTEGER PRIMARY KEY,
    profile_id         INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    drill              TEXT NOT NULL,
    scope              TEXT NOT NULL,
    subject            TEXT NOT NULL,
    level              TEXT NOT NULL,
    questions          INTEGER NOT NULL,
    countdown_seconds  INTEGER NOT NULL,
    shot_clock_seconds INTEGER NOT NULL,
    borders            BOOLEAN NOT NULL,
    dice               BOOLEAN NOT NULL,
    title              TEXT NOT NULL
);
CREATE UNIQUE INDEX exercises_by_rules ON exercises
    (profile_id, drill, scope, subject, level, questions, countdown_seconds, shot_clock_seconds, borders, dice);

-- A painted range, or a round of answers.
CREATE TABLE attempts (
    id           INTEGER PRIMARY KEY,
    exercise_id  INTEGER NOT NULL REFERENCES exercises ON DELETE CASCADE,
    unix_time    INTEGER NOT NULL,
    day          INTEGER NOT NULL,
    answered     INTEGER NOT NULL,
    taken_ms     INTEGER NOT NULL,
    benchmark_ms INTEGER NOT NULL,
    accuracy     REAL NOT NULL,
    points       INTEGER NOT NULL,
    -- Whether it can be a personal best: a whole round, or a range with something to paint.
    ranked       BOOLEAN NOT NULL
);
CREATE INDEX attempts_by_exercise ON attempts (exercise_id, ranked, points);

CREATE TABLE paintings (
    attempt_id  INTEGER PRIMARY KEY REFERENCES attempts ON DELETE CASCADE,
    solution_id INTEGER NOT NULL REFERENCES solutions,
    chart       TEXT NOT NULL
);

CREATE TABLE answers (
    id            INTEGER PRIMARY KEY,
    attempt_id    INTEGER NOT NULL REFERENCES attempts ON DELETE CASCADE,
    -- These three are null for a maths question, and the roll for a hand without dice.
    situation_key TEXT,
    solution_id   INTEGER REFERENCES solutions,
    roll          INTEGER,
    question      TEXT NOT NULL,
    given         TEXT NOT NULL,
    verdict       TEXT NOT NULL,
    credit        REAL NOT NULL,
    loss_bb       REAL,
    taken_ms      INTEGER NOT NULL
);
CREATE INDEX answers_by_attempt ON answers (attempt_id);

-- The two standings are running summaries and review cards, so that no view has to read the answers.
CREATE TABLE situation_standings (
    profile_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    situation_key TEXT NOT NULL,
    situation_id  TEXT NOT NULL,
    title         TEXT NOT NULL,
    category      TEXT NOT NULL,
    solution_id   INTEGER NOT NULL REFERENCES solutions,
    paintings     INTEGER NOT NULL,
    hands         INTEGER NOT NULL,
    started       INTEGER NOT NULL,
    trained       INTEGER NOT NULL,
    accuracy      REAL NOT NULL,
    weight        REAL NOT NULL,
    due           INTEGER NOT NULL,
    reviewed      INTEGER NOT NULL,
    stability     REAL NOT NULL,
    difficulty    REAL NOT NULL,
    reviews       INTEGER NOT NULL,
    PRIMARY KEY (profile_id, situation_key)
) WITHOUT ROWID;

CREATE TABLE hand_standings (
    profile_id    INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    situation_key TEXT NOT NULL,
    hand          TEXT NOT NULL,
    accuracy      REAL NOT NULL,
    weight        REAL NOT NULL,
    due           INTEGER NOT NULL,
    reviewed      INTEGER NOT NULL,
    stability     REAL NOT NULL,
    difficulty    REAL NOT NULL,
    reviews       INTEGER NOT NULL,
    PRIMARY KEY (profile_id, situation_key, hand)
) WITHOUT ROWID;
CREATE INDEX hand_standings_due ON hand_standings (profile_id, situation_key, due, reviews) WHERE reviews > 0;
