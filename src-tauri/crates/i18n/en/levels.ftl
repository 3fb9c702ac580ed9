## Taking a level

level-title = Level { $level }
level-take = Rise to level { $level }
level-multiclass = Another class (multiclass)
level-multiclass-title = Multiclass
level-multiclass-hint = It takes 13 in the main abilities of the new class and of those you have.
level-asks = Needs { $scores }
level-unmet = Your scores fall short for this multiclass. Ask your game master.
level-face = The d{ $sides }'s result
level-plus-constitution = on the die, { $bonus } from Constitution
level-may-swap = One old pick may be swapped
level-difference = Before and after
level-loses = Loses:

## Experience

progress-how = How levels are gained
progress-by-xp = By XP
progress-by-milestones = By milestones
progress-xp = XP
progress-gained = XP gained
progress-add = Add
progress-unreadable = Type a whole number, such as 450 or 1,200.
progress-milestones-hint = No points to count: you rise when the story says so.
progress-level-up = Level up
progress-level-up-anyway = Level up without the XP
progress-level-down = Level down
progress-level-down-hint = The hero loses all that this level brought. XP stays.
progress-revise = Edit hero
level-choices =
    { $count ->
        [one] See the choice
       *[other] See the { $count } choices
    }
level-earlier = You already have:
