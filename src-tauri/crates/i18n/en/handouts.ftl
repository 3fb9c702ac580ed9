## Pictures
picture-add = Add a picture
picture-change = Change the picture
picture-remove = Remove the picture
picture-missing = The picture has not arrived yet.
picture-title = Picture
picture-open = Enlarge picture { $number }
picture-zoom = View at full size

## The master's side
backstage-handout = Handout
handout-text = What the players will read
handout-show = Show
handout-show-picture = Show the picture
handout-only-picture = Only the picture is shown, without the name or your notes.
handout-change = Change who sees it
handout-update = Show the new version
handout-outdated = The table still sees the earlier version.
handout-take-back = Take back
handout-shown = On show
handout-to = To whom
handout-everyone = Everyone
handout-off-the-tv = Take off the TV: { $name }
handout-tv = TV
handout-nobody-left = Nobody who is still seated
reveal-npc = Reveal to the party
reveal-hint = It becomes a page in each chosen player's journal, with only what is here.
reveal-name = The name that the party knows
reveal-text = What the party knows
reveal-picture = With the picture
reveal-send = Send to the journals
reveal-sent = Sent to the journals.
reveal-no-seats = Nobody at the table has a journal yet.

## A player's side
handout-from-master = The master shows you
handout-see = View
handout-keep = Keep in the journal
handout-kept = It is in your journal
