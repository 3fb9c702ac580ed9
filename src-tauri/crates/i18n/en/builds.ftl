## Grants and optional rules

grant-title = Grant
grant-open = Grant something
grant-given = Granted and adjusted
grant-hint = Whatever the game master gives outside the rules comes in here.
grant-training = Proficiency or language
grant-written = Free text
grant-revoke = Take back { $name }
grant-expertise = Expertise: { $name }
did-grant = Granted
did-revoke = Taken back
refused-already-had = The hero has that already.
optional-title = Optional rules
optional-variant-encumbrance = Variant encumbrance
optional-milestones = Levels by milestone
optional-first-level-feat = A feat at level 1
optional-free-increases = Racial increases on any score

## Making a homebrew option during a choice

invent-open = Make my own…
invent-hint = A name is enough. The details can wait, in the Forge.
invent-it = Make it and pick it

## Copying a paper sheet

paper-title = I already have a sheet
paper-tale = Copy the numbers as the paper has them. Whatever is missing waits on the sheet, and blocks nothing.
paper-adjustment = Paper sheet
paper-who = Who it is
paper-levels = Levels
paper-add-class = Another class
paper-remove-class = Remove this class
paper-own-name = Its name, as on the paper
paper-scores = Final scores
paper-scores-hint = With racial and level increases in them: those are not added again.
paper-figures = The paper's figures
paper-figures-hint = Left empty, the rules hold. Where they differ, the difference becomes a named adjustment.
paper-skills-hint = One tap for proficiency, two for expertise.
paper-lists = Lists
paper-lists-hint = Type or paste, a name a line, in English or in Portuguese.
paper-items = Items
paper-items-example = Chain mail
    Longsword +1
    2 potions of healing
paper-spells = Spells
paper-spells-example = Light
    Cure Wounds
paper-features = Features, styles and invocations
paper-features-example = Dueling
    Grappler
paper-proficiencies = Languages, tools and other proficiencies
paper-proficiencies-example = Elvish
    Thieves' tools
paper-unfinished = With a name, a race, a class and scores, the hero shows here.
paper-difference = { $figure }: { $theirs } on paper, { $ours } by the rules
paper-adjustments = These become adjustments
paper-unknown = Not recognised: they go to the Forge, by name alone
paper-waiting = Choices that will wait
paper-save = Bring to the table
paper-clear = Clear the page
paper-clear-title = Clear the page?
paper-clear-hint = All that you typed on it will be erased.
paper-clear-verb = Clear
slip-repeated = It is in the list already.
paper-gender = Addressed as

## Changing a roll

amendment-reroll = roll again
amendment-add = add to the roll
amendment-succeed = turn it around
verdict-critical = Critical
verdict-fumble = Fumble
verdict-hit = It hits
verdict-passed = Passed
verdict-failed = Failed
amendment-reroll-with-advantage = reroll with advantage
amendment-reroll-one = reroll one die
amendment-twenty = make the d20 a 20
paper-feats = Feats
paper-feats-example = Grappler
paper-always-prepared = Always-prepared spells (domain, oath…)
paper-always-prepared-example = Bless
paper-casting = Does it cast spells?
paper-casting-unknown = Infer from the spells
paper-casting-no-spells = No spells
paper-casting-third = A little: slots from level 3
paper-casting-half = As a paladin does
paper-casting-full = As a wizard or cleric does
paper-casting-pact = As a warlock does
paper-casting-ability = Spellcasting ability
paper-casting-best = The best mental one
paper-questions = To check
paper-spell-level = Level of { $name }
paper-near-miss = “{ $written }”: did you mean { $name }?
paper-correct = Correct it
paper-declined = { $figure }: the rules’ value holds
paper-use-rules = Use the rules’ value
paper-use-paper = Use the paper’s
