## The crash screen

crash-title = The candle went out
crash-text = Something went wrong on this screen. Your heroes are saved up to the last action.
crash-reload = Reload

## A screen that cannot be shown

failure-title = This would not open
failure-retry = Try again
lost-title = Wrong door
lost-text = There is nothing at this address.
lost-home = Back to the tavern

## Failed commands

error-hero-not-found = This hero is not in this account, or is in the bin.
error-not-on-sheet = That is no longer on the sheet.
error-not-offered = That option is no longer on offer.
error-nothing-to-undo = There is nothing to undo.
error-nothing-to-redo = There is nothing to redo.
error-amount-out-of-range = Use a whole number from 1 to { $max }.
error-name-too-long = A name can have up to { $max } characters.
error-draft-unfinished = Some choices are still open.
error-data-in-use = Another Taverna window is using this data. Close it and try again.
error-data-too-new = This data comes from a newer Taverna (format { $found }; this one reads up to { $supported }). Update the app. Nothing was changed.
error-data-damaged = The saved data is damaged, and was left as it is. ({ $detail })
error-disk-full = Storage is full, so this was not saved. Free some space and try again.
error-storage = The data folder could not be read or written. ({ $detail })
error-unreachable = Taverna did not answer. Try again. ({ $detail })
error-internal = Taverna stumbled, and nothing was changed. ({ $detail })
error-text-too-long = This text can have up to { $max } characters.

## Accounts

error-forbidden = That cannot be done from this seat.
error-signed-out = Sign in, or enter as a guest.
error-bad-email = Type an e-mail like name@example.com.
error-email-taken = This device already has an account with that e-mail.
error-unknown-email = This device has no account with that e-mail.
error-short-password = The password needs at least { $shortest } characters.
error-long-password = The password can have up to 1,000 characters.
error-wrong-password = That is not the password.
error-wrong-code = That is not the code.
error-wait-seconds = Too many wrong tries. Try again in { $seconds } s.
error-wait-minutes = Too many wrong tries. Try again in { $minutes } minutes.

## Portraits

error-portrait-not-found = This portrait is not in this account.
error-picture-too-heavy = The picture is over { $megabytes } MB. Pick a smaller one.
error-picture-too-many-pixels = The picture is too large. The limit is 65 megapixels for a photo from a camera, and 17 for any other.
error-picture-unknown-format = Use a JPEG, PNG, WebP or GIF picture.
error-picture-damaged = That picture could not be read. It may be incomplete.
error-entry-not-found = That creation was not found.
error-picture-not-found = The picture has not reached this device yet, or its file is damaged.
