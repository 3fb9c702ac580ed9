#!/usr/bin/env bash
# Passes once the APK shows its first screen's button, which takes the webview, the wasm and the backend.
set -euo pipefail
trap 'adb exec-out screencap -p > smoke.png' EXIT

adb install -r "$1"
adb shell am start -W -n app.taverna.companion/.MainActivity
for _ in $(seq 30); do
  screen=$(adb exec-out uiautomator dump /dev/tty || true)
  if grep -qi "Enter the tavern" <<< "$screen"; then exit 0; fi
  sleep 4
done
adb logcat -d | tail -200
exit 1
