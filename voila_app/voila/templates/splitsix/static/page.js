// Voila calls these while the notebook runs. This page has no progress to show.
window.voila_process = window.voila_heartbeat = window.voila_finish = () => {};

// A leaving visitor's page asks the server to end its kernel, which is refused without this cookie.
if (!/\b_xsrf=/.test(document.cookie)) {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `_xsrf=${token}; path=/; SameSite=Lax`;
}

const WATCH_MS = 2000;
const TROUBLES = {
  lost: "The connection to the server is lost.",
  ended: "The program behind this page has stopped.",
};

async function kernelTrouble() {
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").text);
  const options = { cache: "no-store", signal: AbortSignal.timeout(2 * WATCH_MS) };
  try {
    const answer = await fetch(`${baseUrl}api/kernels/${kernelId}`, options);
    if ([403, 404].includes(answer.status)) return "ended";
    const { connections } = await answer.json();
    return connections || !document.querySelector(".sx") ? null : "unplugged";
  } catch {
    return "lost";
  }
}

/** Reloading while the server is away would swap this page for the browser's own error. */
async function resume(words) {
  if ((await kernelTrouble()) !== "lost") location.reload();
  else words.textContent = "The server still can't be reached. Check the network, and try again.";
}

function showTrouble(trouble) {
  const banner = document.querySelector(".sx-lost");
  if (banner.dataset.trouble === trouble) return;
  banner.dataset.trouble = trouble;
  banner.replaceChildren();
  if (!trouble) return;
  const [words, button] = ["p", "button"].map((tag) => document.createElement(tag));
  const what = TROUBLES[trouble] ?? TROUBLES.lost;
  words.textContent = `${what} Resume to go on from your last saved move or answer.`;
  button.textContent = "Resume";
  button.onclick = () => resume(words);
  banner.append(words, button);
}

/** One failed look may be a blink of the Wi-Fi, so it takes two. */
async function watchKernel(before) {
  const trouble = await kernelTrouble();
  showTrouble(trouble && (before || trouble === "ended") ? trouble : "");
  if (trouble !== "ended") setTimeout(watchKernel, WATCH_MS, trouble);
}

addEventListener("DOMContentLoaded", () => setTimeout(watchKernel, WATCH_MS));
