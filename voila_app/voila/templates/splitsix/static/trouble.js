// Watches the kernel and the socket to it, mends the socket, and says so when either is gone.
const WATCH_MS = 2000;
const LOST = "The connection to the server is lost.";
const TROUBLES = {
  unreachable: LOST,
  unplugged: LOST,
  ended: "The program behind this page has stopped.",
};

/** Why the socket to a kernel is down. */
async function diagnose(kernelUrl) {
  const options = { cache: "no-store", signal: AbortSignal.timeout(2 * WATCH_MS) };
  const answer = await fetch(kernelUrl, options).catch(() => ({}));
  if (answer.ok) return "unplugged";
  return [403, 404].includes(answer.status) ? "ended" : "unreachable";
}

function showTrouble(trouble, resume) {
  const banner = document.querySelector(".sx-lost");
  if (banner.dataset.trouble === trouble) return;
  banner.dataset.trouble = trouble;
  banner.replaceChildren();
  if (!trouble) return;
  const [words, button] = ["p", "button"].map((tag) => document.createElement(tag));
  words.textContent = `${TROUBLES[trouble]} Resume to go on from your last saved move or answer.`;
  button.textContent = "Resume";
  button.onclick = () => resume(words);
  banner.append(words, button);
}

/** `staying` is a signal, aborted when the visitor leaves the page. */
export function watchKernel(kernelUrl, socket, staying) {
  /** Reloading while the server is away would swap this page for the browser's own error. */
  async function resume(words) {
    if ((await diagnose(kernelUrl)) !== "unreachable") location.reload();
    else words.textContent = "The server still can't be reached. Check the network, and try again.";
  }

  async function look(troubleBefore) {
    const trouble = socket.isDown ? await diagnose(kernelUrl) : "";
    // One failed look may be a blink of the Wi-Fi, so it takes two.
    const lasting = troubleBefore && trouble;
    showTrouble(lasting, resume);
    const unasked = document.querySelector("[data-resumes-unasked]")?.offsetParent;
    if (lasting === "ended" && unasked && !staying.aborted) return location.reload();
    if (trouble === "unplugged") socket.mend();
    socket.ping();
    setTimeout(look, WATCH_MS, trouble);
  }
  setTimeout(look, WATCH_MS, "");
}
