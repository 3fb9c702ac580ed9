## The report of an import

report-title-warnings = Check before saving
report-title-differences = Figures that differ
report-title-open = The file does not say
report-title-left-out = Left out
report-title-homebrew = Added as homebrew
report-title-notes = Good to know
report-title-matched = Recognized


report-list =
    { $kind ->
        [race] Race
        [class] { $count ->
            [one] Class
           *[other] Classes
        }
        [subclass] { $count ->
            [one] Subclass
           *[other] Subclasses
        }
        [background] Background
        [feat] Feats
        [feature] Features
        [language] Languages
        [spell] Spells
        [condition] Conditions
       *[item] Items
    }: { $names }
report-renamed = { $theirs } → { $ours }
report-covered = Already part of the sheet: { $names }
report-difference = { $figure }: { $theirs } in the file, { $ours } in Taverna

report-no-place = { $name }: Taverna has no place for it.
report-none-left = { $name }: its quantity is zero.
report-over-the-limit = { $name }: it is past the limit of what can be imported.
report-unreadable = { $name }: it could not be read.
report-more-left-out =
    { $count ->
        [one] One more thing was left out.
       *[other] { $count } more things were left out.
    }

report-scores-as-shown = dnd-companion adds no racial increases, and the file does not say whether you typed them in. Your scores stay as that app showed them. If the increases are missing, raise the scores afterwards.
report-origin-bonuses = The background’s ability increases are included in the scores.
report-increases-guessed = The file does not say where each ability increase went, so they were put in the highest scores. The totals are the file’s.
report-rolls-spread = The file has { $total } maximum hit points, but not each level’s roll. Rolls were filled in to reach that. Fixed values would give { $fixed }.
report-prepared-guessed = The file does not say which spells are prepared. Those listed were prepared, up to the limit.
report-no-race = The file names no race.
report-no-background = The file names no background.
report-bare-class = { $name } is not in the SRD. It keeps the features in the file, and later levels bring none of its own.
report-text-only = { $name } came as text only, without its effects.
report-written-down = These have no equivalent, and are written down under “Other traits”: { $names }
report-moved = { $name }: the text was too long. All of it is in the journal.
report-cut = { $name }: the text was too long, and its end was cut.
report-adjusted = { $name }: the file’s value cannot be used, and became { $to }.
report-picture-elsewhere = The portrait is not inside the file. You can add it afterwards.

## What an import writes into the hero

report-unnamed = Unnamed
report-other-traits = Other traits
report-page-biography = Biography
report-page-appearance = Appearance
report-page-session = Session { $number }
report-page-part = { $title } ({ $number })
report-detail-age = Age: { $text }
report-detail-height = Height: { $text }
report-detail-weight = Weight: { $text }
report-detail-eyes = Eyes: { $text }
report-detail-hair = Hair: { $text }
report-detail-skin = Skin: { $text }
report-detail-gender = Gender: { $text }
report-detail-faith = Faith: { $text }
report-name = Name
report-level = Level
report-experience = Experience
report-coins = Coins
report-portrait = Portrait
report-from =
    { $app ->
        [dnd-beyond] This sheet came from D&D Beyond.
        [dnd-companion] This sheet came from dnd-companion.
        [paper] This sheet came from paper.
        [five-tools] This pack came in the 5etools format. What the file only describes in text is marked in the Forge.
        [stat-block] This creature was read from a stat block. Check it in the Forge.
       *[foundry] This sheet came from Foundry VTT.
    }
report-adjustment =
    { $app ->
        [dnd-beyond] D&D Beyond sheet
        [dnd-companion] dnd-companion sheet
       *[foundry] Foundry sheet
    }
report-differences-hint = The rules give another value. Yours holds, with an adjustment, unless you prefer Taverna's.
report-theirs = Mine: { $value }
report-ours = Taverna: { $value }
report-needs-another = { $name }: it depends on something that is neither in the file nor in the SRD.
report-repeated = { $name }: it comes twice, and the first was kept.
report-not-prepared = These did not fit among the prepared spells: { $names }
report-always-prepared = These are past the limit of prepared spells, so they were taken as the subclass's own: { $names }
report-casting-guessed = The sheet has spells, so { $name } was given spellcasting. Check its kind and its ability.
report-pick-guessed = The file fits more than one option. Taverna picked { $name }; you can change that by editing the hero.
report-stowed = { $name } went to the backpack: it cannot be used with the rest.
report-other-rules = { $name } is of the other edition, and a hero's classes all follow one. The first class's holds.
report-still-differs = No adjustment settles this difference. { $difference }
report-newer-version = The file is from version { $version } of dnd5e, newer than any that this Taverna knows. Check the figures.
report-no-class = The sheet has no class yet. It comes in as it is, for you to complete.
report-weapon-traits = Weapon bonuses
report-casting-traits = Spellcasting bonuses
report-extra-maximum = Hit point maximum { $amount }
report-extra-maximum-text = A passing change that came with the sheet. It lasts 8 hours, or until you switch it off.
report-unidentified = Unidentified item
report-custom-entry = Custom entry
report-page-allies = Allies and organizations
report-page-enemies = Enemies
report-page-possessions = Possessions and treasure
report-page-notes = Notes
report-page-other-fields = More from the PDF sheet
report-spell-heading =
    { $level ->
        [0] Cantrips:
       *[other] Level { $level }:
    }
report-unnamed-pack = Unnamed pack
report-choice =
    { $kind ->
        [skills] Skills
        [languages] Languages
        [scores] Ability score increase
       *[tools] Proficiencies
    }
report-choice-of = { $weights } of your choice
report-choice-gear = Starting equipment
