## The report of an import

report-title-warnings = Check before saving
report-title-differences = Figures that change (Taverna’s will stand)
report-title-open = Still to choose (the file does not say)
report-title-left-out = Left out
report-title-homebrew = No match: added as homebrew
report-title-notes = Good to know
report-title-matched = Recognized

report-from-foundry = This sheet comes from Foundry VTT.
report-from-dnd-companion = This sheet comes from dnd-companion.
report-rules-2014 = Nothing in it points to the 2024 rules.
report-rules-2024 = This sheet was made under the 2024 rules, at least in part. Taverna follows those of 2014, so features and spells of the same name may work differently.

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

report-no-place = { $name }: the sheet has no place for this.
report-none-left = { $name }: its quantity is zero.
report-over-the-limit = { $name }: it is past what one hero can bring.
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
