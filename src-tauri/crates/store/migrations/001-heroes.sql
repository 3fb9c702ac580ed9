-- Ids are UUIDs as text, and times are milliseconds since 1970.

-- The guest has neither e-mail nor hashes.
CREATE TABLE account (
  id TEXT NOT NULL PRIMARY KEY,
  email TEXT UNIQUE,
  -- Both are argon2id hashes in the PHC string format.
  password TEXT,
  recovery TEXT,
  -- Wrong tries in a row, and when the last was.
  failures INTEGER NOT NULL DEFAULT 0,
  failed_at INTEGER NOT NULL DEFAULT 0
) STRICT;

-- One row: this database.
CREATE TABLE replica (
  id TEXT NOT NULL PRIMARY KEY,
  signed_in TEXT REFERENCES account (id)
) STRICT;

CREATE TABLE portrait (
  id TEXT NOT NULL PRIMARY KEY,
  owner TEXT NOT NULL REFERENCES account (id),
  jpeg BLOB NOT NULL
) STRICT;

CREATE TABLE hero (
  id TEXT NOT NULL PRIMARY KEY,
  owner TEXT NOT NULL REFERENCES account (id),
  format INTEGER NOT NULL,
  document TEXT NOT NULL,
  revision INTEGER NOT NULL,
  -- A version vector: how many changes to the document each replica has made.
  versions TEXT NOT NULL,
  -- The position of the last step that is not undone, or 0.
  cursor INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  -- The tombstone.
  deleted_at INTEGER
) STRICT;
CREATE INDEX hero_by_owner ON hero (owner, played_at);

-- Everything that was done, in order. Rows are only ever added: an undo is one more.
CREATE TABLE action (
  id TEXT NOT NULL PRIMARY KEY,
  hero TEXT NOT NULL REFERENCES hero (id),
  origin TEXT NOT NULL,
  at INTEGER NOT NULL,
  -- Null for the making of the hero, and for the forging of a draft.
  intent TEXT,
  faces TEXT NOT NULL,
  label TEXT
) STRICT;

CREATE TABLE roll (
  id INTEGER PRIMARY KEY,
  hero TEXT NOT NULL REFERENCES hero (id),
  action TEXT NOT NULL REFERENCES action (id),
  roll TEXT NOT NULL
) STRICT;
CREATE INDEX roll_by_hero ON roll (hero);
CREATE INDEX roll_by_action ON roll (action);

-- The undo stack. Both patches are JSON Patch (RFC 6902) on the hero's document.
CREATE TABLE step (
  hero TEXT NOT NULL REFERENCES hero (id),
  position INTEGER NOT NULL,
  label TEXT NOT NULL,
  forward TEXT NOT NULL,
  backward TEXT NOT NULL,
  PRIMARY KEY (hero, position)
) STRICT;

CREATE TABLE draft (
  owner TEXT NOT NULL REFERENCES account (id),
  -- What it is a draft of, as JSON.
  subject TEXT NOT NULL,
  format INTEGER NOT NULL,
  document TEXT NOT NULL,
  PRIMARY KEY (owner, subject)
) STRICT;
