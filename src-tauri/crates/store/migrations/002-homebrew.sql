-- What players make in the Forja. Nothing that was forged is ever removed, since a hero or an undo may need it.
CREATE TABLE homebrew (
  owner TEXT NOT NULL REFERENCES account (id),
  -- As `kind:id`.
  id TEXT NOT NULL,
  -- A pack file, which carries its own format: the entry, and then its features. Null until it is first forged.
  document TEXT,
  -- The document before it was last forged.
  previous TEXT,
  -- The form as it was left, where that is not yet forged.
  draft TEXT,
  draft_format INTEGER,
  -- How many times the document or the tombstone has changed.
  revision INTEGER NOT NULL DEFAULT 0,
  deleted_at INTEGER,
  PRIMARY KEY (owner, id)
) STRICT;
