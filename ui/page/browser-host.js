// The transport of a page that a master's device serves, in place of `host.js`. A request waits while the table is out of
// reach, and is then sent again. The backend knows a repeated change by its id or its key, and applies it once.
{
  const PROBE_TIMEOUT_MS = 4000;
  const STREAM_TIMEOUT_MS = 12000;
  const role = /^\/+tv\/*$/i.test(location.pathname) ? "screen" : "seat";
  const files = new URL(".", document.currentScript.src);
  const plainFetch = window.fetch.bind(window);
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

  let [listener, source, heardAt, probeNow] = [() => {}, undefined, 0, () => {}];
  // This ends the requests that were under way when the table was lost, which might otherwise hang for minutes.
  let connection = new AbortController();

  const setCutOff = (isCutOff) => {
    if (window.tavernaHost.isCutOff === isCutOff) return;
    window.tavernaHost.isCutOff = isCutOff;
    if (isCutOff) {
      connection.abort();
      connection = new AbortController();
    }
    window.dispatchEvent(new Event("taverna-connection"));
  };

  const closeStream = () => {
    source?.close();
    source = undefined;
  };

  const openStream = () => {
    [source, heardAt] = [new EventSource(`/${role}/events`), Date.now()];
    source.addEventListener("ping", () => {
      heardAt = Date.now();
    });
    source.onmessage = (message) => listener(JSON.parse(message.data));
    source.onerror = () => {
      closeStream();
      setTimeout(probeNow, 300);
    };
  };

  const probe = async () => {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), PROBE_TIMEOUT_MS);
    try {
      const response = await plainFetch(`/${role}/status`, { signal: timeout.signal });
      if (response.status === 429) return;
      const { admitted, version } = await response.json();
      // The master's app has been updated, and this page is of the old one.
      if (!files.pathname.includes(version)) return location.reload();
      setCutOff(false);
      if (source && Date.now() - heardAt > STREAM_TIMEOUT_MS) closeStream();
      if (admitted && !source && !document.hidden) openStream();
      if (admitted) for (const [key, request] of pagesOfEarlierVisits.splice(0)) savePage(key, request);
    } catch {
      closeStream();
      // A phone fails the requests of a page that it puts to sleep, which says nothing about the table.
      if (!document.hidden) setCutOff(true);
    } finally {
      clearTimeout(timer);
    }
  };

  // A browser allows six connections to a host, so a hidden page gives its stream up.
  const keepInTouch = async () => {
    for (;;) {
      const woken = new Promise((resolve) => {
        probeNow = resolve;
      });
      if (document.hidden) closeStream();
      else await probe();
      await Promise.race([woken, pause(source || document.hidden ? 5000 : 1000)]);
    }
  };
  document.addEventListener("visibilitychange", () => probeNow());

  const fetchPatiently = async (url, options, read) => {
    for (;;) {
      while (window.tavernaHost.isCutOff) await pause(200);
      try {
        const response = await plainFetch(url, { ...options, signal: connection.signal });
        if (response.status !== 429 && response.status !== 503) return await read(response);
      } catch (error) {
        if (error instanceof SyntaxError) throw error;
      }
      probeNow();
      await pause(1000);
    }
  };

  // The loader of the wasm's parts calls `fetch`, and a part that fails to load would end the page.
  window.fetch = (url, options) =>
    fetchPatiently(url, options, async (response) => new Response(await response.arrayBuffer(), response));

  // The preferences are this browser's own. Where nothing can be stored, they last until the page is closed.
  let preferences = role === "screen" ? { mode: "dark" } : {};
  try {
    preferences = { ...preferences, ...JSON.parse(localStorage.preferences) };
  } catch {
    // Nothing is stored on a first visit.
  }
  const setPreference = (change) => {
    Object.assign(preferences, change);
    try {
      localStorage.preferences = JSON.stringify(preferences);
    } catch {
      // The change still holds for this visit.
    }
    if (!("last_route" in change)) setTimeout(() => listener({ event: "preferences-changed" }));
    return preferences;
  };

  // Journal text that the table has not confirmed outlives the page. If the stored page has changed meanwhile, the
  // backend keeps both.
  const UNSAVED = "unsaved-page/";
  const store = (key, request) => {
    try {
      if (request) localStorage.setItem(key, request);
      else localStorage.removeItem(key);
    } catch {
      // The text is still in this page, which goes on trying to save it.
    }
  };
  let pagesOfEarlierVisits = [];
  try {
    if (role === "seat") pagesOfEarlierVisits = Object.entries(localStorage).filter(([key]) => key.startsWith(UNSAVED));
  } catch {
    // This browser stores nothing.
  }
  const savePage = async (key, request) => {
    const response = await window.tavernaHost.call("journal_save", request);
    if ("Ok" in response && localStorage.getItem(key) === request) store(key);
  };

  // These commands are about the device that shows the page, so they never go to the master's.
  const ownCommands = {
    preferences_get: () => preferences,
    preferences_set: setPreference,
    device_keep_awake: () => false,
    device_tick: () => false,
    device_hidden: () => null,
    crash_report: () => null,
  };

  window.tavernaHost = {
    role,
    isCutOff: false,
    async call(command, request, key) {
      if (command in ownCommands) return { Ok: ownCommands[command](JSON.parse(request)) };
      const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
      return fetchPatiently(`/${role}/api/${command}`, { method: "POST", headers, body: request }, (it) => it.json());
    },
    listen(onEvent) {
      listener = onEvent;
    },
    keepUnsavedPage: (id, request) => store(UNSAVED + id, request),
    icon: (name) => fetchPatiently(new URL(`icons/${encodeURIComponent(name)}`, files), {}, (it) => it.text()),
  };
  keepInTouch();
}
