## Chapters

chapter-identity = Identity
chapter-origin = Origin
chapter-path = Path
chapter-abilities = Abilities
chapter-skills = Skills
chapter-gear = Gear
chapter-awakening = Awakening
creator-chapters = Chapters
creator-chapter = Chapter { $number } of { $count }
creator-leave = Leave

## The Identity, Origin and Path chapters

creator-name = Hero's name
creator-name-hint = What will they call you?
creator-nameless = Nameless
creator-race = Race
creator-race-ask = Where are you from?
creator-race-tale = Choose your people.
creator-all-abilities = { $bonus } to all
creator-size = Size
creator-class = Class
creator-class-ask = How do you fight?
creator-class-tale = Choose your path.
creator-hit-die = Hit die
creator-hit-die-of = d{ $sides } hit die
creator-saves = Saves

## Abilities, skills and gear

creator-array-hint = Each number goes to one ability. Tap another to swap the two.
creator-suggest = Use the class's suggestion
creator-suggested = Suggested
creator-increase = { $bonus } bonus
creator-picked = { $picked } of { $count }
creator-change = Change
creator-needs-class = Choose your path first.

## The summary, and finishing the hero

creator-summary = Summary
creator-so-far = Your legend so far
creator-open = Still open
creator-forge = Forge hero

## Name, gender, portrait and personality

creator-more-names = Other names
creator-gender = Grammatical gender
gender-masculine = Masculine
gender-feminine = Feminine
creator-portrait = Portrait
creator-sigil = Sigil
creator-background = Background
creator-background-hint = What you did before
creator-ours = Taverna's own.
creator-alignment = Alignment
creator-personality = Personality
creator-optional = Optional
creator-idea = Give me an idea
facet-traits = Traits
facet-ideals = Ideals
facet-bonds = Bonds
facet-flaws = Flaws
creator-subrace = Subrace
creator-replacing = Which class to change

## Ability scores

creator-method = How to set the scores
method-array = Array
method-point-buy = Points
method-rolled = 4d6
method-typed = Typed
creator-points-hint = Each score runs from 8 to 15. A step costs 1 point, and 2 past 13.
creator-points-left = of { $all } points
creator-dice-hint = Roll 4d6 six times, dropping the lowest die, and deal out the totals.
creator-typed-hint = Type the scores before racial bonuses, from 1 to 30.
creator-roll = Roll the dice
creator-roll-again = Roll again
creator-as-suggested = Assigned to suit your class.

## Choices

creator-choose = Choose
creator-or-feat = Or a feat…
creator-prepared = Prepared spells
creator-lost = No longer fits.
creator-your-skills = Your skills
creator-your-tools = Your tools
creator-your-languages = Your languages
creator-doubled = came twice ({ $sources }). You pick another in its place.

## Gear and the shop

creator-gear-given = Starting gear
creator-gear-bought = Gold and shop
creator-gear-elsewhere = What the hero carries is in the inventory, and does not change here.
creator-worn = Starts equipped
shop-gold = Starting gold
shop-average = Average
shop-typed = Gold pieces
shop-left = Left
shop-overspent = The cart costs more than you have. Put something back.
shop-open = Open the shop
shop-title = Shop
shop-shelves = Shelves
shop-untrained = Not proficient
gain-fixed = Fixed: { $value }
gain-rolled = Roll
gain-typed = Type
gain-use = Use

## Random choices ("Choose for me")

whims-title = Choose for me
whims-short = For me
whims-all = Choose it all for me
whims-hint = What you typed stays. You can change all of it later.
whims-chapter = Only { $chapter }
whims-rest = All that is left
whims-restart = Start over
whims-done = Done. Change what you like.

## What a draft is still missing

lack-name = Needs a name
lack-background = Needs a background
lack-race = Pick a race
lack-class = Pick a class
lack-dice = Roll the dice
lack-gold = Short of gold
lack-choice = A pick is open

## The review

creator-review = Your choices
creator-starting-level = Starting level
creator-levels = Levels
creator-levels-hint = Tap a level to change its class or its hit points. Its choices are suggested in the earlier chapters.
creator-save = Save changes
creator-discard = Discard the changes
creator-leave-title = Save the changes?
creator-leave-hint = A draft does not change the hero, and waits for you at the next edit.
creator-keep-draft = Keep as a draft
creator-replace-title = Replace the draft?
creator-replace-hint = You have already begun another hero. It gives way to the quick sheet's.
creator-replace = Replace
waste-points = { $count ->
    [one] 1 point is left to spend on abilities.
   *[other] { $count } points are left to spend on abilities.
}
waste-increase = { $ability } is already at its limit, so an increase is wasted.
reveal-woke = A legend wakes
reveal-play = To the table
creator-any-skills = Skills of your choice
ruleset-2014 = 2014 rules
ruleset-2024 = 2024 rules
ruleset-book = { $year } book
ruleset-question = Does your table use the 2024 book or the 2014 one?
creator-older = Show the 2014 options
convert-title = Convert to 2024
convert-hint = This makes a rested copy, with the gear and the journal. The original stays as it is.
convert-make = Make the copy
convert-open = Left for you to choose
convert-left = Does not carry over
convert-changes = What changes
convert-no-changes = No figure changes.
