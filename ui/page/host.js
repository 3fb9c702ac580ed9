// The transport between the UI and the backend. Everything crosses as JSON text, and a command responds with {"Ok": …}
// or {"Err": …}. Requests with the same key are applied once.
window.tavernaHost = {
  call: (command, request, key) =>
    window.__TAURI__.core.invoke(command, { request: JSON.parse(request), key }).then(
      (response) => JSON.stringify({ Ok: response ?? null }),
      // The backend's errors are objects. Anything else is a failure of Tauri's own.
      (error) => (error?.error ? JSON.stringify({ Err: error }) : Promise.reject(error)),
    ),
  listen(onEvent) {
    const channel = new window.__TAURI__.core.Channel((event) => onEvent(JSON.stringify(event)));
    window.__TAURI__.core.invoke("listen", { channel });
  },
};
