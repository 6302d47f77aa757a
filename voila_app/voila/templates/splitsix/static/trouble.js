// Watches the kernel and the line to it, mends the line, and says so when either is gone.
const WATCH_MS = 2000;
const LOST = "The connection to the server is lost.";
const TROUBLES = {
  unreachable: LOST,
  unplugged: LOST,
  ended: "The program behind this page has stopped.",
};

async function troubleWith(kernelUrl, line) {
  const wasOpen = line.isOpen;
  const options = { cache: "no-store", signal: AbortSignal.timeout(2 * WATCH_MS) };
  try {
    const answer = await fetch(kernelUrl, options);
    if ([403, 404].includes(answer.status)) return "ended";
    const { connections } = await answer.json();
    // After a sleep or a change of network, only the server may know that the line is dead.
    return line.isClosed || (wasOpen && !connections) ? "unplugged" : "";
  } catch {
    return "unreachable";
  }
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

export function watchKernel(kernelUrl, line) {
  /** Reloading while the server is away would swap this page for the browser's own error. */
  async function resume(words) {
    if ((await troubleWith(kernelUrl, line)) !== "unreachable") location.reload();
    else words.textContent = "The server still can't be reached. Check the network, and try again.";
  }

  async function look(troubleBefore) {
    const trouble = await troubleWith(kernelUrl, line);
    // One failed look may be a blink of the Wi-Fi, so it takes two.
    showTrouble(troubleBefore || trouble === "ended" ? trouble : "", resume);
    if (trouble === "unplugged") line.connect();
    if (trouble !== "ended") setTimeout(look, WATCH_MS, trouble);
    else if (document.querySelector("[data-resumes-unasked]")?.checkVisibility()) location.reload();
  }
  setTimeout(look, WATCH_MS);
}
