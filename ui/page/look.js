// Sets the theme and the mode before anything is painted. The backend stores the player's choice, and the copy in
// localStorage is used only until the backend responds.
{
  const system = matchMedia("(prefers-color-scheme: light)");
  const page = document.documentElement;
  let chosen = "system";

  const paint = () => {
    const mode = chosen === "system" ? (system.matches ? "light" : "dark") : chosen;
    for (const themed of document.querySelectorAll("[data-theme]")) themed.dataset.mode = mode;
    // Android's MainActivity draws behind the system's bars.
    window.tavernaBars?.paint(getComputedStyle(page).getPropertyValue("--bg"), mode === "light");
  };
  system.addEventListener("change", paint);

  window.tavernaLook = (theme, mode) => {
    [page.dataset.theme, chosen] = [theme, mode];
    paint();
    try {
      localStorage.look = `${theme} ${mode}`;
    } catch {
      // Where nothing can be stored, each launch starts from the defaults.
    }
  };

  try {
    [page.dataset.theme, chosen] = localStorage.look.match(/^([a-z-]+) (system|light|dark)$/).slice(1);
  } catch {
    // Nothing is stored on a first launch.
  }
  paint();

  // The first screen does not fade in: see `look/motion.css`.
  for (const gesture of ["pointerdown", "keydown"])
    addEventListener(gesture, () => page.removeAttribute("data-launching"), { capture: true, once: true });
}
