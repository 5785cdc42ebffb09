// Pause, take-over, resume and cancel, offered where the task's status and the person's role allow them.

import { route, send } from "../api.js";
import { h } from "../dom.js";
import { actionButton, busy, confirmed } from "../feedback.js";
import { said } from "../reasons.js";
import { may } from "../session.js";
import { notice } from "../widgets.js";
import { t } from "../words.js";

const WITH_A_PERSON = ["taken_over", "needs_human"];

async function steer(task, command, refresh, body) {
  await send("POST", route("tasks", task.id, command), body).finally(refresh);
  dispatchEvent(new Event("answered"));
}

export function steeringButtons(task, refresh) {
  if (task.ended_at || !may("run")) return [];
  const { status } = task;
  const command = (name) => () => steer(task, name, refresh);
  const resumable = status === "paused" || (WITH_A_PERSON.includes(status) && may("operate"));
  const canTakeOver = may("operate") && task.device && !["queued", "taken_over"].includes(status);
  const calling = status === "needs_human";

  async function cancel() {
    if (await confirmed(t("cancel_question"), t("cancel_hint"), t("cancel"))) await command("cancel")();
  }

  return [
    ["queued", "running"].includes(status) && actionButton("", "pause", t("pause"), command("pause")),
    canTakeOver && actionButton(calling ? ".primary" : "", "pointer", t("take_over"), command("takeover")),
    resumable && actionButton(calling ? "" : ".primary", "play", t("resume"), command("resume")),
    actionButton(".danger", "close", t("cancel"), cancel),
  ];
}

/** Why the task stands still, if it does. */
export function waitingNotice(task, askedValue, refresh) {
  const why = task.waiting_for && h("p", said(task, "waiting_for"));
  switch (task.status) {
    case "queued":
      return notice("plain", "clock", t("is_queued"), why);
    case "paused":
      return notice("plain", "pause", t("is_paused"), h("p", t("paused_hint")));
    case "taken_over":
      return notice("busy", "pointer", t("is_taken_over"), why, may("operate") && h("p.muted", t("take_over_hint")));
    case "needs_human":
      return notice("warn", "person", t("needs_person"), why, may("operate") && answerForm(task, askedValue, refresh));
    default:
      return null;
  }
}

function answerForm(task, askedValue, refresh) {
  if (!askedValue) return h("p.muted", t("needs_person_hint"));
  const value = h("input", { required: true, autocomplete: "off", placeholder: askedValue, "aria-label": askedValue });
  const button = h("button.button.primary", t("give_and_resume"));
  function onsubmit(event) {
    event.preventDefault();
    busy(button, () => steer(task, "resume", refresh, { value: value.value }));
  }
  return h("form.inline", { onsubmit }, value, button);
}
