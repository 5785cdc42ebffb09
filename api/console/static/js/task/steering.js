// Pause, take-over, resume and cancel, offered where the task's status and the person's role allow them.

import { route, send } from "../api.js";
import { h } from "../dom.js";
import { actionButton, busy, confirmed } from "../feedback.js";
import { said } from "../reasons.js";
import { may } from "../session.js";
import { notice } from "../widgets.js";
import { named, t } from "../words.js";

const WITH_A_PERSON = ["taken_over", "needs_human"];
const PAGES = ["payment", "captcha", "login"];

async function steer(task, command, refresh, body) {
  await send("POST", route("tasks", task.id, command), body).finally(refresh);
  dispatchEvent(new Event("answered"));
}

/** While a person has the task or is called, its notice has the buttons that lead on. */
export function steeringButtons(task, refresh) {
  if (task.ended_at || !may("run")) return [];
  const { status } = task;
  const command = (name) => () => steer(task, name, refresh);
  const canTakeOver = may("operate") && task.device && !["queued", ...WITH_A_PERSON].includes(status);

  async function cancel() {
    if (await confirmed(t("cancel_question"), t("cancel_hint"), t("cancel"))) await command("cancel")();
  }

  return [
    ["queued", "running"].includes(status) && actionButton("", "pause", t("pause"), command("pause")),
    canTakeOver && actionButton("", "pointer", t("take_over"), command("takeover")),
    status === "paused" && actionButton(".primary", "play", t("resume"), command("resume")),
    actionButton(".danger", "close", t("cancel"), cancel),
  ];
}

/** Why the task stands still, if it does. `call` has the `value` or the `page` that a person is wanted for. */
export function waitingNotice(task, call, refresh) {
  const why = task.waiting_for && h("p", said(task, "waiting_for"));
  switch (task.status) {
    case "queued":
      return notice("plain", "clock", t("is_queued"), why);
    case "running":
      return why && notice("warn", "clock", t("is_held_up"), why);
    case "paused":
      return notice("plain", "pause", t("is_paused"), h("p", t("paused_hint")), why);
    case "taken_over":
      return notice("busy", "pointer", t("is_taken_over"), why, may("operate") && nextSteps(task, why && call, refresh));
    case "needs_human":
      if (!may("operate")) return notice("warn", "person", t("needs_person"), why, h("p.muted", t("needs_operator_to_go_on")));
      return notice("warn", "person", t("needs_person"), why, (call.value ? answerForm : nextSteps)(task, call, refresh));
    default:
      return null;
  }
}

function takeOverButton(look, task, refresh) {
  return task.device && actionButton(look, "pointer", t("take_over"), () => steer(task, "takeover", refresh));
}

/** What to do on the phone, and how to hand it back. */
function nextSteps(task, call, refresh) {
  const inHand = task.status === "taken_over";
  const page = PAGES.includes(call?.page) ? call.page : null;
  const resume = actionButton(inHand ? ".primary" : "", "play", t("resume"), () => steer(task, "resume", refresh));
  const work = page ? named("on_the_phone", page) : !inHand && t("deal_with_it");
  return h(
    "ol.next-steps",
    !inHand && task.device && h("li", h("span", t("take_over_first")), takeOverButton(".primary", task, refresh)),
    h("li", h("span", work, inHand && h(work ? "p.muted" : "p", t("take_over_hint")))),
    h("li", h("span", t(page === "payment" ? "hand_back_paid" : "hand_back")), resume),
  );
}

function answerForm(task, call, refresh) {
  const value = h("input", { required: true, autocomplete: "off", placeholder: call.value, "aria-label": call.value });
  const button = h("button.button.primary", t("give_and_resume"));
  function onsubmit(event) {
    event.preventDefault();
    busy(button, () => steer(task, "resume", refresh, { value: value.value }));
  }
  return h("form.inline.answer", { onsubmit }, value, button, takeOverButton("", task, refresh));
}
