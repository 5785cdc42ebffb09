// What surrounds every page: the navigation, the preferences and who is signed in.

import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { getInbox } from "./inbox.js";
import { poll } from "./polling.js";
import { preferenceButtons } from "./preferences.js";
import { forgetToken, session } from "./session.js";
import { named, t } from "./words.js";

const INBOX_MS = 3000;

export function brand() {
  return h("span.brand", h("span.mark", icon("spark")), "Fairy");
}

export function createShell(sections, restart) {
  const life = new AbortController();
  const main = h("main", { tabindex: -1 });
  const waiting = h("span.count");
  const links = sections.map((name) =>
    h("a", { href: `#/${name}` }, icon(name), h("span", named("section", name)), name === "approvals" && waiting),
  );
  const skip = h("button.button.skip", { onclick: () => main.focus() }, t("skip"));
  fill(document.body, h("div.shell", skip, h("aside", brand(), h("nav", links), footer(restart)), main));

  const recount = poll(life.signal, INBOX_MS, async () => {
    const { approvals, calls } = await getInbox();
    waiting.textContent = approvals.length + calls.length || "";
  });
  addEventListener("answered", recount, { signal: life.signal });

  return {
    show(section, content) {
      links.forEach((link, place) => (link.ariaCurrent = sections[place] === section ? "page" : null));
      fill(main, content).focus({ preventScroll: true });
      scrollTo(0, 0);
    },
    close: () => life.abort(),
  };
}

function footer(restart) {
  function signOut() {
    forgetToken();
    restart();
  }
  const { name, role } = session.caller;
  return h(
    "footer",
    h("div.caller", icon("person"), h("div", h("strong", name), h("span.muted", named("role", role)))),
    h(
      "div.actions",
      preferenceButtons(restart),
      h("button.button.quiet.square", { onclick: signOut, title: t("sign_out") }, icon("leave")),
    ),
  );
}
