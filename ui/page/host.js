// The transport between the UI and the backend. A request is JSON text, and its response is {"Ok": …} or {"Err": …}.
// Requests with the same key are applied once.
{
  const { invoke, Channel } = window.__TAURI__.core;
  const send = (command, request, key) =>
    invoke(command, { request: JSON.parse(request), key }).then(
      (response) => ({ Ok: response ?? null }),
      // The backend's errors are objects. Anything else is a failure of Tauri's own.
      (error) => (error?.error ? { Err: error } : Promise.reject(error)),
    );

  // What the first screen needs is requested while the wasm compiles. Each response is used once, and any event
  // discards those that are left, since they may be out of date.
  const early = new Map();
  let listener;
  const channel = new Channel((event) => {
    early.clear();
    listener?.(event);
  });
  const listening = invoke("listen", { channel });
  const requestEarly = (command, request) => {
    const text = JSON.stringify(request);
    const response = listening.then(() => send(command, text));
    early.set(command + text, response);
  };
  // The shell gives the TV's window the master's preferences, which that window may not ask for.
  const screen = window.tavernaScreen;
  if (!screen) for (const command of ["preferences_get", "session_get"]) requestEarly(command, {});
  const hero = /^\/+heroes\/([0-9a-f-]{36})\//.exec(location.pathname)?.[1];
  if (hero) for (const command of ["hero_get", "seat_get"]) requestEarly(command, { hero });

  window.tavernaHost = {
    role: screen && "screen",
    call(command, request, key) {
      if (screen && command === "preferences_get") return Promise.resolve({ Ok: screen });
      const response = early.get(command + request);
      early.delete(command + request);
      return response ?? send(command, request, key);
    },
    listen(onEvent) {
      listener = onEvent;
    },
  };
}
