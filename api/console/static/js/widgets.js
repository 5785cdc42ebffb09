// Small pieces that every page uses.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { named } from "./words.js";

const TONES = {
  good: ["succeeded", "done", "allow", "approved", "idle", "active"],
  bad: ["failed", "refused", "refuse", "check_failed", "declined", "rejected", "unauthorized", "quarantined"],
  warn: ["awaiting_approval", "needs_human", "no_effect", "unknown", "ask", "call_person", "stale", "demoted"],
  busy: ["running", "busy", "taken_over", "under_way", "pinned"],
};

export function tone(value) {
  return Object.keys(TONES).find((name) => TONES[name].includes(value)) ?? "plain";
}

/** One of the API's values, by its name and in its colour. */
export function badge(kind, value) {
  return h(`span.badge.${tone(value)}`, { "data-value": value }, named(kind, value));
}

export function heading(title, subtitle, ...actions) {
  return h("header.heading", h("div", h("h1", title), subtitle && h("p.muted", subtitle)), h("div.actions", actions));
}

export function empty(iconName, title, hint) {
  return h("div.empty", icon(iconName), h("strong", title), hint && h("p.muted", hint));
}

/** Rows of a name and a value. A row with no value is left out. */
export function facts(rows) {
  const given = rows.filter(([, value]) => value || value === 0);
  return h(
    "dl.facts",
    given.map(([name, value]) => [h("dt", name), h("dd", value)]),
  );
}

export function field(label, control) {
  return h("label.field", h("span", label), control);
}

export function checkbox(label, properties) {
  return h("label.check", h("input", { type: "checkbox", ...properties }), label);
}

/** `choices` are pairs of a value and its label. */
export function select(properties, choices, chosen) {
  return h(
    "select",
    properties,
    choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

export function meter(share) {
  return h("span.meter", h("span", { style: { width: `${Math.max(0, Math.min(1, share)) * 100}%` } }));
}

/** A row of buttons of which one is pressed. */
export function segments(choices, chosen, choose) {
  const button = ([value, label]) =>
    h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, label);
  return h("div.segments", { role: "group" }, choices.map(button));
}

export function notice(toneName, iconName, title, ...body) {
  return h(`section.notice.${toneName}`, icon(iconName), h("div", h("h2", title), body));
}
