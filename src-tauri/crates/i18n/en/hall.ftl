## Used on every screen

app-name = Taverna
back = Back
close = Close
loading = Loading…

## Home

home-tale = Pull up a chair. The legend is yours.
home-enter = Enter the tavern
home-doors = Halls
door-heroes-hint = Your sheets
door-forge = New hero
door-forge-hint = Forge your own

## Hero list

roster-title = Heroes
roster-last-played = Last played
roster-played-at = Played { $when }
roster-forge = Forge a new hero
roster-empty-title = The table is set
roster-empty-text = Tap a ready hero to play at once, or forge your own.
roster-unreadable =
    { $count ->
        [one] One hero could not be read. Its data is still stored.
       *[other] { $count } heroes could not be read. Their data is still stored.
    }

## Settings

settings-title = Settings
settings-language = Language
language-device = Device's
language-portuguese = Português
language-english = English
settings-theme = Theme
theme-brasa-heroica = Heroic Ember
theme-arcano-frio = Cold Arcane
theme-bosque-feerico = Fey Grove
theme-veu-sombrio = Shadow Veil
theme-lua-de-sangue = Blood Moon
theme-mare-abissal = Abyssal Tide
theme-ouro-de-dragao = Dragon Gold
theme-geada-de-ferro = Iron Frost
settings-motion = Scenery
motion-adaptive = Animated
motion-still = Still
settings-motion-hint = The scenery moves only while the device keeps up, and rests when you do.
settings-motion-slow = The animation was too heavy for this device, so the scenery stays still for today.
settings-credits = Credits
credits-rules = Includes material from the System Reference Document 5.1 by Wizards of the Coast LLC (dnd.wizards.com/resources/systems-reference-document), under the Creative Commons Attribution 4.0 licence (creativecommons.org/licenses/by/4.0), abridged and reworded.
credits-icons = Icons from game-icons.net, by Lorc, Delapouite and contributors, under CC BY 3.0.
credits-fonts = The fonts Cinzel, Chakra Petch, Inter and MedievalSharp, under the SIL Open Font License 1.1.
less = Less
more = More
done = Done
none-found = Nothing by that name.

## Finding, copying and deleting heroes

roster-search = Search by name, race or class
roster-none-found = Nobody here answers to that.
roster-ready = Ready heroes
roster-menu = Options for { $name }
roster-copy = Duplicate
roster-copy-name = { $name } (copy)
roster-delete = Move to the bin
roster-deleted = { $name } is in the bin.
roster-bin = Bin
roster-bin-hint = Whoever is here is kept, history and all, until you call them back.
roster-restore = Restore
bin-empty = Empty the bin
bin-empty-title = Empty the bin?
bin-empty-verb = Empty
bin-empty-heroes = { $count ->
    [one] 1 hero is gone for good, with its history and journal.
   *[other] { $count } heroes are gone for good, with their histories and journals.
}
bin-empty-pages = { $count ->
    [one] 1 page is gone for good.
   *[other] { $count } pages are gone for good.
}
search = Search

## Settings for play

settings-units = Units
units-metric = Metres and kilos
units-imperial = Feet and pounds
settings-dice = Dice
dice-mode-cinematic = Animated
dice-mode-instant = Instant
dice-mode-real = Real dice
settings-stay-awake = Keep the screen on while a sheet is open
door-quick-hint = Just the basics
door-trivia-hint = Test your lore
door-arena-hint = Climb the ranks
settings-mode = Mode
mode-system = System
mode-light = Light
mode-dark = Dark
skip-to-content = Skip to content
life-announced = Hit points: { $now } of { $max }{ $temporary ->
        [0] {""}
       *[other] , plus { $temporary } temporary
    }
credits-rules-2024 = This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. The material is abridged and reworded.
