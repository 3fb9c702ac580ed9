// Served in place of ui/page/host.js: the same two functions, over HTTP.
window.tavernaHost = {
  async call(command, request, key) {
    const headers = { "content-type": "application/json", ...(key && { "idempotency-key": key }) };
    const response = await fetch(`/api/${command}`, { method: "POST", headers, body: request });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return response.json();
  },
  listen(onEvent) {
    // A browser allows six connections to a host, so a hidden tab gives its own up. Each new one opens with `resumed`.
    let source;
    const connect = () => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource("/events");
      source.onmessage = (message) => onEvent(JSON.parse(message.data));
    };
    document.addEventListener("visibilitychange", connect);
    connect();
  },
};
