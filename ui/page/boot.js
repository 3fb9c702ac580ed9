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
const firstScreen = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector("#app main:not([aria-busy])")) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => setTimeout(resolve)));
  });
  watcher.observe(document.getElementById("app"), { subtree: true, childList: true });
  // A hidden page is never painted, so the wait has a time limit.
  setTimeout(resolve, 3000);
});

const addScenery = async () => {
  await firstScreen;
  document.documentElement.dataset.drawn = "";
  await window.tavernaLoadIcons();
};

Promise.all([import("/app.js"), fetch("/app_bg.wasm")])
  .then(([app, wasm]) => app.default({ module_or_path: wasm }))
  // The app works without the scenery and the icons, so a failure is only logged.
  .then(() => addScenery().catch(console.warn))
  .catch((error) => window.tavernaCrash(String(error)));
