## Refusals

error-page-not-found = That page is not in the journal.

## Pages

tab-journal = Journal
page-session = Session
page-npc = NPC
page-place = Place
page-quest = Quest
page-note = Note
quest-open = Open
quest-done = Done
quest-failed = Failed
quest-abandoned = Dropped
section-summary = Summary
section-npcs = NPCs
section-places = Places
section-quests = Quests
section-treasure = Treasure
section-notes = Notes
day-long = { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
    } { $day }, { $year }

## The list of pages

journal-all = All
journal-sessions = Sessions
journal-kinds = Kind of page
journal-search = Search the journal
journal-empty-title = Blank pages
journal-empty-text = Write up tonight's session. Put @ before a name, and the journal links people, places and quests.
journal-pick-title = Pick a page
journal-pick-text = Or start tonight's session.
journal-none-of-kind = No page of that kind yet.
journal-damaged = A page is damaged: { $title }.
journal-damaged-hint = Restore a backup, in Settings, to have it back.
journal-new-session = New session
journal-new-other = Other
journal-new-title = New page
journal-session-title = Session { $number }
journal-untitled = Untitled
journal-deleted = Page in the bin: { $title }
journal-delete = Move to the bin
journal-in-bin = This page is in the bin.

## A page

journal-title = Title
journal-name = Name
journal-date = Date
journal-state = State
journal-saved = Saved
journal-saving = Saving…
journal-unsaved = Not saved.
journal-unsaved-page = Not saved yet: { $title }.
journal-open = Open
journal-hint-summary = What happened?
journal-hint-npcs = @Name, and what they wanted
journal-hint-places = @Place, and what is there
journal-hint-quests = @Quest, and where it stands
journal-hint-treasure = 150 gp, 2 potions of healing
journal-hint-notes = Write freely. Use @ to mention someone.
journal-suggestions = Mention
journal-quick-note = Quick note
journal-quick-done = Done
journal-quick-hint = It goes into the journal as you type.

## Links

journal-mentions = Mentions
journal-create = Create “{ $name }”
journal-appears-in = Appears in
journal-appears-nowhere = On no page yet. Write @{ $name } in a session.
journal-relations = Relations
journal-relation-how = Relation
journal-relation-hint = sister of, lives in…
journal-relation-with = With
journal-relation-add = Link
journal-relation-remove = Remove the relation to { $name }
journal-relation-needs = Make another NPC, place or quest to link to this page.

## Treasure

journal-take = Take
journal-taken = Taken
journal-unknown-item = Becomes an item of yours, in the Forge
