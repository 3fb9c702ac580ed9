// Adds what a phone expects of an app, and a page does not do by itself: the Back button, and room for the keyboard.

const isShown = (element) => element.getClientRects().length > 0;

// Closes the top dialog, or else clicks the screen's back arrow. It returns false if there is neither. Android's
// MainActivity calls it too.
window.tavernaBack = () => {
  const dialog =
    document.activeElement?.closest("dialog[open]") ?? [...document.querySelectorAll("dialog[open]")].pop();
  const up = [...document.querySelectorAll("[data-up]")].filter(isShown).pop();
  if (dialog) dialog.close();
  else up?.click();
  return Boolean(dialog ?? up);
};

// The router keeps its history in memory. The browser's history has two entries: the one shown, and one under it that
// exists only so that Back fires `popstate`.
let shown = location.pathname;
window.tavernaShow = (path) => {
  shown = path;
  if (history.state === "shown") history.replaceState("shown", "", path);
  else history.pushState("shown", "", path);
};
history.scrollRestoration = "manual";
window.addEventListener("popstate", () => {
  if (history.state === "shown") return window.tavernaShow(shown);
  if (window.tavernaBack()) window.tavernaShow(shown);
  else history.back();
});

// Android shrinks the page for its keyboard, but iOS only covers it. `--keyboard` holds the covered height, for the
// elements that are fixed to the bottom.
window.visualViewport?.addEventListener("resize", () => {
  const { height, offsetTop, scale } = window.visualViewport;
  if (scale > 1.01) return;
  const covered = Math.max(0, Math.round(innerHeight - height - offsetTop));
  if (covered > 0) document.documentElement.style.setProperty("--keyboard", `${covered}px`);
  else document.documentElement.style.removeProperty("--keyboard");
  if (document.activeElement?.matches("input, textarea")) document.activeElement.scrollIntoView({ block: "nearest" });
});

// A hidden line of text measures the text size, whether the system or the browser enlarged it. If few letters then fit
// across the screen, `kit/screen/large-text.css` lays things out in fewer columns.
const LETTERS_ACROSS = 19;
const probe = document.createElement("div");
probe.className = "text-probe";
probe.ariaHidden = "true";
probe.textContent = "M";
document.body.append(probe);
new ResizeObserver(() => {
  const { width, height } = probe.getBoundingClientRect();
  const page = document.documentElement;
  page.style.setProperty("--text-scale", `${height / 16}`);
  page.toggleAttribute("data-large-text", height > 17 && width / height < LETTERS_ACROSS);
}).observe(probe);
