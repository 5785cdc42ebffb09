// Actions and checks in words.

import { named, t } from "../words.js";

const MOST_ALTERNATIVES = 3;

export function describeTarget(target) {
  const { text, icon, id, type, near, point } = target;
  const name =
    (text && t("quoted", { text })) ||
    (icon && t("the_icon", { icon: icon.replaceAll("_", " ") })) ||
    id ||
    (type && named("element", type)) ||
    (point ? t("the_point", { x: Math.round(point[0] * 100), y: Math.round(point[1] * 100) }) : t("a_control"));
  return near ? t("near", { name, near }) : name;
}

function describeTap({ target }) {
  const verb = target.checked == null ? "do_tap" : target.checked ? "do_turn_on" : "do_turn_off";
  return t(verb, { target: describeTarget(target) });
}

function describeSwipe({ start, end }) {
  const [across, down] = [end[0] - start[0], end[1] - start[1]];
  const direction = Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up";
  return t("do_swipe", { direction: named("direction", direction) });
}

const ACTIONS = {
  tap: describeTap,
  swipe: describeSwipe,
  long_press: ({ target }) => t("do_long_press", { target: describeTarget(target) }),
  input_text: ({ text, submit }) => t(submit ? "do_type_and_submit" : "do_type", { text }),
  scroll: ({ direction = "down" }) => t("do_scroll", { direction: named("direction", direction) }),
  back: () => t("do_back"),
  wait: ({ seconds }) => (seconds == null ? t("do_wait") : t("do_wait_seconds", { seconds })),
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
function describeAlternatives(checks, bracketed) {
  const shown = checks.slice(0, MOST_ALTERNATIVES).map((check) => describeCheck(check, true));
  if (checks.length > MOST_ALTERNATIVES) shown.push(t("others", { n: checks.length - MOST_ALTERNATIVES }));
  return bracketed && checks.length > 1 ? `(${shown.join(t("or"))})` : shown.join(t("or"));
}

export function describeCheck(check, nested = false) {
  const { text, checked, value } = check;
  const ofText = checked != null ? (checked ? "is_on" : "is_off") : value != null ? "has_value" : "is_shown";
  const parts = [
    text && t(ofText, { name: t("quoted", { text }), value }),
    check.icon && t("is_shown", { name: t("the_icon", check) }),
    check.absent && t("is_absent", check),
    check.app && t("is_in_front", check),
    check.state && t("is_on_page", { page: named("state", check.state) }),
    check.look && t(`looks_${check.look}`),
    check.picture && t("is_shown", { name: check.picture }),
    check.effect && t("has_effect"),
    ...(check.all ?? []).map((part) => describeCheck(part, true)),
  ].filter(Boolean);
  if (check.any) parts.push(describeAlternatives(check.any, nested || parts.length > 0));
  return nested && parts.length > 1 ? `(${parts.join(t("and"))})` : parts.join(t("and"));
}
