## A page that the master's device serves
browser-waiting-title = Almost there
browser-waiting-text = Show this code to the master, who will let you in.
browser-outside-title = Not at the table
browser-outside-text = The master has to admit you, and this browser has to accept cookies.
browser-left-text = This browser no longer has a seat. If you took the hero into the app, carry on there.
browser-cut-off = No connection to the table. Trying again…
browser-choose-title = Who will you play?
browser-choose-text = Tap a hero, make your own, or import a file.
browser-offered = Offered by the master
browser-own = Made by you
browser-place = Your seat
browser-kept = Your hero is kept on the master's device. To have your own copy, save the file or take it into the app.
browser-journal = The journal is kept on the master's device, but what you write is not shown on its screens.
browser-save = File or PDF
browser-leave-hint = The hero stays on the master's device, but this browser loses access to it. Save the file first if you want a copy.
handover-title = Take into the app
handover-hint = The hero moves to your own Taverna, with its journal, its history and its seat. On another device, open “Live table” and scan this code. It lasts 10 minutes.
handover-open = Open on this device
claim-hint = This hero moves here from the browser, with its journal and history, and stays at the table. The browser leaves it.
claim-accept = Bring the hero

## The master's controls
browsers-way = How to join
browsers-by-app = With the app
browsers-by-browser = In a browser
browsers-hint = On the same Wi-Fi, a player just points a camera at the code, and installs nothing. The hero is kept on this device.
browsers-not-encrypted = This connection is not encrypted, so use a network that you trust.
browsers-on = Allow browsers
browsers-open-and-on = Open the table and allow browsers
browsers-off = Stop allowing browsers
browsers-failed = The system would not open a port for browsers. Check the network permissions.
browsers-address = This device's address
browsers-offer = Heroes to lend
browsers-offer-hint = The heroes of your own that you seat are listed here. Tick the ones that a player may take.
browsers-admitted = Admitted
browsers-without-hero = No hero ({ $code })
browsers-remove-hint = The browser loses its access, and the hero stays at the table with you.
browsers-remove-empty-hint = Coming back will need your approval.
browsers-knocks = A browser wants to join
browsers-restore = Return as { $name }
browsers-admit-new = Admit as new
browsers-journal = The pages written in the browser are the player's, and are not shown here.

## The TV
tv-title = The table on a TV
tv-hint = Open this address in the TV's browser, on the same Wi-Fi. It shows only what every player may see.
tv-by-browser = In the TV's browser
tv-window = Open in a second window
tv-window-hint = Drag the window to the TV. A double click on it fills the screen.
tv-black-out = Black out the TV
tv-blacked-out = The TV is blacked out
tv-knocks = A TV wants to join
tv-with-code = TV ({ $code })
tv-turn-of = Up now
