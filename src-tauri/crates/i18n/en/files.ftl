## Why a file was not read, or not written

error-file-empty = The file is empty.
error-file-unreadable = This device could not open that file. Choose it again.
error-file-too-large = The file is over { $megabytes } MB, the limit for a hero.
error-file-too-deep = The file is nested more than { $levels } levels deep, which no sheet is.
error-file-too-many-values = The file holds far more data than any sheet does. Export only the character.
error-file-not-json = That file is not a PDF, not JSON, and not a stat block in UTF-8 text.
error-file-truncated = The file is incomplete: it was cut off before its end. Export or download it again.
error-file-bad-encoding = Line { $line } of the file is not valid UTF-8. If you edited the file, save it again as UTF-8. Otherwise it is damaged, and needs a new export.
error-file-unknown-key = The file has a key that this Taverna does not know: { $key }. Update the app, or remove that key if you added it.
error-file-malformed = The file's JSON has a mistake at line { $line }, column { $column }.
error-file-other-json = It is another kind of JSON: not from Taverna, D&D Beyond, Foundry VTT (dnd5e), 5etools or dnd-companion.
error-file-not-a-character = That Foundry file is not a player character. Export the character's actor.
error-file-too-new = The file comes from a newer Taverna (format { $found }; this one reads up to { $supported }). Update the app.
error-file-damaged = The file is damaged ({ $detail }).
error-file-stale = The import was interrupted, and nothing changed. Start again.
error-file-too-large-to-export = The file would be over { $megabytes } MB. Export one hero at a time.
error-file-not-written = The file was not saved. Try another folder ({ $detail }).
error-backup-not-found = That backup is no longer there.
error-data-set-aside = The database was damaged and has been set aside. Open the hero list to recover a backup.
error-data-read-only = Taverna is not allowed to write in its data folder, so nothing was changed. Allow writing there and try again.

## The names of files

files-name-homebrew = taverna homebrew
files-name-everything = taverna everything
files-name-backup = taverna backup { $number }

## Exporting

files-export = Export and print
files-export-hero = Save file
files-export-hero-title = The hero's file
files-export-hero-hint = With the portrait, journal, history and the homebrew it uses. Keep it, or take it to another device.
files-print-title = Sheet as a PDF
files-print-hint = Sheet, inventory, features and spells, light on ink.
files-print = { $paper } PDF
paper-a4 = A4
paper-letter = Letter
files-export-everything = Export everything
files-export-homebrew = Export homebrew
files-working = Making the file…
files-saved = Saved: { $name }
files-export-campaign = Export the campaign
files-export-campaign-hint = With backstage, the board and the paper cards. Players join again, with a new invitation.

## Damaged records that an export leaves out

unreadable-title = Something is damaged and was left out:
unreadable-nameless = (unreadable name)
unreadable-hero = { $pages ->
    [0] The sheet of the hero { $name }.
   *[other] The sheet of the hero { $name }. The journal is included, on a blank hero in the bin.
    }
unreadable-steps = { $count ->
    [one] One step in the history of { $hero }.
   *[other] { $count } steps in the history of { $hero }.
    }
unreadable-rolls = { $count ->
    [one] One roll of { $hero }.
   *[other] { $count } rolls of { $hero }.
    }
unreadable-page = The page { $title } in the journal of { $hero }.
unreadable-draft = A draft of a hero.
unreadable-homebrew = The entry { $name } of the Forge, or its draft.
unreadable-campaign = A campaign's board and settings. Its backstage is included, in a campaign called “?”.
unreadable-notes = { $count ->
    [one] One backstage note of { $campaign }.
   *[other] { $count } backstage notes of { $campaign }.
    }
unreadable-games = Part of the ranking, the Arena or the quick sheet.
unreadable-campaign-history = Part of the history of { $campaign }: rolls, moves or earlier versions of its notes.
unreadable-portrait = A portrait.
unreadable-pass = The record of an item passed to another hero.

## Importing

files-import = Import
files-drop = Drop the file to import it
files-sources = From D&D Beyond, Foundry VTT, a PDF sheet, 5etools or Taverna.
files-reading = Reading the file…
files-nothing-changed = Nothing was changed.
files-nothing-inside = There is nothing of yours here.
files-all-here = You already have all that is in here.
files-pages = { $count ->
    [one] 1 journal page
   *[other] { $count } journal pages
    }
files-ours = Yours now: { $name }, level { $level }, { $points } HP
files-homebrew-new = { $count ->
    [one] 1 new entry
   *[other] { $count } new entries
    }
files-homebrew-same = { $count ->
    [one] 1 entry that you already have
   *[other] { $count } entries that you already have
    }
files-homebrew-faulty = { $name } has a mistake in its rules: it is kept, but not used in play.
standing-new = New
standing-same = Same as yours
standing-changed = Differs from yours
files-verdict = What to do with { $name }
files-verdict-add = Bring in
files-verdict-both = Keep both
files-verdict-replace = Replace
files-verdict-skip = Skip
files-replace-hint = A hero or a campaign that is replaced goes to the bin, and can come back from there.
files-keepsake-hint = Before it replaces anything, Taverna backs up what is here.
files-campaign = Campaign
files-notes = { $count ->
    [one] 1 note
   *[other] { $count } notes
    }
files-fighters = { $count } on the board
files-rankings = { $count ->
    [one] 1 game joins the ranking.
   *[other] { $count } games join the ranking.
    }
files-mends = { $count ->
    [one] 1 part that is damaged here will be mended.
   *[other] { $count } parts that are damaged here will be mended.
    }
keepsake-arena = The Arena's tally
keepsake-quick-sheet = Quick sheet
files-imported = { $count ->
    [0] Import finished
    [one] 1 hero imported
   *[other] { $count } heroes imported
    }

## Backups

backups-title = Backups and files
backups-hint = Taverna makes a backup each day, on this device. So as not to depend on it, save a copy elsewhere.
backups-signed-out = Go in to see your backups and export your heroes.
backups-none = The first backup is made with the first hero.
backups-failed = Today's backup failed.
backups-outgrown = Your data is over { $megabytes } MB, so Android's own backup no longer takes it.
backups-outgrown-hint = Export everything, and keep the file away from this device.
backups-make = Back up now
backups-heroes = { $count ->
    [0] no heroes
    [one] 1 hero
   *[other] { $count } heroes
    }
backups-unreadable = unreadable
backups-restore = Restore
backups-save = Save a copy elsewhere
backups-restore-hint = Heroes and campaigns made since this backup stay as they are.
backups-restored = Backup restored
backup-daily = Automatic
backup-manual = Manual
backup-migration = Before an update
backup-restore = Before a restore
backup-salvage = What was left
backups-locked = of an earlier account
backups-unlock = Open
backups-unlock-title = Open the backup
backups-unlock-hint = This backup has an earlier account with your e-mail. Type the password that it had, or its recovery code.
backups-unlock-secret = Password or code

## A damaged database

rescue-title = The database was damaged
rescue-behind-title = The latest changes were lost
rescue-with-salvage = One of the data files is gone or damaged. What is left { $count ->
    [0] is whole
   *[other] is whole, with { $heroes }
    }, but it lacks what was done last.
rescue-salvage = Use what is left
rescue-closes-links = To be safe, links, invitations and pairings will be revoked, and must be made again.
rescue-fresh-hint = After a fresh start, the accounts and the backups are still on this device.
rescue-with-backup = There is a verified backup from { $when }, with { $heroes }. What was done after it does not come back.
rescue-without-backup = There is no good backup on this device. If you exported your heroes, you can import them again.
rescue-restore = Recover the backup
rescue-fresh = Start afresh
rescue-kept = The files have been kept, unchanged, in:
files-lost-pictures = { $count ->
    [one] A picture could not be read, and is left out.
   *[other] { $count } pictures could not be read, and are left out.
    }
error-file-bad-pdf = The PDF is damaged, incomplete or locked with a password. Download or save it again.
error-file-pdf-too-large = The PDF is over { $megabytes } MB, or has far more pages and data than a sheet does.
error-file-no-form = This PDF has no fields to read: it is a scan, or was flattened by printing. Use the original PDF, or copy the sheet in “I already have a sheet”.
error-file-blank-form = This PDF's fields are blank, or are not those of a known sheet. You can copy it in “I already have a sheet”.
error-file-not-a-stat-block = No stat block was found. Paste one, whole: its name, AC, hit points and six ability scores.
backup-removal = Before removing a pack
files-pack = Pack
files-pack-changed =
    { $count ->
        [one] One entry of this pack differs from the one that you have.
       *[other] { $count } entries of this pack differ from those that you have.
    }
files-pack-keep = Keep mine
files-pack-update = Use the file's
files-paper = PDF sheet
files-paper-hint = What could be read goes to “I already have a sheet”. Check it there before you bring it to the table.
files-paper-replaces = That page already holds a sheet that you began, which will be replaced.
files-paper-open = Check the sheet
files-guide = How to bring my hero
files-guide-hint = Save the file on this device and tap Import. Nothing is sent to the internet.
files-guide-beyond = On the sheet, open Manage, tap Export to PDF and download the file. Do not use “Print”, which erases the fields. The character's JSON works too, and brings more: in a browser, open character-service.dndbeyond.com/character/v5/character/ followed by the sheet's number (it must be public), and save the page.
files-guide-foundry = In the Actors tab, right-click the character and choose Export Data.
files-guide-pdf = The official fillable sheet, in English or in Portuguese, filled in and saved. Photos and scans have no fields to read.
files-guide-packs-title = Packs and creatures
files-guide-packs = Your table's pack, or a homebrew JSON file in the 5etools format. For a creature, paste its stat block in the Forge.
did-you-mean = Did you mean { $name }?
unreadable-picture = A picture.
