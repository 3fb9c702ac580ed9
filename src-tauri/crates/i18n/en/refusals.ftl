## What the rules do not allow

refused-dead = The hero is dead, and must first return to life.
refused-not-dead = The hero is not dead.
refused-not-dying = The hero is not dying.
refused-still-dying = The hero is dying, and must first be stabilized.
refused-no-save-due = No damage has called for a concentration save.
refused-no-slot = No spell slot of that level is left.
refused-slot-too-low = That slot is lower than the spell's level.
refused-not-that-way = You cannot cast that spell in that way.
refused-no-spell-inside = This item holds no spell.
refused-immune = The hero is immune to that condition.
refused-no-weapon = That needs a fitting weapon in hand.
refused-no-hit-dice = No hit die of that kind is left.
refused-nothing-to-recover = No spent slot can be recovered this way.
refused-too-many-slots = Those slots are more than can be recovered.
refused-fourth-attunement = You can be attuned to three items at most.
refused-same-attunement = You are already attuned to an item like it.
refused-not-a-container = Nothing can be kept in that item.
refused-inside-itself = Nothing fits inside itself.
refused-nested-too-deep = Containers go only 8 deep.
refused-not-enough-coins = There are not enough coins.
refused-too-many-coins = The limit is 999,999,999 coins of each kind.
refused-highest-level = Level 20 is the last.
refused-lowest-level = Level 1 is the first.
refused-choice-full = There is no room for another. Untick one to swap it.
refused-kept-pick = That pick is from an earlier level. To change it, edit the hero.
refused-no-points = There are not enough points. Lower another ability first.
refused-nameless = Give it a name.
refused-too-many-kept = There is room for only 99. Delete one first.

## Dice that cannot be rolled

dice-empty = Type the dice, as in 2d6+3.
dice-unreadable = Those dice are unclear. Try something like d20, 2d6+3 or 4d6kh3.
dice-too-long = A roll can have up to 200 characters.
dice-too-many-dice = A roll can have up to 1,000 dice.
dice-too-many-sides = A die can have up to 1,000 sides.
dice-number-too-large = A number can go up to 1,000,000.
dice-keeps-too-many = You cannot keep or drop more dice than are rolled.
refused-too-many-high-spells = Your levels give no more spells this high. Untick one of them to swap it.
refused-not-alike = Only like items merge, without charges or attunement.
refused-too-many-stacks = The inventory is at its limit of 2,000 stacks.
refused-no-price = This item has no list price. Type the price agreed.
refused-forge-full = The Forge is at its limit of 2,000 creations.
refused-narrow-filter = These filters leave fewer than five questions. Widen them in Settings.
refused-bad-filter = Open Trivia DB refused these filters. Choose others in Settings.
refused-no-categories = No signal to fetch the categories.
refused-no-player = Fill in the name and the e-mail.
refused-journal-full = The journal is at its limit of 5,000 pages.
refused-too-many-relations = A page can have up to 100 relations.
refused-no-such-day = There is no such date. Write it as 25/12/2026, December 25 or yesterday.
refused-loot-taken = That has already gone to the inventory.
