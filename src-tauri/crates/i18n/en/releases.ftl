## The version and updates

settings-version = Version
update-check = Check for an update
update-none = This is the latest version.
update-offer = Version { $version } is out
update-title = Taverna { $version }
update-hint-install = Taverna downloads the new version and restarts. Your heroes stay as they are.
update-hint-link = Download the new version and install it over this one. Your heroes stay as they are.
update-install = Update
update-open = Open the page
update-working = Updating…
update-later = Not now
error-no-feed = The list of versions could not be read. Check the connection and try again.
error-not-updated = The update was not installed, and this version is as it was ({ $detail }).
