// What Fairy took a task to mean, before its first step.

import { h } from "../dom.js";
import { facts } from "../widgets.js";
import { named, t } from "../words.js";
import { describeParts, describeStep, describeTarget } from "./describe.js";

const MOST_LINES = 8;

/** Nothing until the task has had a phone, which is when its goal is read. */
export function understanding({ intent, request }) {
  if (!intent) return null;
  const rows = intent.source ? readingOf(intent, request) : [[t("not_understood"), intent.unread || t("whole_goal")]];
  const source = intent.source && h("span.muted", named("reader", intent.source));
  return h("details.card.about.understanding", { open: true }, h("summary", t("understood"), source), facts(rows));
}

function readingOf({ apps, subgoals, plan, steps, parameters, check, criteria, judged, mandate }, request) {
  const given = (request.steps ?? steps)?.steps ?? [];
  const chain = given.length ? given.map(describeStep) : [...subgoals.map(describeSubgoal), ...plan];
  const judge = !check && judged && t("a_judge_finds");
  const limit = (name) => {
    const limits = [mandate.limits[name], request.constraints[name]].filter((amount) => amount != null);
    return [t(name), limits.sort((a, b) => a - b)[0]];
  };
  return [
    [t("apps"), apps.join(", ")],
    [t("read_as"), lines(chain)],
    [t("parameters"), !subgoals.length && lines(Object.entries(parameters).map((pair) => pair.join(" = ")))],
    limit("max_price"),
    limit("max_total"),
    [t("done_when"), lines([...(check ? describeParts(check.check) : []), ...criteria, !criteria.length && judge])],
    [t("mandate"), lines([...mandate.commitments.map(describeCommitment), ...pressing(mandate.controls)])],
  ];
}

function describeSubgoal({ kind, term, value, subject, on, entries, from_cart }) {
  const variant = (!on && "_off") || (from_cart && "_from_cart") || (kind === "ask" && subject && "_about") || "";
  const details = entries.map(({ label, value }) => `${label} = ${value}`).join(", ");
  const values = { term, value, subject };
  const wording = named("subgoal", kind === "write" && !term ? "write_untitled" : kind + variant);
  return wording.replace(/\{(\w+)\}/g, (_, name) => t("quoted", { text: values[name] })) + (details && ` (${details})`);
}

function describeCommitment({ kind, object, text }) {
  const names = [text, object].filter(Boolean).map((name) => t("quoted", { text: name }));
  return `${named("approval_type", kind === "delete_all" ? "delete" : kind)} ${names.join(" → ")}`;
}

function pressing(controls) {
  return controls.length ? [t("named_controls", { names: controls.map(describeTarget).join(", ") })] : [];
}

function lines(given) {
  const all = given.filter(Boolean);
  const rest = all.length > MOST_LINES && h("div.muted", t("others", { n: all.length - MOST_LINES }));
  return all.length > 0 && [all.slice(0, MOST_LINES).map((line) => h("div", line)), rest];
}
