## Undo

step-taken-back = Taken back
move-damage = Damage
move-heal = Healing
move-condition = Condition
move-end-condition = End of a condition
move-experience = XP
move-coins = Coins
move-item = Item
move-inspiration = Inspiration
move-rest = Rest
move-stabilize = Stabilizing
move-ask = Call for a roll
move-settle = Result of a roll
move-act = Action
move-discard = Discarding
move-death-save = Death save
move-add = Arrival
move-remove = Removal
move-edit = Adjustment
move-reorder = Change of order
move-start = Start of the fight
move-next = Change of turn
move-end = End of the fight
move-and-more = { $names } and { $count } more
move-undo = Undo: { $what }
move-redo = Redo: { $what }
turn-back-title = Go back a turn?
turn-back-hint = This undoes: { $moves }. You can redo it afterwards.

## The chronicle

backstage-session = Session
session-numbered = Session { $number }
chronicle-fight = { $rounds ->
    [one] A fight against { $foes }, in 1 round.
   *[other] A fight against { $foes }, in { $rounds } rounds.
    }
chronicle-experience = { $xp } XP for { $to }.
chronicle-experience-each = { $xp } XP each for { $to }.
chronicle-found = The party found { $what }.
chronicle-given = { $what } for { $to }.
chronicle-given-each = { $what } each for { $to }.

## The party

health-sharing-nothing = Nothing
health-sharing-roughly = Roughly
health-sharing-exactly = Hit points
health-unhurt = Unhurt
health-hurt = Scratched
health-bloodied = Bloodied
health-near-death = Near death
health-down = Down
turn-moment-start = As the turn starts
turn-moment-end = As the turn ends
party-title = Party
health-heading = Health
health-title = What players see of each other's health
whisper-title = Whispers
whisper-from = { $name } whispers:
whisper-from-master = The master whispers:
whisper-to = Only for { $name }
whisper-to-master = Only for the master
whisper-send = Send
whisper-reply = Reply
stash-title = Party stash
stash-hint = Drag an item here, and anyone in the party can take it.
stash-no-coins = No coins
stash-move-coins = Put or take
stash-give = Give
stash-remove = Remove from the stash
stash-put = Put in
stash-take = Take
stash-take-one = Take 1
stash-take-all = All
stash-drop = Goes to the party stash
stash-take-drop = Take into the backpack
stash-pass-hint = The item leaves the sheet, and anyone in the party can take it.
split-open = Split
split-among = Split among
split-coins = Split the coins
split-evenly = { $each } each, with nothing left over.
split-with-remainder = { $each } each. Left over: { $left }.
split-too-little = There is not even one coin each.
treasure-title = Treasure
treasure-example = 150 gp, 2 gems worth 50 gp, potion of healing
treasure-stash = To the party
treasure-stash-all = Give it all to the party
treasure-stashed = With the party

## A fight

console-panes = Panes
stage-title = Stat block
stage-empty = No creature here
stage-empty-hint = The stat block of whichever creature is up shows here, actions first.
stage-next = up next
stage-adjust = Adjust
stage-attack = Attack
stage-used = Used
aim-title = { $attack }: at whom?
aim-cancel = Cancel the attack
waiting-title = Waiting for you
strike-hits = hits AC { $ac }
strike-critical = critical against AC { $ac }
strike-misses = misses AC { $ac }
strike-missed = Missed
strike-anyway = Apply anyway
strike-apply = Apply { $amount }
strike-ask = Call for the save
strike-half = Half
strike-targets = Targets
strike-discard = Discard
strike-save = { $ability } DC { $dc }
strike-save-or = { $save } or { $effect }
strike-save-half = { $effect }; { $save } for half
call-group-passes = The group passes
call-group-fails = The group fails
call-tally = Passed: { $passed } of { $count }
call-missing = { $count ->
    [one] 1 to go
   *[other] { $count } to go
    }
call-waiting = yet to roll
call-settle = Settle
call-cancel = Cancel the request
call-resist = Legendary resistance
call-dismissed = Left it to you.
call-rolled = Rolled { $total }.
legendary-when = { $name }, as this turn ends
fight-resistances = Legendary resistances
lair-hint = Acts on initiative 20
lair-add = With lair actions
lair-actions = Lair actions
lair-optional = Lair actions (optional)
lair-empty = Tap “Adjust” to write down what the lair does.
reminders-title = Reminders
lasts-title = Lasts
lasts-rounds = For some rounds, or until removed
lasts-turn-start = Until the start of the next turn of…
lasts-turn-end = Until the end of the next turn of…
lasts-save = Until a save, at the end of each turn
lasts-whose = Whose turn
until-start-of = until { $name }'s turn
until-end-of = until the end of { $name }'s turn
until-save-of = until a DC { $dc } { $ability } save
until-turn-ends = until the turn ends
order-dc = DC (optional)
order-split = Split a total
order-total-xp = XP in all
card-experience = { $xp } XP earned
spoils-title = The fight is over: { $xp } XP
spoils-spared = Count those who fled or surrendered (+{ $xp } XP)
spoils-award = Award the XP
spoils-awarded = XP awarded
spoils-to-stash = See the party stash
seat-target = Target
seat-tending = DC 10, to stabilize { $name }
seat-ally-dying = { $name } is dying

## Heroes that the master plays

host-new = Your hero
host-title = Seat a hero
host-hint = The hero stays on this device, and you play its whole sheet.
host-own = Your own
host-ready = Ready to play
host-import = Create or import a hero
host-play = Sheet
host-stand-in = Take over
seat-to-console = Back to the console
seat-allow-stand-in = The master may play my hero when I am away
seat-stand-in-hint = This is a copy. Each step goes to the absent player's device when they return.
seat-conflicts = You both changed this. The master's version stands, and yours is in the history:

## Preparation

backstage-search = Search backstage
backstage-not-found = Nothing has those words.
backstage-reorder = Reorder
backstage-sessions = Sessions
backstage-folder = Folder (optional)
backstage-text-hint = # Heading, **bold**, - list, @Another note's name
backstage-start = Start the fight
chronicle-title = Chronicle
chronicle-empty = Fights, XP and treasure are added here by themselves.
chronicle-line = What happened
chronicle-write = Note it
chronicle-strike = Strike out
recap-title = Recap
recap-hint = The players get only the recap, and only when you send it.
recap-draft = Bring the chronicle into the recap
recap-send = Send to the journals
recap-sent = { $count ->
    [one] Sent to 1 journal
   *[other] Sent to { $count } journals
    }
recap-save = Save as Markdown
session-new = Start another session
filter-challenge = Challenge
filter-rating = CR { $rating }
filter-size = Size
coins-platinum = { $count } pp
coins-electrum = { $count } ep
stash-left = What left most recently
stash-put-back = Put back
fight-revive = Bring back to life
move-revive = Revival
strike-inflicts = A failure gives: { $condition }
fight-type-in = Type it in
