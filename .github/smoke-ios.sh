#!/usr/bin/env bash
# Passes once the app has stored its first route, which takes the webview, the wasm and the backend.
set -euo pipefail
app=app.taverna.companion
device=$(xcrun simctl list devices available | grep iPhone | grep -oE '[0-9A-F-]{36}' | tail -1)
xcrun simctl bootstatus "$device" -b
trap 'xcrun simctl io "$device" screenshot smoke.png' EXIT

xcrun simctl install "$device" "$1"
xcrun simctl launch "$device" "$app"
data=$(xcrun simctl get_app_container "$device" "$app" data)
for _ in $(seq 30); do
  if grep -rqs --include preferences.json last_route "$data"; then exit 0; fi
  sleep 4
done
exit 1
