// Loads the content's icons, of which a screen shows only a few. As elements they would take some 12 MB in all, so each
// stays a line of text until `src/kit/display/art.rs` asks for it. A page that a master's device serves fetches
// each icon by itself, since the whole file is large.
{
  const sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  sprite.classList.add("sprite");
  sprite.ariaHidden = "true";
  const [waiting, wanted] = [new Map(), new Set()];

  const fetchOne = (name) => {
    if (wanted.has(name) || document.getElementById(name)) return;
    wanted.add(name);
    window.tavernaHost.icon(name).then((symbol) => sprite.insertAdjacentHTML("beforeend", symbol));
  };

  window.tavernaIcon = (name) => {
    if (window.tavernaHost.icon) return fetchOne(name);
    const symbol = waiting.get(name);
    if (waiting.delete(name)) sprite.insertAdjacentHTML("beforeend", symbol);
    else if (!sprite.isConnected) wanted.add(name);
  };

  window.tavernaLoadIcons = async () => {
    if (window.tavernaHost.icon) return document.body.append(sprite);
    const text = await (await fetch("/content-icons.svg")).text();
    for (const [symbol, name] of text.matchAll(/^<symbol id="([^"]+)".*$/gm)) waiting.set(name, symbol);
    for (const name of wanted) window.tavernaIcon(name);
    document.body.append(sprite);
  };
}
