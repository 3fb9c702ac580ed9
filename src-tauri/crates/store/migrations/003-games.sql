-- These belong to the device, and to no account.

-- One row a game of trivia.
CREATE TABLE ranking (
  game TEXT NOT NULL PRIMARY KEY,
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  -- The Gravatar URL.
  picture TEXT NOT NULL
) STRICT;

-- A cache. The picture is null where Gravatar has none.
CREATE TABLE avatar (
  hash TEXT NOT NULL PRIMARY KEY,
  jpeg BLOB,
  fetched_at INTEGER NOT NULL
) STRICT;

-- The arena's tally, and the quick sheet.
CREATE TABLE keepsake (
  key TEXT NOT NULL PRIMARY KEY,
  format INTEGER NOT NULL,
  document TEXT NOT NULL
) STRICT;
