## The Spells tab

magic-none-title = No spells
magic-none-text = This hero has other ways. Spells from a class, a race or an item show here.
magic-dc = Spell save DC
magic-attack = Spell attack
magic-attack-short = Attack
magic-prepared = Prepared
magic-level-title =
    { $level ->
        [0] Cantrips
       *[other] Level { $level }
    }
magic-book = Spellbook and rituals
magic-unprepared = Not prepared
magic-from-items = From items and powers
magic-at-will = At will
magic-concentration-short = Conc.

## Casting

magic-cast = Cast
magic-slot = Spell slot
magic-slot-level = Level { $level }
magic-slots-left = { $count } left
magic-pact = Pact
magic-own-use = Without a slot
magic-no-slot = No slot is left for this spell.
magic-mode = The spell's form
magic-shapers = Metamagic
focus-title = Concentration: DC { $dc }
focus-waive = I made the save
focus-hint = When you take damage, you make this save to keep the spell.

## Preparing

magic-prepare = Prepare
magic-copy = Copy
magic-copy-title = Copy into the spellbook
magic-copy-hint = Tap to copy, or to take out
magic-filters = Filters
magic-filter-on = Ticked

## A spell's facts

spell-time = Casting time
spell-range = Range
spell-duration = Duration
spell-components = Components
spell-special = Special
range-self = Self
range-touch = Touch
range-sight = Sight
range-unlimited = Unlimited
range-kilometres = { $count } km
range-miles = { $count } mi
shape-cone = cone,
shape-cube = cube,
shape-cylinder = cylinder,
shape-line = line,
shape-sphere = radius,
duration-instant = Instant
duration-rounds =
    { $count ->
        [one] 1 round
       *[other] { $count } rounds
    }
duration-minutes = { $count } min
duration-hours = { $count } h
duration-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
duration-until-dispelled = Until dispelled
