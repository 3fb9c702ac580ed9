## The list of homebrew

forge-title = The Forge
forge-mark = Homebrew
forge-tale = What our books lack, you forge.
forge-yours = Your creations
forge-empty = Nothing yet. What you make appears in the hero creator and in the lists of items and spells.
forge-start-from = Start from…
forge-from-nothing = Start from nothing
forge-from-this = Forge from this
forge-edit-this = Edit in the Forge
forge-nameless = Unnamed
forge-draft = Draft
forge-drop-draft = Discard the draft
forge-used-by = Used by { $heroes }
forge-in-use = In use by { $heroes }. Whoever has it keeps it all; it is only no longer offered, and can be restored.
forge-delete = Delete
forge-delete-named = Delete { $name }
forge-deleted = Deleted
forge-deleted-title = Deleted
forge-restore = Restore
forge-forged = Forged
kind-item = Item
kind-spell = Spell
kind-feat = Feat
kind-background = Background
kind-race = Race
kind-subclass = Subclass
kind-class = Class
kind-feature = Feature
kind-state = Effect
kind-condition = Condition
kind-language = Language

## The homebrew form

forge-it = Forge
forge-and-take = Forge and take
forge-icon = Icon
forge-icon-hint = Try sword, fire or ring
forge-on-hero = On { $name }
forge-no-hero = Make a hero to see a preview here.
forge-unfinished = The preview appears once the fields are complete.
form-facts = Details
form-text = Description
form-features = Features
form-remove-feature = Remove this feature
form-effect = Effect
form-lasting = While it lasts
form-remove = Remove the effect
form-pick = Pick one…
form-none = None
form-optional = Optional
form-deleted = Something deleted
form-category = Kind
form-rarity = Rarity
form-weight = Weight
form-price = Price (gp)
form-worn = Worn on
form-anywhere = Anywhere
form-holds = Holds
form-weightless = Its contents weigh nothing
form-group = Category
form-use = Use
form-properties = Properties
form-versatile = With both hands
form-long-range = Long
form-strength = Least Strength
form-noisy = Disadvantage on Stealth
form-level = Level
form-school = School
form-classes = Classes
form-area = Area
form-size = Size
form-material = Material
form-purse = Starting gold (gp)
form-parent = Subrace of
form-from-level = From
form-from-start = The start
form-when = When
form-always = Always
form-target = On
form-how = How
form-amount = Amount
form-plus = Add to { $field }
form-among = Among
form-ability = Ability
form-own-ability = The class's
form-weapons-own = The weapon's
form-regains = Comes back
form-all = All
form-power = Power
form-cost = Takes
form-spends = Uses spent
form-consumes = The item is used up
form-casts = Casts the spell
form-roll = Attack or save
form-own-dc = Spell DC
form-half = A success halves the damage
form-temporary = Temporary HP
form-grows = The damage grows at levels 5, 11 and 17
form-per-slot = More for each higher slot level
how-add = Add
how-base = Use as the base
how-at-least = At least
how-at-most = At most
offer-skills = Skills
offer-languages = Languages
offer-tools = Tools
offer-scores = +1 to scores
offer-feats = Feats
access-known = Known
access-prepared = Always prepared
access-book = In the spellbook
access-list = On the class's list
access-at-will = At will
access-ritual = As a ritual only
access-once-per-short-rest = Once a short rest
access-once-per-long-rest = Once a long rest
access-once-with-slot = Once, with a slot
worn-head = Head
worn-neck = Neck
worn-shoulders = Shoulders
worn-wrists = Wrists
worn-hands = Hands
worn-feet = Feet
weapon-melee = Melee
weapon-ranged = Ranged
stat-spell-mod = Spellcasting

## Effects

preset-plus-one = +1 to hit and damage
preset-damage = Extra damage
preset-ac = Bonus to AC
preset-score = Ability score
preset-bonus = Another bonus
preset-defence = Resistance or immunity
preset-pool = Charges or uses
preset-power = Power with uses
preset-potion = Healing potion
preset-sense = Sense
preset-natural-armor = Natural armor
preset-choice = Player's choice
preset-note = Reminder
target-speeds = Every speed
target-capacity = Capacity, in pounds
target-saves = Every saving throw
target-check = { $ability } checks
target-checks = Every ability check
target-attack = Attack
target-damage = Weapon damage
target-critical-range = Critical hit from
target-critical-dice = More dice on a critical
target-spell-damage = Spell damage
target-beam-damage = Each beam's damage
target-spell-healing = Spell healing
target-hit-die-healing = Healing per hit die

## Field errors

slip-missing = This is needed.
slip-too-long = Use up to { $max } characters.
slip-too-many = There is room for { $max }.
slip-out-of-range = Type a valid number, from zero up.
slip-no-amount = Use numbers and dice, such as 2 or 1d6+1 (up to 100 dice).
slip-dice-not-rolled = That figure is not rolled: use a number, without dice.
slip-circular = A score cannot depend on modifiers or on proficiency.
slip-no-charges = To spend uses, add the “Charges or uses” effect.
slip-bad-reference = This points at something that is gone, or at itself.
form-no-classes = Tick at least one class, or nobody can learn or prepare this spell.
form-add-gear = Starting gear
form-remove-item = Remove from the gear
form-gear-choice = The player chooses: { $name }
form-count = How many

## Classes, features and creatures

form-joins = Offered as an option of
form-joins-own = The choice that it was made for
form-switched = Counts only while switched on
form-switch-name = Power Attack
form-attack-with = Attacks with
form-attack-with-hint = It counts where it beats the usual ability.
preset-attack-with = Attack with another ability
form-tone = Colour
form-first-ability = Main ability
form-second-ability = Second ability
form-improvements = Levels with a score improvement
form-casting = Spellcasting
form-spell-list = Spell list
form-own-list = Only those that the Forge gives it
form-prepares = Prepares spells in place of learning them
form-cantrips = Cantrips at first
progression-full = Full
progression-half = Half
progression-third = A third
progression-pact = Pact
tone-azure = Azure
tone-bronze = Bronze
tone-coral = Coral
tone-gold = Gold
tone-ivory = Ivory
tone-jade = Jade
tone-leaf = Leaf
tone-orchid = Orchid
tone-rose = Rose
tone-steel = Steel
tone-teal = Teal
tone-violet = Violet
form-creature-type = Type
form-challenge = Challenge rating
form-creature-ability = Trait or action
form-used-as = Section
form-limit = Limit
form-is-attack = It is an attack
form-reach = Reach
form-forces-save = Forces a save of
form-save-halves = A success halves it
form-die = Die
form-add = Add…
form-other-speeds = Other speeds
form-save-damage = Damage on a failure
form-ranged = Range
form-add-switch = Switch
form-bonus = Bonus
forge-only-named = Unfinished
forge-finish = Finish in the Forge
forge-to-finish = Still to finish
forge-templates = Templates
forge-template = Template
forge-or-copy = Or copy
form-more-options = More options
form-duplicate = Duplicate
form-remove-key = Remove: { $name }
form-from-scratch = From scratch
form-this-class = This entry’s own
form-in-feet = Distances here are in feet.
form-indirect = Only another effect brings it in, such as a choice or a power
form-more-cantrips = Levels with one more cantrip
form-known = Spells known, level by level
form-known-hint = For example: 2 3 3 4
form-no-rituals = Casts no rituals
form-add-amount = Plus
slip-wrong-moment = That cannot happen at this moment, or cannot wait for an answer.
slip-already-casts = This class casts already. Give it spells instead of a second spellcasting.
form-one-more = One more: { $name }
form-own-uses = This entry’s uses ({ $number })
form-while-on = while it is on
form-full-deed = Do more on casting
form-add-to = Add to “{ $name }”…
pack-count =
    { $kind ->
        [race] { $count ->
            [one] { $count } race
           *[other] { $count } races
        }
        [class] { $count ->
            [one] { $count } class
           *[other] { $count } classes
        }
        [subclass] { $count ->
            [one] { $count } subclass
           *[other] { $count } subclasses
        }
        [background] { $count ->
            [one] { $count } background
           *[other] { $count } backgrounds
        }
        [feat] { $count ->
            [one] { $count } feat
           *[other] { $count } feats
        }
        [spell] { $count ->
            [one] { $count } spell
           *[other] { $count } spells
        }
        [item] { $count ->
            [one] { $count } item
           *[other] { $count } items
        }
        [language] { $count ->
            [one] { $count } language
           *[other] { $count } languages
        }
        [creature] { $count ->
            [one] { $count } creature
           *[other] { $count } creatures
        }
       *[feature] { $count ->
            [one] { $count } feature
           *[other] { $count } features
        }
    }
forge-packs = Packs
forge-pack-off = Switched off
forge-text-only = Rules in text only
forge-pack-in-use = Offer it in lists and searches
forge-pack-off-hint = Switched off, it leaves the lists. Heroes who use something of it keep that.
forge-pack-show = See what it holds
forge-pack-export = Share as a file
forge-pack-remove = Remove the pack
forge-pack-remove-title = Remove { $name }?
forge-pack-remove-hint = Whatever a hero or a campaign uses keeps working. The rest is erased, after a backup.
forge-pack-remove-verb = Remove
forge-pack-back = Back to your own entries
forge-gather = Gather into a pack
forge-gather-name = The pack's name
forge-gather-hint = Every entry of yours that is in no pack goes into this one. Then you can share it with your table.
forge-paste = Paste a stat block
forge-paste-label = The whole block, in English or in Portuguese
forge-paste-read = Read the creature
