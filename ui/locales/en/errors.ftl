## The reload screen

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

error-hero-not-found = This hero is not on this device.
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
