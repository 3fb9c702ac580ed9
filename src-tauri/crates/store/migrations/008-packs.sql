-- The named pack that an entry belongs to. It repeats what the document says, so that a launch can skip the packs.
ALTER TABLE homebrew ADD COLUMN pack TEXT;
CREATE INDEX homebrew_by_pack ON homebrew (owner, pack);

-- This rises with every change to the account's saved homebrew. Each action reads it, so it must not be a sum of rows.
ALTER TABLE account ADD COLUMN homebrew_revision INTEGER NOT NULL DEFAULT 0;
UPDATE account SET homebrew_revision = (SELECT coalesce(sum(revision), 0) FROM homebrew WHERE owner = account.id);

CREATE TRIGGER homebrew_added AFTER INSERT ON homebrew WHEN new.revision > 0 BEGIN
  UPDATE account SET homebrew_revision = homebrew_revision + 1 WHERE id = new.owner;
END;
CREATE TRIGGER homebrew_changed AFTER UPDATE OF revision ON homebrew BEGIN
  UPDATE account SET homebrew_revision = homebrew_revision + 1 WHERE id = new.owner;
END;
CREATE TRIGGER homebrew_removed AFTER DELETE ON homebrew WHEN old.revision > 0 BEGIN
  UPDATE account SET homebrew_revision = homebrew_revision + 1 WHERE id = old.owner;
END;
