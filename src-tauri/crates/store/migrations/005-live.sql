-- What play between devices keeps: campaigns, seats, shares, paired devices and the like, each a JSON document.
CREATE TABLE live (
  owner TEXT NOT NULL REFERENCES account (id),
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  format INTEGER NOT NULL,
  document TEXT NOT NULL,
  PRIMARY KEY (owner, kind, id)
) STRICT;

-- What has yet to reach another device, in order. A row goes when its receipt comes.
CREATE TABLE letter (
  seq INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL,
  -- The seat that it is to, or the hero that it is from.
  box TEXT NOT NULL,
  -- Whether it is only news, of which the oldest is dropped when too much waits.
  news INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX letter_by_box ON letter (box, seq);

-- The letters and moves that have taken effect, so that none does twice.
CREATE TABLE heard (id TEXT NOT NULL PRIMARY KEY) STRICT, WITHOUT ROWID;
