## The menu, keyboard shortcuts and the tour

menu-title = More
menu-with-level = More. You can level up.
menu-level = Level and XP
menu-full-screen = Full screen
shortcuts-title = Shortcuts
shortcuts-attack = Attack with the first weapon
tour-offer = First time on this sheet?
tour-start = Take the tour
tour-replay = Tour
tour-skip = Skip
tour-next = Next
tour-numbers = Tap any number to see where it comes from.
tour-life = Took a hit? Tap Damage and type it. The sheet does the sum, resistances and all.
tour-attacks = Every bonus rolls: tap the hit and, if it lands, the damage.
tour-undo = A slip? Everything can be undone, even after closing the app.
tour-table = Not sure what to roll? On the Dice tab, just describe the action.

## The Sheet tab

figure-passive = Passive { $skill }
sheet-defences = Defences
sheet-overrides = Overrides
override-open = Override
override-value = New value
override-flat = New bonus, without the dice
override-set = Set
override-clear = Back to the rules' value
override-unreadable = Type a number.
fix-edit = Edit
fix-stow = Stow
fix-unprepare = Drop

## The turn

turn-title = Your turn
turn-round = Round { $round }
turn-new = New turn
turn-end-fight = End fight
turn-bonus = Bonus
turn-movement = Movement
turn-moved = { $moved } of { $speed }
turn-move-all = Use all of it
turn-dash = Going past your speed takes a Dash.
combat-per-action = { $count } an action
combat-ammunition = Ammo: { $count }
state-until-ended = Until ended
effects-open = Someone cast something on me
effects-title = Effects
effects-own-level = Its own level

## Hit points and dying

life-no-kind = No type
life-magical = From a magical source
life-take-temporary = Gain
life-dying = At death's door
life-stabilize = Stabilize
life-up-again = Up, with 1 HP
life-stable-hint = Unconscious, but out of danger. Any healing wakes the hero.
life-save-bonus = Bonus { $bonus }

## Powers and counters

resource-spend = Spend a use
power-spend = How much to spend
power-target = On whom
power-on-self = On me
power-on-other = On someone else
power-recovers = The levels add up to { $levels }. Unless you choose, the highest come back.
edge-none = Normal
deed-save = DC { $dc } { $ability }
deed-dc = { $ability } DC
deed-heals = heals { $amount }
deed-times = Times
deed-beams = { $count } beams
counter-new = New counter
counter-edit = Edit the counter
counter-name = Name
counter-max = Maximum
counter-recovery = When it comes back
counter-save = Save
counter-remove = Delete the counter

## Rolls

roll-next = Next roll
roll-missed = Missed
roll-if-it-hits = On a hit
roll-success = Success
roll-failure = Failure
roll-save-halves = Half on a save
roll-save-avoids = None on a save
faces-ask = Roll { $count }d{ $sides }
faces-roll-the-rest = Roll in the app

## The Dice tab

ask-title = What do I roll?
ask-hint = E.g. climb the wall
ask-no-idea = No idea. Try other words, or ask your game master.
favourite = Favourite
favourites-title = Favourites
favourites-empty = Tap the star of a test, spell, power or roll to have it at hand here.
tray-count = Quantity
tray-modifier = Modifier
tray-expression = Dice to roll
rule-inspiration = Inspiration
inspiration-points = Inspiration: { $count }
inspiration-none = The game master gives it for a good scene.
inspiration-ready = Tap the seal for advantage on the next d20.
inspiration-armed = Advantage on the next test. The point is spent only when the die rolls.

## The Rest tab

rest-brings = What changes
rest-take = Rest
rest-spend = Spend
rest-per-die = { $bonus } a die
rest-pass = Pass the time
rest-dawn = Dawn
rest-conditions = Conditions
power-drink = Drink
heroic-inspiration = Heroic Inspiration
heroic-inspiration-none = When the game master gives it, tap +. You can hold only one.
heroic-inspiration-ready = After a roll, its result offers to reroll one die.
roll-missed-then = Missed: { $name }
rest-change = Change
compendium-other-version = See the { $year } version
recovery-partly = { $count } on a { $when }

## The turn

turn-other = Other
turn-spent = Spent
turn-roll-initiative = Roll initiative
turn-no-options = Your hero has nothing to spend this on right now.
combat-hands =
    { $count ->
        [1] hand
       *[other] hands
    }
obstacle-spent =
    { $cost ->
        [bonus-action] Bonus action already spent
        [reaction] Reaction already spent
       *[action] Action already spent
    }
obstacle-no-slot = No spell slot
obstacle-no-uses = No uses left
obstacle-no-ammunition = No ammunition
obstacle-loading = Loading: one shot per action
obstacle-already-on = Already in effect
attack-next = Next attack
react-title = React to the damage
react-take = React
react-still-hits = Still hits
react-if-it-misses = If the attack misses
react-in-its-place = With the reaction
rest-from-master = From the game master
