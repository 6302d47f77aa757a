import { browserKey } from "./common/browser_memory.js";
import { card } from "./common/cards.js";
import { h } from "./common/dom.js";
import { widget } from "./common/widget.js";

function currentAddress() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

function drawNavigation({ sections, current, address, notice, notSaved }) {
  const links = sections.map(({ name, title }) =>
    h("a", { href: `#${name}`, "aria-current": name === current && "page" }, title),
  );
  const opening = address !== currentAddress() && !notice;
  // A link such as #play/MONDAY acts once: a reload must go on with the game, not deal it again.
  // A room's address stays, to be passed on.
  if (!opening && !notice && address.includes("/") && current !== "friend") {
    location.replace(`#${current}`);
  }
  return h(
    "header.sx-bar",
    { "data-opening": opening },
    h("a.sx-brand", { href: "#play" }, h("span", { "aria-hidden": true }, card(null)), "SplitSix"),
    h("nav", { "aria-label": "Sections" }, links),
    notSaved &&
      h(
        "p.sx-not-saved",
        { role: "alert" },
        `You can play on, but nothing is being saved. ${notSaved}`,
      ),
  );
}

function followAddress(app) {
  const open = () => app.send("open", { address: currentAddress() });
  app.send("hello", { key: browserKey(), address: currentAddress() });
  window.addEventListener("hashchange", open);
  return () => window.removeEventListener("hashchange", open);
}

export default widget("sx-navigation", drawNavigation, followAddress);
