## Typed numbers

number-empty = Type a number.
number-no-number = Use digits only.
number-negative = It cannot be negative.
number-fractional = Use a whole number.
number-zero = Use a number above 0.
number-too-large = The most is 1,000,000.

## The Arena

arena-title = Arena
arena-wins = Wins
arena-losses = Losses
arena-add-win = + win
arena-add-loss = + loss
arena-compute = Find the Hero's Rank
arena-result = The Hero has a balance of { $balance } and is of { $rank } rank
arena-by-wins = Rank by wins alone
arena-ladder = Ranks, by balance
arena-ladder-wins = Ranks, by wins
arena-up-to = up to { $most }
arena-from = { $least } and up
arena-to-next =
    { $count ->
        [one] 1 more win to { $rank }.
       *[other] { $count } more wins to { $rank }.
    }
arena-top = There is no higher rank.
arena-crest = Plain crest
arena-no-rank = No rank
arena-fix = Mend the numbers, and the herald will call your rank.
arena-iron = Iron
arena-bronze = Bronze
arena-silver = Silver
arena-gold = Gold
arena-diamond = Diamond
arena-legendary = Legendary
arena-immortal = Immortal
creature-iron = Wolf
creature-iron-line = The wolf is a quick lone hunter, but still green.
creature-bronze = Armored dwarf
creature-bronze-line = The dwarf has stubborn strength, and a short reach.
creature-silver = Witch
creature-silver-line = The witch takes her first steps in the occult.
creature-gold = Armored knight with a shield
creature-gold-line = The knight wins by honour and discipline.
creature-diamond = Giant with a staff
creature-diamond-line = The giant is a raw force of nature.
creature-legendary = Elf
creature-legendary-line = The elf joins centuries of wisdom to the finest magic.
creature-immortal = Dragon
creature-immortal-line = The dragon is ancient, supreme power.

## The quick sheet

quick-title = Quick Sheet
quick-nameless = A nameless hero
quick-hint = Just the basics, on one page.
quick-unsaved = Unsaved changes
quick-saved = All saved.
quick-first-name = First name
quick-surname = Surname
quick-xp = XP
quick-life = Life
quick-mana = Mana
quick-armor = Armor
quick-armor-sum = Life + level × 2 + XP + 1
quick-reset = Reset
quick-reset-title = Erase the sheet?
quick-reset-hint = The form and what is saved will be erased.
quick-yes = Yes
quick-to-hero = Turn into a hero
quick-level-cap = A hero goes up to level 20, so that is where this one starts.
quick-life-cap = At this level, life only goes up to { $max }.
quick-leave-title = Save the sheet?
quick-leave-hint = What you changed in it has not been saved yet.
quick-leave-unsaved = Go on without saving
