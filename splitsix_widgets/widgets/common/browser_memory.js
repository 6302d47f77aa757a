// What this browser keeps: a random key for the learner's record, and the token of a seat.
// Storage can be switched off, and then nothing outlasts the page.

const PREFIX = "splitsix.";

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export function recall(name, area = "localStorage") {
  return attempt(() => window[area].getItem(PREFIX + name)) ?? "";
}

export function remember(name, value, area = "localStorage") {
  attempt(() => window[area].setItem(PREFIX + name, value));
}

export function browserKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const key =
    recall("key") || Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("key", key);
  return key;
}

export function forgetEverything() {
  for (const area of ["localStorage", "sessionStorage"]) {
    for (const name of attempt(() => Object.keys(window[area])) ?? []) {
      if (name.startsWith(PREFIX)) window[area].removeItem(name);
    }
  }
}
