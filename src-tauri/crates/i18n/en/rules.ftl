## Abilities

ability-str = Strength
ability-dex = Dexterity
ability-con = Constitution
ability-int = Intelligence
ability-wis = Wisdom
ability-cha = Charisma
ability-short-str = STR
ability-short-dex = DEX
ability-short-con = CON
ability-short-int = INT
ability-short-wis = WIS
ability-short-cha = CHA
ability-purpose-str = Blows and burdens
ability-purpose-dex = Dodging and aim
ability-purpose-con = Hit points
ability-purpose-int = Lore and logic
ability-purpose-wis = Senses and instinct
ability-purpose-cha = Charm and presence

## Skills

skill-acrobatics = Acrobatics
skill-animal-handling = Animal Handling
skill-arcana = Arcana
skill-athletics = Athletics
skill-deception = Deception
skill-history = History
skill-insight = Insight
skill-intimidation = Intimidation
skill-investigation = Investigation
skill-medicine = Medicine
skill-nature = Nature
skill-perception = Perception
skill-performance = Performance
skill-persuasion = Persuasion
skill-religion = Religion
skill-sleight-of-hand = Sleight of Hand
skill-stealth = Stealth
skill-survival = Survival
rank-half = Half proficiency
rank-half-up = Half proficiency
rank-proficient = Proficiency
rank-expert = Expertise
edge-advantage = Advantage
edge-disadvantage = Disadvantage
edge-failure = Automatic failure

## Damage

damage-acid = Acid
damage-bludgeoning = Bludgeoning
damage-cold = Cold
damage-fire = Fire
damage-force = Force
damage-lightning = Lightning
damage-necrotic = Necrotic
damage-piercing = Piercing
damage-poison = Poison
damage-psychic = Psychic
damage-radiant = Radiant
damage-slashing = Slashing
damage-thunder = Thunder
trait-resistance = Resistance: { $kind }
trait-mundane-resistance = Resistance: nonmagical { $kind }
trait-immunity = Immunity: { $kind }
trait-vulnerability = Vulnerability: { $kind }

## Senses, sizes and units

sense-blindsight = Blindsight
sense-darkvision = Darkvision
sense-tremorsense = Tremorsense
sense-truesight = Truesight
movement-climb = Climb
movement-fly = Fly
movement-swim = Swim
size-tiny = Tiny
size-small = Small
size-medium = Medium
size-large = Large
size-huge = Huge
size-gargantuan = Gargantuan
unit-metres = m
unit-feet = ft
unit-kilos = kg
unit-pounds = lb

## Gear

armor-light = Light armor
armor-medium = Medium armor
armor-heavy = Heavy armor
armor-shield = Shields
weapons-simple = Simple weapons
weapons-martial = Martial weapons
property-ammunition = Ammunition
property-finesse = Finesse
property-heavy = Heavy
property-light = Light
property-loading = Loading
property-reach = Reach
property-special = Special
property-thrown = Thrown
property-two-handed = Two-handed
gist-light = AC { $ac } + DEX
gist-medium = AC { $ac } + DEX (up to +2)
gist-flat = AC { $ac }
gist-strength = Needs Strength { $strength }
gist-noisy = Hampers Stealth
place-equipped = Equipped
place-backpack = Backpack
place-chest = Chest

## Powers

cost-action = Action
cost-bonus-action = Bonus action
cost-reaction = Reaction
cost-free = No action
cost-on-hit = On a hit
cost-longer = Takes a while
recovery-short-rest = Short rest
recovery-long-rest = Long rest
recovery-turn = Each turn
recovery-dawn = At dawn
recovery-never = Does not return
blocked-no-uses-left = No uses are left.
blocked-already-on = It is already in effect.

## Alignments

alignment-lawful-good = { $gender ->
       *[any] Lawful Good
    }
alignment-neutral-good = { $gender ->
       *[any] Neutral Good
    }
alignment-chaotic-good = { $gender ->
       *[any] Chaotic Good
    }
alignment-lawful-neutral = { $gender ->
       *[any] Lawful Neutral
    }
alignment-neutral = { $gender ->
       *[any] Neutral
    }
alignment-chaotic-neutral = { $gender ->
       *[any] Chaotic Neutral
    }
alignment-lawful-evil = { $gender ->
       *[any] Lawful Evil
    }
alignment-neutral-evil = { $gender ->
       *[any] Neutral Evil
    }
alignment-chaotic-evil = { $gender ->
       *[any] Chaotic Evil
    }

## Spells

spell-level =
    { $level ->
        [0] Cantrip
       *[other] Level { $level }
    }
spell-level-short = { $level }
spell-levels = Spell level
spell-concentration = Concentration
spell-ritual = Ritual
school-abjuration = Abjuration
school-conjuration = Conjuration
school-divination = Divination
school-enchantment = Enchantment
school-evocation = Evocation
school-illusion = Illusion
school-necromancy = Necromancy
school-transmutation = Transmutation

## Coins, and kinds of item

coins-gold = { $count } gp
coins-silver = { $count } sp
coins-copper = { $count } cp
category-weapon = Weapons
category-armor = Armor
category-ammunition = Ammunition
category-gear = Gear
category-pack = Packs
category-arcane-focus = Arcane foci
category-druidic-focus = Druidic foci
category-holy-symbol = Holy symbols
category-artisan-tools = Artisan's tools
category-instrument = Instruments
category-gaming-set = Games
category-tools = Tools
category-mount = Mounts
category-tack = Tack
category-vehicle = Vehicles
category-potion = Potions
category-ring = Rings
category-rod = Rods
category-scroll = Scrolls
category-staff = Staffs
category-wand = Wands
category-wondrous = Wondrous items
cost-on-miss = On a miss
