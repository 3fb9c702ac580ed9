-- A hero's journal. A page in the bin is kept, and is not searched.
CREATE TABLE page (
  -- The rowid of its text in `page_text`.
  seq INTEGER PRIMARY KEY,
  hero TEXT NOT NULL REFERENCES hero (id),
  id TEXT NOT NULL,
  format INTEGER NOT NULL,
  document TEXT NOT NULL,
  revision INTEGER NOT NULL,
  binned INTEGER NOT NULL,
  UNIQUE (hero, id)
) STRICT;

CREATE VIRTUAL TABLE page_text USING fts5 (title, body, tokenize = 'unicode61 remove_diacritics 2');
