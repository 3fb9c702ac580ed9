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
creator-leave = Leave and keep the draft

## Identity, origin and path

creator-name = Hero's name
creator-name-tale = Every legend starts with a name.
creator-name-hint = What will they call you?
creator-nameless = Nameless
creator-rules = 2014 rules (SRD 5.1)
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

creator-array = Standard array
creator-array-hint = Each number goes to one ability. Tap another to swap the two.
creator-suggest = Use the class's suggestion
creator-suggested = Suggested for the class
creator-increase = { $bonus } from race
creator-picked = { $picked } of { $count }
creator-change = Change
creator-needs-class = Choose your path first.

## Summary and awakening

creator-summary = Summary
creator-so-far = Your legend so far
creator-first-level = At 1st level
creator-open = Still open
creator-forge = Forge hero
