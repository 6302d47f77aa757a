// Voila calls these while the notebook runs. This page has no progress to show.
window.voila_process = window.voila_heartbeat = window.voila_finish = () => {};

// A leaving visitor's page asks the server to end its kernel, which is refused without this cookie.
if (!/\b_xsrf=/.test(document.cookie)) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}
