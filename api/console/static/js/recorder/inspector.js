// Outlining the element under the pointer, and showing it with its target.

import { h, redraw } from "../dom.js";
import { actionButton } from "../feedback.js";
import { facts } from "../widgets.js";
import { named, t } from "../words.js";

const COPIED_MS = 1500;

export function createInspector() {
  const outline = h("div.outline", { hidden: true });
  const card = h("section.card.inspector", { "aria-label": t("element_title") });
  let screen = null;
  let spot = null;
  let pinned = false;
  let forTouch = false;

  function draw() {
    const element = screen && spot && elementAt(screen, spot, forTouch);
    outline.hidden = !element;
    outline.classList.toggle("pinned", pinned);
    if (element) {
      const sides = [screen.width, screen.height];
      const [left, top, right, bottom] = element.box.map((edge, place) => (100 * edge) / sides[place % 2]);
      const place = { left: `${left}%`, top: `${top}%`, width: `${right - left}%`, height: `${bottom - top}%` };
      Object.assign(outline.style, place);
    }
    const unread = screen?.elements.length === 0;
    redraw(card, [element, unread], () => [
      h("h2", t("element_title")),
      element ? description(element) : h("p.muted", t(unread ? "nothing_read" : "point_hint")),
    ]);
  }

  draw();
  return {
    outline,
    card,
    setScreen(latest) {
      screen = latest;
      draw();
    },
    /** `touching`: as a tap would take it, where a control wins over a caption inside it. */
    pointAt(at, touching) {
      if (pinned) return;
      [spot, forTouch] = [at, touching];
      draw();
    },
    /** Keeps the element while the pointer travels to Copy. With the same element again, or none, it lets go. */
    pin(at) {
      const element = screen && at && elementAt(screen, at, false);
      pinned = Boolean(element) && !(pinned && element === elementAt(screen, spot, false));
      [spot, forTouch] = [at, false];
      draw();
    },
  };
}

function elementAt({ width, height, elements }, spot, forTouch) {
  const [x, y] = [spot[0] * width, spot[1] * height];
  const area = ({ box: [left, top, right, bottom] }) => (right - left) * (bottom - top);
  const isUnder = ({ box: [left, top, right, bottom] }) => left <= x && x < right && top <= y && y < bottom;
  return elements
    .filter((element) => element.type !== "dialog" && isUnder(element))
    .sort((one, other) => (forTouch && other.actionable - one.actionable) || area(one) - area(other))[0];
}

function description(element) {
  const target = h("code", element.target_yaml);
  const button = actionButton("", "copy", t("copy"), async () => {
    await copy(target);
    button.lastChild.textContent = t("copied");
    setTimeout(() => (button.lastChild.textContent = t("copy")), COPIED_MS);
  });
  return [
    h("div.sturdiest", target, element.brittle && brittleBadge(), button),
    facts([
      [t("element_type"), named("element", element.type)],
      [t("element_state"), element.state.map((state) => named("element_is", state)).join(" · ")],
      [t("element_id"), element.id],
      [t("element_text"), element.text.replaceAll("\n", " | ")],
      [t("element_label"), element.label],
      [t("element_icon"), element.icon],
    ]),
  ];
}

export function brittleBadge() {
  return h("span.badge.warn", { title: t("brittle_hint") }, t("brittle"));
}

// `navigator.clipboard` is missing on a page that is served over plain HTTP.
async function copy(element) {
  if (navigator.clipboard) return navigator.clipboard.writeText(element.textContent);
  getSelection().selectAllChildren(element);
  if (!document.execCommand("copy")) throw new Error(t("copy_by_hand"));
}
