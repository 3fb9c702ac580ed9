import { defineConfig } from "@playwright/test";

const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
const desktop = { viewport: { width: 1366, height: 768 } };

// Chromium trusts loopback as it would HTTPS, so a browser at a table reaches it by a `.local` name instead.
const launch = {
  executablePath: process.env.TAVERNA_CHROMIUM,
  args: ["--disable-quic", "--host-resolver-rules=MAP *.local 127.0.0.1"],
};
// A test's page lives for seconds, so optimising its wasm costs more time than it saves.
const shortLived = {
  launchOptions: { ...launch, args: [...launch.args, "--js-flags=--liftoff-only --wasm-lazy-validation"] },
};

// `cargo xtask` builds the programs that the specs run on, and passes their paths in TAVERNA_* variables.
export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // A test often waits for a timer, so two cores can keep three workers busy.
  workers: 3,
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    locale: "pt-BR",
    colorScheme: "dark",
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
    // Recording slows every test, so it is on only in GitHub Actions, where nobody can rerun a failed test by hand.
    trace: process.env.GITHUB_ACTIONS ? "retain-on-failure" : "off",
    launchOptions: launch,
  },
  projects: [
    // An untagged browser test runs at phone size only. `@desktop` runs it on the desktop only, and `@both` at both.
    { name: "phone", testDir: "browser", use: { ...phone, ...shortLived }, grepInvert: /@desktop/ },
    { name: "desktop", testDir: "browser", use: { ...desktop, ...shortLived }, grep: /@desktop|@both/ },
    { name: "native", testDir: "native", timeout: 240_000 },
    { name: "bench", testDir: "bench", use: phone, timeout: 1_800_000 },
    { name: "shots-phone", testDir: "gallery", use: phone, timeout: 240_000 },
    { name: "shots-desktop", testDir: "gallery", use: desktop, timeout: 240_000 },
  ],
});
