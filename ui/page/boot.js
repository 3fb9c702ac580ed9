// Starts the wasm, and shows the reload screen if it cannot start or later stops. That screen is plain HTML, since
// nothing in the wasm can be trusted after a panic.
window.tavernaCrash = (message) => {
  const page = document.documentElement;
  if (page.dataset.crashed) return;
  page.dataset.crashed = "true";
  if (!page.lang) page.lang = /^en\b/i.test(navigator.language) ? "en" : "pt-BR";
  // A modal dialog left open would make the reload button inert.
  document.getElementById("app").remove();
  for (const detail of document.querySelectorAll(".crash code")) detail.textContent = message;
  for (const button of document.querySelectorAll(".crash button")) button.onclick = () => location.reload();
  window.tavernaHost.call("crash_report", JSON.stringify({ message })).catch(() => {});
};

// This catches a wasm trap that is not a Rust panic, such as running out of memory.
window.addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) window.tavernaCrash(String(error));
});

// The scenery and the content's icons are the slowest things to draw, so they wait until a screen has been painted.
const untilFirstScreen = () =>
  new Promise((resolve) => {
    const check = () => {
      if (!document.querySelector("#app main:not([aria-busy])")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => setTimeout(resolve)));
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document.getElementById("app"), { subtree: true, childList: true });
    check();
    // A hidden page is never painted, so the wait has a time limit.
    setTimeout(resolve, 3000);
  });

const addScenery = async () => {
  await untilFirstScreen();
  document.documentElement.dataset.drawn = "";
  await window.tavernaLoadIcons();
};

// Laying out the first text in each font is slow, so it is done while the page has only the wasm to wait for.
const warmUpFonts = async () => {
  const fonts = await Promise.all([...document.fonts].map((font) => font.load()));
  const sample = document.createElement("div");
  sample.style = "position: fixed; visibility: hidden";
  for (const { weight, family } of fonts) {
    const text = sample.appendChild(document.createElement("button"));
    [text.style.font, text.textContent] = [`${weight} 16px ${family}`, "Ação · 1º +3 − → ▲▼ ◆ …"];
  }
  document.body.append(sample);
  sample.getBoundingClientRect();
  sample.remove();
};

// This script runs first, so that the wasm compiles while the rest of the page is read.
const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
parsed.then(warmUpFonts).catch(console.warn);
const besideThisScript = (name) => new URL(name, document.currentScript.src).href;
Promise.all([
  import(besideThisScript("app.js")),
  WebAssembly.compileStreaming(fetch(besideThisScript("app_bg.wasm"))),
  parsed,
])
  .then(([app, wasm]) => app.default({ module_or_path: wasm }))
  // The app works without the scenery and the icons, so a failure is only logged.
  .then(() => addScenery().catch(console.warn))
  .catch((error) => parsed.then(() => window.tavernaCrash(String(error))));
