// Actions, steps and checks in words.

import { h } from "../dom.js";
import { language, named, t } from "../words.js";

const MOST_ALTERNATIVES = 3;
const RELATIONS = ["above", "below", "left_of", "right_of", "inside", "contains"];
const STATES = ["enabled", "focused", "selected"];
const SIGNS = {
  equals: "=", not_equals: "≠", more_than: ">", less_than: "<", at_least: "≥", at_most: "≤", matches: "~",
};

export function describeTarget(target) {
  const { text, matches, icon, image, id, id_matches, type, near, within, index, point } = target;
  const name =
    (text && t("quoted", { text })) ||
    (matches && `/${matches}/`) ||
    (icon && t("the_icon", { icon: icon.replaceAll("_", " ") })) ||
    (image && t("the_image", { image })) ||
    id ||
    (id_matches && `/${id_matches}/`) ||
    (type && named("element", type)) ||
    (point ? t("the_point", { x: Math.round(point[0] * 100), y: Math.round(point[1] * 100) }) : t("a_control"));
  const place = (relation, other) => named("relation", relation).replace("…", () => describeTarget(other));
  const details = [
    within && place("within", { text: within }),
    ...RELATIONS.flatMap((relation) => [target[relation] ?? []].flat().map((other) => place(relation, other))),
    ...STATES.map((state) => target[state] != null && named("wanted", target[state] ? state : `not_${state}`)),
    index && `#${index}`,
  ].filter(Boolean);
  return (near ? t("near", { name, near }) : name) + (details.length ? ` (${details.join(", ")})` : "");
}

function describeTap({ target, double }) {
  if (double) return t("do_double_tap", { target: describeTarget(target) });
  const verb = target.checked == null ? "do_tap" : target.checked ? "do_turn_on" : "do_turn_off";
  return t(verb, { target: describeTarget(target) });
}

function describeSwipe({ start, end, hold }) {
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
  return t(hold ? "do_drag" : "do_swipe", { direction: named("direction", direction) });
}

const ACTIONS = {
  tap: describeTap,
  swipe: describeSwipe,
  long_press: ({ target }) => t("do_long_press", { target: describeTarget(target) }),
  input_text: ({ text, submit }) => t(submit ? "do_type_and_submit" : "do_type", { text }),
  scroll: ({ direction = "down" }) => t("do_scroll", { direction: named("direction", direction) }),
  back: () => t("do_back"),
  wait: ({ seconds, screenshot }) =>
    screenshot ? t("do_screenshot", { screenshot }) : t(seconds == null ? "do_wait" : "do_wait_seconds", { seconds }),
  stop_app: ({ app }) => t("do_stop", { app }),
  clear_state: ({ app }) => t("do_clear_state", { app }),
  set_permissions: ({ app, permissions, granted = true }) =>
    t(granted ? "do_grant" : "do_revoke", { app, names: permissions.join(", ") }),
  open_link: ({ link }) => t("do_open", { app: link }),
  open_app: ({ app, restart }) => t(restart ? "do_restart" : "do_open", { app }),
  press_key: ({ key }) => t("do_press", { key: named("key", key) }),
  call_api: ({ call }) => t("do_call", { call }),
  withheld: () => t("do_withheld"),
  finish: () => t("do_finish"),
  ask_human: () => t("do_ask"),
};

export function describeAction(tool, values) {
  return ACTIONS[tool]?.(values) ?? tool;
}

/** A check may list dozens of synonyms, which would bury the rest of it. */
function describeTexts(texts) {
  const isForeign = (text) => /\p{Script=Han}/u.test(text) !== (language() === "zh");
  const shown = texts.toSorted((a, b) => isForeign(a) - isForeign(b)).slice(0, MOST_ALTERNATIVES);
  const others = texts.length > shown.length ? [t("others", { n: texts.length - shown.length })] : [];
  const names = [...shown.map((text) => t("quoted", { text })), ...others];
  return new Intl.ListFormat(language(), { type: "disjunction" }).format(names);
}

function asksOnly(field, check) {
  return Object.keys(check).join() === field;
}

function describeAlternatives(checks, bracketed) {
  if (checks.every((check) => asksOnly("text", check))) {
    return t("one_is_shown", { name: describeTexts(checks.map((check) => check.text)) });
  }
  const shown = checks.slice(0, MOST_ALTERNATIVES).map((check) => describeCheck(check, true));
  if (checks.length > MOST_ALTERNATIVES) shown.push(t("others", { n: checks.length - MOST_ALTERNATIVES }));
  return bracketed && checks.length > 1 ? `(${shown.join(t("or"))})` : shown.join(t("or"));
}

function describeBounds(name, bounds) {
  const given = Object.entries(SIGNS).filter(([bound]) => bounds[bound] != null);
  const parts = given.map(([bound, sign]) => `${name} ${sign} ${bounds[bound]}`);
  if (bounds.sum_of?.length) parts.push(`${name} = ${bounds.sum_of.join(" + ")}`);
  return parts.join(t("and"));
}

export function describeCheck(check, nested = false) {
  const parts = describeParts(check, nested);
  return nested && parts.length > 1 ? `(${parts.join(t("and"))})` : parts.join(t("and"));
}

/** All of which must hold. */
export function describeParts(check, nested = false) {
  const { text, checked, value } = check;
  const ofText = checked != null ? (checked ? "is_on" : "is_off") : value != null ? "has_value" : "is_shown";
  const all = (check.all ?? []).flatMap((part) => (asksOnly("all", part) ? part.all : part));
  const absent = all.filter((part) => asksOnly("absent", part));
  const parts = [
    text && t(ofText, { name: t("quoted", { text }), value }),
    check.icon && t("is_shown", { name: t("the_icon", check) }),
    check.absent && t("is_absent", check),
    check.app && t("is_in_front", check),
    check.state && t("is_on_page", { page: named("state", check.state) }),
    check.look && t(`looks_${check.look}`),
    check.picture && t("is_shown", { name: check.picture }),
    check.effect && t("has_effect"),
    check.visible && t("is_shown", { name: describeTarget(check.visible) }),
    check.not_visible && t("is_not_shown", { name: describeTarget(check.not_visible) }),
    check.count && describeBounds(t("number_of", { name: describeTarget(check.count.of) }), check.count),
    check.order && t("are_in_order", { names: check.order.map(describeTarget).join(" → ") }),
    check.sorted && t(check.sorted.descending ? "descends" : "ascends", { name: describeTarget(check.sorted.of) }),
    check.compare && describeBounds(check.compare.value, check.compare),
    check.not && t("is_untrue", { check: describeCheck(check.not, true) }),
    ...all.filter((part) => !absent.includes(part)).map((part) => describeCheck(part, true)),
    absent.length > 0 && t("none_is_shown", { name: describeTexts(absent.map((part) => part.absent)) }),
  ].filter(Boolean);
  if (check.any) parts.push(describeAlternatives(check.any, nested || parts.length > 0));
  return parts;
}

// Any other step, such as a group, is shown as it is stored.
const IN_WORDS = [
  ...["open_app", "open", "tap", "long_press", "input_text", "scroll", "swipe", "back", "press_key"],
  ...["wait", "expect", "read", "ask_human", "api"],
];

/** A step of a file or a template. */
export function describeStep({ optional, screen, otherwise, behind, timeout, source, ...step }) {
  const [tool, value] = Object.entries(step).find(([, given]) => given && given.length !== 0) ?? [];
  if (tool === "goal") return value;
  if (!(IN_WORDS.includes(tool) && (tool !== "swipe" || value.start))) return h("code", JSON.stringify(step));
  if (tool === "expect") return t("do_expect", { check: describeCheck(value) });
  if (tool === "api") return t("do_call", value);
  if (tool === "read") return t("do_read", value);
  if (tool === "open") return t("do_open", { app: describeTarget(value) });
  const values =
    tool === "press_key" ? { key: value } : ["tap", "long_press"].includes(tool) ? { target: value } : value;
  return describeAction(tool, values);
}
