## The names of figures, long and short

figure-armor-class = Armor Class
figure-hit-points = Hit points
figure-max-hit-points = Hit point maximum
figure-initiative = Initiative
figure-speed = Speed
figure-proficiency = Proficiency bonus
figure-score = Score
figure-hit = To hit
figure-damage = Damage
figure-uses = Uses
figure-load = Load
figure-capacity = Carrying capacity
short-armor-class = AC
short-hit-points = HP
short-speed = Speed
short-passive-perception = Percep.
short-proficiency = Prof.
short-max-hit-points = Max HP
short-hit-dice = Hit dice d{ $sides }
short-save = { $ability } save
short-attacks = Attacks per action
short-slots = Level { $level } slots
short-pact-slots = Pact slots
short-dc = DC
attack-off-hand = { $weapon } (off hand)
reading-between = { $low } to { $high }

## Where a term comes from

source-hit-die = Level { $level }: { $class } hit die
rule-base-score = Base score
rule-level = By level
rule-unarmored = No armor
rule-passive = Base of a passive score
rule-advantage = Advantage
rule-disadvantage = Disadvantage
rule-unarmed-strike = Unarmed strike
rule-d20 = d20
rule-minimum = Minimum

## Why a term does not count

ignored-beaten = the best one counts
ignored-repeated = counts only once
only-first-class = only for the first class
only-later-class = only as a later class
only-spellcaster = only for spellcasters
only-armor = only in armor
only-no-armor = only out of armor
only-no-heavy-armor = not in heavy armor
only-no-shield = only without a shield
only-shield = only with a shield
only-melee = only in melee
only-ranged = only with ranged weapons
only-strength = only attacking with Strength
only-one-weapon-one-hand = only with a lone weapon in one hand
only-two-hands = only with both hands
only-weapon = only with a weapon
only-unarmed = only unarmed
only-simple = only with simple weapons

## Problems and warnings

problem-open-choice = Still to choose:
problem-missing-content = Content not found:
problem-two-hands = { $item } takes two hands.
problem-two-hands-detail = You cannot attack with it while you carry a shield.
problem-too-weak = { $item } needs Strength { $strength }.
problem-too-weak-detail = The weight slows you down.
problem-untrained = Not proficient: { $item }.
problem-untrained-armor-detail = You roll Strength and Dexterity with disadvantage, and cast no spells.
problem-untrained-weapon-detail = The attack does not add your bonus.
problem-overloaded = Too much to carry.
problem-overloaded-detail = Leave something in the chest.
problem-overfull = { $item } cannot hold that much.
problem-unmet = Prerequisite not met:
problem-too-many-prepared = Too many spells prepared:
problem-cannot-prepare = The rules do not let you prepare:
warning-replaces = { $item } goes back to the backpack.
warning-disadvantage = Disadvantage on { $skill }.
warning-ends-concentration = Ends your concentration on { $spell }.
warning-ends = Ends: { $state }.
warning-concentration-save = Calls for a concentration save, DC { $dc }.
warning-falls = The hero falls unconscious.
warning-dies = The hero dies.

## Terms that come from a rule of the game

rule-base = Base
rule-override = Set by hand
rule-granted = Granted
rule-size = Size
rule-encumbered = Encumbered
rule-heavily-encumbered = Heavily encumbered
rule-pooled-slots = Classes pooled
rule-situation = The situation
rule-dice = Dice
rule-hit-die = Hit die
rule-damage = Damage
rule-immunity = Immunity
rule-resistance = Resistance
rule-vulnerability = Vulnerability
rule-temporary-hit-points = Temporary HP
problem-asks = { $name } needs { $scores }
problem-is-for = { $name } is for { $who }
ignored-untrained = without training
