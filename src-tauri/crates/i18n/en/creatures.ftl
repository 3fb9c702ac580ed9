## Stat blocks

kind-creature = Creature
kind-rule = Rule
movement-burrow = Burrowing
trait-mundane-immunity = Immunity: nonmagical { $kind }
creature-type-aberration = Aberration
creature-type-beast = Beast
creature-type-celestial = Celestial
creature-type-construct = Construct
creature-type-dragon = Dragon
creature-type-elemental = Elemental
creature-type-fey = Fey
creature-type-fiend = Fiend
creature-type-giant = Giant
creature-type-humanoid = Humanoid
creature-type-monstrosity = Monstrosity
creature-type-ooze = Ooze
creature-type-plant = Plant
creature-type-undead = Undead
creature-swarm = Swarm
creature-hovers = Hovers
creature-challenge = CR { $challenge }
creature-experience = { $xp } XP
creature-figures = CR { $challenge } · AC { $ac } · { $points } HP
creature-save-halves = { $save }: { $damage }, or half
creature-save-avoids = { $save }: { $damage }, or none
creature-recharge = { $from ->
    [6] Recharge 6
   *[other] Recharge { $from }–6
    }
creature-per-day = { $times } a day
creature-per-rest = Once between rests
creature-points = Costs { $points }
creature-regain = Recharge
creature-save = Save
creature-legendary-hint = Three a round, one at a time, as another creature's turn ends.
used-as-trait = Traits
used-as-action = Actions
used-as-reaction = Reactions
used-as-legendary = Legendary actions

## Shapechanging, such as Wild Shape

shape-choose = Choose the form
shape-back = Revert
shape-change = Take another form
shape-own = You: { $now }/{ $max } HP
did-take-form = New form

## Companions

companions-title = Companions
companions-add = New companion
companions-choose = Choose the creature
companions-up-to = up to { $count }
companions-name = Give it a name
companions-bond = What it is to you
companions-dismiss = Dismiss
bond-familiar = Familiar
bond-steed = Steed
bond-summons = Summons
bond-hireling = Hireling
bond-pet = Pet
did-add-companion = New companion
did-name-companion = Companion changed
did-dismiss-companion = Companion dismissed
warning-vanishes = Vanishes: { $creature }.
refused-too-many-companions = A sheet holds up to 64 companions. Dismiss one first.
creature-mundane-resistance = Resistance, if nonmagical: { $kind }
creature-mundane-immunity = Immunity, if nonmagical: { $kind }
creature-abilities = Traits and actions
shape-own-max = Your own maximum HP
creature-hit-dice = Hit dice: { $dice }
used-as-bonus-action = Bonus actions
