// The inbox: approvals to answer, calls for a person, what is always allowed, and what was answered lately.

import { get, getItems, route, send } from "../api.js";
import { approvalCard, placeOf } from "../approval-card.js";
import { h, redraw, redrawEach } from "../dom.js";
import { actionButton } from "../feedback.js";
import { ago, money } from "../format.js";
import { getInbox } from "../inbox.js";
import { poll } from "../polling.js";
import { said } from "../reasons.js";
import { may } from "../session.js";
import { badge, empty, heading } from "../widgets.js";
import { named, t } from "../words.js";

const REFRESH_MS = 1500;
const ANSWERED = 20;
const SHIFT_MS = 800;

export function approvalsPage({ signal }) {
  const [cards, nothing, callers, allowed, history] = [h("div.inbox"), h("div"), h("div"), h("div.remembered"), h("div")];
  const goals = new Map();

  async function withGoal(approval) {
    if (!goals.has(approval.task_id)) goals.set(approval.task_id, (await get(route("tasks", approval.task_id))).goal);
    return { ...approval, goal: goals.get(approval.task_id) };
  }

  /** An order is followed by its payment, which the task's page leads through. Other requests come first. */
  function leadOn({ id, task_id, approval_type }) {
    const isLast = [...cards.children].every((card) => card.dataset.id === id);
    if (approval_type === "submit_order" && isLast && !signal.aborted) location.hash = `#/tasks/${task_id}`;
  }

  const refresh = poll(signal, REFRESH_MS, async () => {
    const [{ approvals, calls }, latest, remembered] = await Promise.all([
      getInbox(),
      get(route("approvals"), { limit: ANSWERED }),
      getItems(route("remembered"), { status: "active" }),
    ]);
    // Oldest first, so that a new request never slides under a pointer that is about to approve another.
    const pending = await Promise.all(approvals.reverse().map(withGoal));
    const answered = await Promise.all(latest.items.filter(({ status }) => status !== "pending").map(withGoal));
    const clear = pending.length + calls.length === 0;
    guardAgainstShift(cards, pending);
    redrawEach(
      cards,
      pending,
      () => h("div"),
      (approval) => approvalCard(approval, refresh, approval.goal, () => leadOn(approval)),
    );
    redraw(
      nothing,
      clear,
      () => clear && h("section.card", empty("approvals", t("inbox_empty"), t("inbox_empty_hint"))),
    );
    redraw(callers, calls, () => rows(t("needs_person"), calls.map(callRow)));
    const rememberedRows = () => remembered.items.map((answer) => rememberedRow(answer, refresh));
    redraw(allowed, remembered.items, () => rows(t("remembered"), rememberedRows()));
    redraw(history, [answered, new Date().getMinutes()], () => rows(t("answered"), answered.map(answerRow)));
  });

  return [heading(named("section", "approvals"), t("approvals_hint")), cards, nothing, callers, allowed, history];
}

/** When a card goes, the next takes its place, and must not take a click that was meant for it. */
function guardAgainstShift(cards, pending) {
  if ([...cards.children].every((card, place) => card.dataset.id === pending[place]?.id)) return;
  cards.classList.add("shifted");
  setTimeout(() => cards.classList.remove("shifted"), SHIFT_MS);
}

function rows(title, links) {
  return (
    links.length > 0 && [
      h("div.subheading", h("h2", title)),
      h(
        "ul.card.rows",
        links.map((link) => h("li", link)),
      ),
    ]
  );
}

function callRow(task) {
  return h(
    "a.row",
    { href: `#/tasks/${task.id}` },
    h("span.lead", badge("status", task.status)),
    h("span.subject", h("strong", task.goal), h("small.muted", said(task, "waiting_for"))),
    h("span.cell.muted", task.device),
    h("span.button", t("open_task")),
  );
}

function rememberedRow(answer, refresh) {
  const revoke = () => send("POST", route("remembered", answer.id, "revoke")).finally(refresh);
  return h(
    "div.row",
    h("span.lead", h("span.tag", named("approval_type", answer.control.approval_type))),
    h("span.subject", h("strong", answer.control.label), h("small.muted", placeOf(answer))),
    h("a.cell.muted", { href: `#/tasks/${answer.task_id}` }, answer.given_by),
    may("approve") && actionButton("", "close", t("revoke"), revoke),
  );
}

function answerRow(approval) {
  return h(
    "a.row",
    { href: `#/tasks/${approval.task_id}` },
    h("span.lead", badge("approval", approval.status)),
    h("span.subject", h("strong", approval.goal), h("small.muted", named("approval_type", approval.approval_type))),
    h("span.cell", approval.always ? t("remembered") : approval.amount != null && money(approval.amount, approval.currency)),
    h("span.cell.muted", approval.answered_by),
    h("span.cell.muted", approval.answered_at && ago(approval.answered_at)),
  );
}
