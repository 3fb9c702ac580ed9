## The printed sheet

print-title = { $name } — character sheet
print-page = Page { $page } of { $pages }
print-continued = { $title } (continued)
print-classes = Class and level
print-xp = Experience
print-xp-of = { $points } of { $next }
print-max = Max HP
print-current = Current HP
print-hit-dice = Hit dice
print-death-saves = Death saves
print-successes = Successes
print-failures = Failures
print-advantage = adv.
print-disadvantage = disadv.
print-failure = fails
print-attack = Weapon or cantrip
print-carried = In the backpack
print-critical = Critical on { $from }–20
print-unlimited = Unlimited
print-states = Conditions and effects
print-stage = level { $stage }
print-training = Proficiencies and languages
print-notes = Notes
print-quantity = Qty
print-load = { $load } of { $capacity }
print-magic-items = Magic and special items
print-spellcasting = Spellcasting
print-slots = Spell slots
print-ready = Ready to cast
print-prepared = Prepared: { $count } of { $max }
print-ready-mark = Prepared or known
print-unready-mark = Not prepared
print-always-prepared = Always prepared
print-spell-attack = { $bonus } to hit
print-material = Material: { $material }
print-concentration = Concentration, up to { $duration }
print-uses =
    { $count ->
        [one] spends 1 use
       *[other] spends { $count } uses
    }
print-slot-level =
    { $level ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $level }th
    }
combat-one-hand = One hand
