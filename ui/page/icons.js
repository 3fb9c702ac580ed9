// Loads the content's icons, of which a screen shows only a few. As elements they would take some 12 MB in all, so each
// stays a line of text until `src/kit/display/art.rs` asks for it.
{
  const sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  sprite.classList.add("sprite");
  sprite.ariaHidden = "true";
  const [waiting, wanted] = [new Map(), new Set()];

  window.tavernaIcon = (name) => {
    const symbol = waiting.get(name);
    if (waiting.delete(name)) sprite.insertAdjacentHTML("beforeend", symbol);
    else if (!sprite.isConnected) wanted.add(name);
  };

  window.tavernaLoadIcons = async () => {
    const text = await (await fetch("/content-icons.svg")).text();
    for (const [symbol, name] of text.matchAll(/^<symbol id="([^"]+)".*$/gm)) waiting.set(name, symbol);
    for (const name of wanted) window.tavernaIcon(name);
    document.body.append(sprite);
  };
}
