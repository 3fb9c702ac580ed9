-- Sync keeps its version vectors in the `live` table, and nothing reads this column.
ALTER TABLE hero DROP COLUMN versions;

-- The ids of the messages and requests that have taken effect, so that none does twice. Old rows are pruned by their
-- source and their age.
CREATE TABLE heard_in_order (
  seq INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE,
  -- Whoever may send the id again, such as a seat. It is empty for the rows of earlier versions.
  source TEXT NOT NULL,
  -- Milliseconds since 1970.
  at INTEGER NOT NULL
) STRICT;
INSERT INTO heard_in_order (id, source, at) SELECT id, '', unixepoch() * 1000 FROM heard;
DROP TABLE heard;
ALTER TABLE heard_in_order RENAME TO heard;
