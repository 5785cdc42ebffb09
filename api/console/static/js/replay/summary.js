// What a task was, and how it ended.

import { h } from "../dom.js";
import { dateTime, taskDuration } from "../format.js";
import { icon } from "../icons.js";
import { said } from "../reasons.js";
import { badge, facts, notice } from "../widgets.js";
import { named, t } from "../words.js";
import { describeCheck } from "./describe.js";

export function taskTitle(task) {
  const details = [task.device, dateTime(task.created_at), taskDuration(task)].filter(Boolean);
  const workflow = /^https?:\/\//.test(task.workflow_url) && {
    href: task.workflow_url,
    target: "_blank",
    rel: "noreferrer",
  };
  return [
    h("h1", task.goal),
    h(
      "p.byline",
      badge("status", task.status),
      details.map((detail) => h("span.muted", detail)),
      workflow && h("a", workflow, t("workflow"), icon("link")),
    ),
  ];
}

/** `show` takes a step's number to the replay. */
export function taskOutcome(task, steps, show) {
  const { failure, result } = task;
  const last = steps.at(-1)?.step_index;
  const seen = (label) => last && h("div", h("button.link", { onclick: () => show(last) }, t(label)));
  if (task.status === "cancelled") return notice("plain", "close", t("was_cancelled"), seen("see_last_screen"));
  if (failure) {
    const title = t("failed_in", { stage: named("failure", failure.stage) });
    const answer = failure.unverified_answer && facts([[t("unverified_answer"), failure.unverified_answer]]);
    return notice("bad", "alert", title, h("p", said(task, "failure.reason")), answer, seen("see_last_screen"));
  }
  const isNewCheck = result?.check && JSON.stringify(result.check) !== JSON.stringify(task.intent?.check);
  return (
    result &&
    notice(
      "good",
      "check",
      t("goal_met"),
      result.message && h("p", said(task, "result.message")),
      facts([
        [t("end_check"), isNewCheck && describeCheck(result.check.check)],
        [t("evidence"), said(task, "result.evidence.detail")],
        [t("check_author"), result.check && named("planner", result.check.author)],
        ...Object.entries(result.values).map(([name, reading]) => [name, reading.value]),
        [t("data"), result.data != null && nested(result.data)],
      ]),
      seen("see_evidence"),
    )
  );
}

export function taskFacts(task) {
  const { constraints, params } = task.request;
  const { manufacturer, model, android_version, resolution, app_versions = {} } = task.environment;
  const phone = [manufacturer, model, android_version && `Android ${android_version}`, resolution];
  return facts([
    [t("task"), h("code", task.id)],
    [t("started_by"), task.created_by],
    [t("approval_mode"), named("mode", task.approval_mode)],
    [t("max_price"), constraints.max_price],
    [t("max_total"), constraints.max_total],
    [t("order"), task.order && [task.order.id, task.order.status].filter(Boolean).join(" · ")],
    [t("account"), task.account],
    [t("platform"), task.platform],
    ...Object.entries(params),
    [
      t("model_calls"),
      Number(task.model_cost) ? t("costing", { n: task.model_calls, cost: task.model_cost }) : task.model_calls,
    ],
    [t("phone"), phone.filter(Boolean).join(" · ")],
    [
      t("apps"),
      Object.entries(app_versions)
        .map((pair) => pair.join(" "))
        .join(", "),
    ],
  ]);
}

function nested(value) {
  if (value === null || typeof value !== "object") return String(value);
  const name = (key) => (Array.isArray(value) ? Number(key) + 1 : key);
  return facts(Object.entries(value).map(([key, part]) => [name(key), nested(part)]));
}
