error-table-not-found = That table, link or device is no longer here.
live-master = GM

## The lobby, and links

live-title = Live table
door-table-hint = Play together
lobby-play = Play
lobby-play-hint = The same Wi-Fi or a phone's hotspot will do. No internet needed.
lobby-run = Run a game
lobby-run-hint = Initiative, creatures and encounters, with or without anyone connected.
lobby-unreadable = { $count ->
    [one] One campaign is damaged. Restore a backup, in Settings, to have it back.
   *[other] { $count } campaigns are damaged. Restore a backup, in Settings, to have them back.
    }
key-new = This device's key was damaged or lost, and has been replaced.
key-new-hint = Your data is whole, but old links, invitations and pairings must be made again.
notice-dismiss = Got it
network-refused = Taverna is not allowed to use the local network.
network-refused-hint = Without it, the table, shared sheets and sync do not work over Wi-Fi. Allow “Nearby devices” in Settings › Apps › Taverna › Permissions.
live-sleep-hint = Keep Taverna on the screen. If the device locks or you open another app, the connection drops, and it returns as soon as you do.
live-staying = Staying connected to “{ $name }”.
live-code = Code
live-qr = The link as a QR code
live-link = Link to paste
join-title = Open an invitation
join-paste = Paste the link or the code
join-open = Open
join-browse = Look for tables on this network
join-nearby = On this network
join-searching = Looking… If the table does not show, use its QR code or link.
join-hint = The game master will see your sheet and portrait, but not your journal, and can send damage, healing and rewards. You can always undo them.
join-again-hint = This hero already has a seat at this table.
join-ask = Ask for a seat
join-with = With which hero
join-no-hero = You need a hero to take a seat.
scan-camera = Scan the QR code
scan-picture = Read a QR code from a picture
scan-nothing = There is no readable QR code in that picture.
scan-no-camera = The camera would not open. Allow it in the device's settings, or paste the link.

## Connection status

contact-live = Live
contact-calling = Connecting…
contact-waiting = Waiting
contact-retrying = Reconnecting…
contact-paused = Paused
contact-off = Offline
parting-no-network = This device is on no network. Switch on Wi-Fi or a hotspot.
parting-other-network = The other device seems to be on another network. Join the same Wi-Fi and scan its code again.
parting-not-answering = The other device is not answering. Check that Taverna is open on it. If its address has changed, scan its code again; if the Wi-Fi keeps devices apart, use a hotspot.
parting-needs-internet = The other device is far away. Switch on “Play over the internet” in Settings.
parting-lost = The connection dropped. Carry on: everything catches up when it is back.
parting-disk-full-here = This device's storage is full, so what arrives cannot be saved. Free some space, and everything catches up.
parting-disk-full-there = The other device's storage is full. Everything catches up once there is space on it.
parting-storage-here = This device cannot read or write its data folder. Taverna will try again shortly.
parting-storage-there = The other device cannot read or write its data. Taverna will try again shortly.
parting-new-key = This device has a new key, so the other no longer knows it. Pair or join again.
parting-uninvited = That invitation no longer works. Ask the game master for a new one.
parting-declined = The other side said no.
parting-removed = The game master has removed this hero from the table.
parting-closed = It is closed on the other side, for now.
parting-full = There is no room left: the limit is 12.
parting-revoked = That link has been revoked.
parting-expired = That code has been used, or has expired. Make another.
parting-unpaired = It was unpaired on the other device.
parting-update-here = The other device has a newer Taverna. Update yours.
parting-update-there = The other device has an older Taverna, and needs to be updated.
parting-too-large = The connection was closed over a message that was too large.
parting-too-fast = The connection was closed over too many messages.
parting-malformed = The connection was closed over a message that could not be read.
parting-not-allowed = The connection was closed over a message that was not allowed.

## The master's console

campaign-new = New campaign
campaign-name = The campaign's name
campaign-example = The Silent Tower
campaign-create = Create
campaign-players =
    { $count ->
        [0] Nobody yet
        [one] 1 hero
       *[other] { $count } heroes
    }
campaign-settings = Campaign settings
campaign-brings = Whoever joins gets what is ticked here.
campaign-homebrew = From your Forge
campaign-no-homebrew = Nothing yet. Make something in the Forge
door-closed = Table closed
door-closed-hint = Open it for players to join.
door-open = Table open
door-open-it = Open the table
door-close = Close the table
door-invite = Invite
door-invitation = Invitation
door-invite-hint = On the same Wi-Fi, each player opens “Live table” and scans this code. You admit them one by one.
door-findable = Show up to those on this network
door-replace = New invitation
door-knocks = { $name } wants to join
door-compare = Check the code on their screen.
door-admit = Let in
door-unseat = Remove
door-unseat-hint = To come back, they will need the invitation and your say.
console-board = Table
console-tools = Tools
console-party = At the table
console-empty = Nobody here yet
console-empty-hint = Invite your players, note down those on paper, or bring in creatures.
console-secret = Roll in secret
console-hurt = { $points }/{ $max } HP. Deal damage to { $name }
console-insight = Ins.
console-investigation = Inv.
console-slots = Slots: { $slots }
console-waiting = Waiting for their return: { $count }
card-new = On paper
card-title = A hero on paper
card-level = Level
card-perception = Passive Perception
fight-start = Roll initiative
fight-rolling = Rolling initiative
fight-first = Begin
fight-next = Next turn
fight-turn-back = Back
fight-order = Order of initiative
fight-down = Down
fight-hidden = Hidden
fight-benched = Sitting out
fight-hide = Hide from the players
fight-bench = Sits the fight out
fight-remove = Remove from the table
fight-save-due = Concentration save, DC { $dc }
fight-legendary = Legendary actions
fight-place = Initiative and order
fight-earlier = Earlier
fight-later = Later
fight-goes-with = Goes with
fight-alone = Nobody
order-title = Quick actions
order-condition = Condition
order-ask = Roll
order-experience = XP
order-coins = Coins
order-item = Item
order-choose = Choose whom
order-apply =
    { $count ->
        [one] Apply
       *[other] Apply to { $count }
    }
order-amount = Points or dice
order-save = Saving throw
order-no-save = None
order-half = Half damage on a success
order-rolls = Will roll
order-unsaid = Counts as failed
order-failed = Failed
order-passed = Passed
order-each = For each
order-each-xp = XP for each
order-put-on = Put on
order-take-off = Take off
order-rounds = Rounds (optional)
order-test = Which roll to ask for
order-pick-item = Choose the item
order-inspiration-hint = A point each, worth advantage on one d20.
foes-title = Creatures
foes-pick = Choose a creature
foes-add = Bring them in
foes-grouped = Like creatures share an initiative
foes-name = Name (optional)
foes-sum = { $xp } XP × { $times } for their number = { $adjusted }
foes-party = For heroes of level { $levels }
foes-no-party = The difficulty shows once there are heroes at the table.
threat-trivial = Trivial
threat-easy = Easy
threat-medium = Medium
threat-hard = Hard
threat-deadly = Deadly
backstage-title = Backstage
backstage-hint = Prepare encounters, NPCs and notes. Players see none of it.
backstage-encounter = Encounter
backstage-npc = NPC
backstage-note = Note
backstage-text = Notes
backstage-bin = Delete
backstage-unreadable = { $count ->
    [one] One note is damaged. Restore a backup, in Settings, to have it back.
   *[other] { $count } notes are damaged. Restore a backup, in Settings, to have them back.
    }
reclaimed-lead = { $name } took back: { $item }.
reclaimed-doubled = { $name } had already accepted, so the item is on both sheets.
reclaimed-single = Nobody had accepted, so nothing was doubled.
feed-title = Rolls
feed-table = The table's rolls
feed-empty = Whatever the table rolls shows here.
feed-secret = Secret
feed-refused = No effect.

## A player's seat

seat-waiting = Show the game master this code, and wait to be let in.
seat-return = Rejoin
seat-away = Step away
seat-leave = Leave the table
seat-secret = Only the game master sees mine
seat-your-turn = Your turn!
seat-turn-of = { $name }'s turn
seat-masters-turn = The game master's turn
seat-end-turn = End turn
seat-asked = Roll { $test }
seat-stake = DC { $dc }, against { $amount } damage
seat-dismiss = Dismiss the request
pass-title = Pass to
pass-hint = The item leaves your sheet and waits for their answer. Once accepted, it cannot be undone.
pass-offer = Offer
pass-offered = Offered by { $name }
pass-held = Waiting for { $name } to accept
pass-settling = Waiting for the table to confirm
pass-accept = Accept
pass-decline = Decline
pass-take-back = Take back
pass-in-transit = Items on their way
pass-reclaim-hint = The table has not confirmed what became of this item. If { $name } has accepted it, it will be on both sheets. The game master will be told when you next connect.
pass-reclaim = Take it anyway
pass-wait = Wait for the table
did-unreadable = Damaged step
did-pass-item = Passed on
did-receive-item = Received

## Sharing a sheet

share-title = Share
share-live = Live, in Taverna
share-hint = Whoever has the link sees the sheet while this device is in reach. They do not see the journal, and can change nothing.
share-make = Make a link
share-revoke = Revoke the link
share-revoke-hint = Revoking takes the sheet off the devices that saw it. To tell them, this one stays in reach for up to { $days } days.
share-watchers =
    { $count ->
        [0] Nobody is looking now.
        [one] 1 person is looking now.
       *[other] { $count } people are looking now.
    }
share-page = For someone without the app
share-page-hint = One page that opens in any browser, with no internet.
share-page-save = Save as a web page
followed-label = Shared sheet
followed-hint = You will see the sheet live, and cannot change it. For that, this device connects to the sender's.
followed-open = See the sheet
followed-stale = This is the sheet as it was last seen.
followed-expired = The sheet was deleted from here after { $days } days without contact with its owner. It comes back if the link still works.
followed-none = Nothing to see
followed-forget = Forget this sheet

## Network settings, and sync between devices

network-title = Playing together
network-internet = Play over the internet
network-off-hint = While it is off, Taverna talks only to devices on the same network.
network-public-hint = It uses iroh's public relays. They see your address, and not what is sent.
network-own-hint = It uses the relay at { $url }.
network-relay = Your own relay (optional)
devices-title = My devices
devices-short = The same heroes on your phone and computer
devices-none = Only this one, so far
devices-hint = Pair another device of yours, and heroes, journals, campaigns and the Forge stay alike on both whenever they meet.
devices-alike = Up to date
devices-in-conflict = { $count ->
    [one] 1 version to choose
   *[other] { $count } versions to choose
    }
devices-incomplete = Not everything could come
devices-behind = Receiving: { $count } to go
devices-away = It syncs when both are open on the same network
devices-left-out =
    { $count ->
        [one] 1 thing could not be brought over. It is still on the other device.
       *[other] { $count } things could not be brought over. They are still on the other device.
    }
devices-unpair = Unpair
devices-unpair-hint = The two stop syncing, and each keeps what it has.
pair-title = Pair a device
pair-name = This device's name
pair-phone = Phone
pair-computer = Computer
pair-show = Show a code
pair-read = Read another's code
pair-hint = On the other device, open “My devices” and scan this code. It works once, for { $minutes } minutes.
pair-warning = Go on only if that device is yours: it will get all the heroes, journals, campaigns and homebrew of this account.
pair-accept = Pair
pair-compare = Does “{ $name }” show the same code?
pair-confirm = Yes, it does
pair-waiting = Now confirm on “{ $name }”.
conflict-title = Changed on both devices
conflict-count =
    { $count ->
        [one] Something was changed on two devices at once.
       *[other] { $count } things were changed on two devices at once.
    }
conflict-choose = Choose
conflict-here = On this device
conflict-keep = Keep this one
conflict-binned = In the bin
conflict-on-sheet = This hero was changed on two devices.
conflict-xp = { $xp } XP
conflict-more-steps = and { $count } more
conflict-only-items = Extra: { $items }
conflict-same-lines = Only the lines that differ are shown.
conflict-both-hint = If you keep both, the other device's gets “({ $device })” in its name.
conflict-hint = The version that you do not choose goes to the bin, from where it can come back.

## Refusals

refused-too-late = Too late: the sheet has changed since that roll.
refused-not-a-link = That is no Taverna link, or only part of one. It starts with taverna://.
refused-newer-link = That link is from a newer Taverna. Update yours.
refused-own-link = That link is this device's own. Open it on another.
refused-other-link = That link is for something else.
refused-bad-relay = Type an address such as https://relay.example.com.
refused-no-such-fighter = That creature or hero is no longer at the table.
refused-board-full = There is room for 100 creatures and heroes at once.
refused-table-full = The table already has 12 players.
refused-backstage-full = Backstage has reached its limit of 300 notes.
refused-no-fight = No fight is under way.
refused-nobody-to-play = Nobody is left to take a turn.
refused-too-much-waiting = 1,000 things are already waiting for the connection to come back.
refused-item-held = An item is being passed. It must be accepted or handed back first.
refused-item-passed = An item changed hands here, and that cannot be undone.
refused-step-unreadable = A step of the history is damaged, and cannot be passed. The sheet is whole.
refused-not-seated = For that, both must be at the table.
refused-too-many-devices = Up to 8 devices can be paired.
threat-low = Low
threat-moderate = Moderate
threat-high = High
threat-beyond = Over budget
foes-budget = { $xp } XP, against the party's budget
campaign-ruleset-hint = This is for the creatures and the difficulty of encounters. Each hero follows their own rules.
