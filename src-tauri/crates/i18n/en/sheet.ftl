## Header and tabs

sheet-switch = Switch hero
sheet-tabs = Sheet tabs
tab-sheet = Sheet
tab-combat = Combat
tab-inventory = Inventory

## Explanations

explain-label = Where it comes from
explain-roll = Roll
explain-cancelled = Advantage and disadvantage cancel out.

## The Sheet tab

sheet-saves = Saving throws
sheet-features = Features
sheet-traits = Senses and movement
sheet-proficiencies = Proficiencies
sheet-languages = Languages
sheet-roll = Roll { $test }: { $bonus }

## The Combat tab

life-damage = Damage
life-heal = Heal
life-take-damage = Take damage
life-take-healing = Take healing
life-amount = How many points
life-erase = Erase
life-kind = Damage type
life-stable = Stable
life-dead = Dead
life-revive = Return to life
life-successes = Successes: { $count }
life-failures = Failures: { $count }
combat-attacks = Attacks
combat-resources = Resources
combat-rolls = Latest rolls
combat-no-rolls = No dice yet. Tap a bonus.
resource-left = { $left } of { $max }
resource-use = Use
resource-regain = Regain one use
state-end = End

## Rolls

roll-attack = Attack roll
roll-damage = Damage
roll-critical-damage = Critical damage
roll-healing = Healing
roll-check = Ability check
roll-save = Saving throw
roll-skill = Skill check
roll-tool = Tool check
roll-concentration = Concentration save
roll-recharge = Recharge
roll-other = Roll
roll-critical = Critical hit
roll-critical-tale = Dead on: roll the damage dice twice over.
roll-fumble = Fumble
roll-fumble-tale = Natural 1: the attack misses, whatever the total.
roll-total = Total
roll-die = d{ $sides }: { $face }
roll-die-dropped = d{ $sides }: { $face }, dropped
roll-for-damage = Roll damage
roll-done = Continue

## The Inventory tab

inventory-items =
    { $count ->
        [0] Empty
        [one] 1 item
       *[other] { $count } items
    }
inventory-unweighed = not carried
inventory-hint = Hold an item to drag it, or tap to open it.
inventory-moving = Move { $item }
inventory-on-move =
    { $to ->
        [equipped] If equipped
        [backpack] In the backpack
       *[chest] In the chest
    }
preview-nothing = No number changes.
preview-more = and { $count } more

## History

history-title = History
history-empty = Nothing has happened yet. Every change to the sheet shows up here, and can be undone.
history-undo = Undo
history-redo = Redo
history-undone = Undone
history-nothing-regained = Rested. There was nothing to regain.
history-nothing-changed = Nothing changed.
cancel = Cancel
draft-kept = Kept draft.
draft-kept-hint = You are going on where you stopped.
draft-discard = Discard
draft-discard-title = Discard the changes?
step-life = HP { $before } → { $after }
step-damaged = { $amount } damage
step-damaged-by = { $amount } { $kind } damage
step-healed = { $amount } healed
step-moved =
    { $to ->
        [equipped] equipped
        [backpack] in the backpack
       *[chest] in the chest
    }
step-replaced = in place of { $other }
step-used = used
step-switched-off = ended
step-regained = one use regained
tab-table = Dice
tab-spells = Spells
tab-rest = Rest
