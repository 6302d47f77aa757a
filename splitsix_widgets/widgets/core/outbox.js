// Intents on their way to Python, in the order in which the learner made them.

export const PATIENCE_MS = 10_000;

/**
 * `post(message)` sends one. A message that a press caused carries a receipt, which Python puts on
 * the screen that answers it: other screens, such as the answers to timers, may come first.
 */
export function openOutbox(post) {
  let typing = null; // text that waits for a pause
  let pressing = null; // the press whose handler is running
  let awaited = null; // the receipt of the last press, until it comes back
  let queue = []; // repeated presses that wait for that, and the messages made after them
  let replaying = false;
  let patience;

  function deliver({ message, press }) {
    if (!press) return post(message);
    awaited = Math.random().toString(36).slice(2);
    clearTimeout(patience);
    patience = setTimeout(stopWaiting, PATIENCE_MS);
    post({ ...message, receipt: awaited });
  }

  function enqueue(message, press) {
    if (press) press.sent = true;
    if (queue.length && !replaying) queue.push({ message, press });
    else deliver({ message, press });
  }

  function advance() {
    while (queue.length && !(awaited && queue[0].replay)) {
      const next = queue.shift();
      replaying = true;
      if (next.replay) next.replay();
      else deliver(next);
      replaying = false;
    }
  }

  /** With no answer to judge them by, repeated presses are given up. All else is sent. */
  function stopWaiting() {
    queue = queue.filter(({ message }) => message);
    advance();
    clearTimeout(patience);
    awaited = null;
  }

  function sendTyped() {
    if (!typing) return;
    const { message, timer } = typing;
    typing = null;
    clearTimeout(timer);
    enqueue(message);
  }

  return {
    sendTyped,
    send(message) {
      sendTyped();
      enqueue(message, pressing);
    },
    sendLatest(message, pause) {
      clearTimeout(typing?.timer);
      typing = { message, timer: setTimeout(sendTyped, pause) };
    },
    /** The page or the view is going, so nothing can wait. */
    flush() {
      sendTyped();
      stopWaiting();
    },
    notePress(press) {
      pressing = press;
      setTimeout(() => {
        if (pressing === press) pressing = null;
      });
    },
    isWaiting: () => Boolean(awaited),
    afterAnswer(replay) {
      queue.push({ replay });
      advance();
    },
    onAnswer(receipt) {
      if (receipt !== awaited) return;
      clearTimeout(patience);
      awaited = null;
      advance();
    },
  };
}
