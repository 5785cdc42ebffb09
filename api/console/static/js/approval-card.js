// One request for approval: why it is made, its picture, what it would cost, where it would go, and the time left.

import { route, send } from "./api.js";
import { h } from "./dom.js";
import { actionButton, showDialog } from "./feedback.js";
import { files } from "./files.js";
import { countdown, money } from "./format.js";
import { icon } from "./icons.js";
import { said } from "./reasons.js";
import { may } from "./session.js";
import { facts } from "./widgets.js";
import { named, t } from "./words.js";

/** With a `goal`, the card links to its task. */
export function approvalCard(approval, refresh, goal, onApproved = () => {}) {
  const answer = (verb) => async () => {
    await send("POST", route("approvals", approval.id, verb)).finally(refresh);
    dispatchEvent(new Event("answered"));
    if (verb === "approve") onApproved();
  };
  const answers = [
    actionButton(".primary", "check", t("approve"), answer("approve")),
    actionButton("", "close", t("reject"), answer("reject")),
    // Last, so that it never takes the place that Reject has on other cards.
    approval.control && actionButton("", "pin", t("always"), answer("always")),
  ];
  return h(
    "article.card.approval",
    thumbnail(approval.screenshot),
    h(
      "div",
      h("header", h("h2", named("approval_type", approval.approval_type)), timeLeft(approval.expires_at)),
      h("p.reason", said(approval, "reason")),
      approval.amount != null && h("p.amount", money(approval.amount, approval.currency)),
      approval.total_unread && h("p.unread", icon("alert"), t("total_unread")),
      facts([
        [t("task"), goal && h("a", { href: `#/tasks/${approval.task_id}` }, goal)],
        [t("items"), approval.items.length > 0 && approval.items.map((item) => itemLine(item, approval.currency))],
        [t("address"), approval.address_summary],
        [t("action"), said(approval, "action")],
        [t("rule"), approval.rule && h("code", approval.rule)],
        [t("always_covers"), approval.control && `${approval.control.label} · ${placeOf(approval)}`],
      ]),
      approval.approval_type === "submit_order" && h("p.muted", t("after_ordering")),
      may("approve") ? h("div.actions", answers) : h("p.muted", t("needs_approver")),
    ),
  );
}

/** Where the control of an approval or of a remembered answer is. */
export function placeOf({ control, app_version }) {
  return [control.page, `${control.package} ${app_version}`].filter(Boolean).join(" · ");
}

function itemLine({ name, variant, quantity, price }, currency) {
  const details = [variant, `× ${quantity}`, price != null && money(price, currency)].filter(Boolean);
  return h("div", name, " ", h("span.muted", details.join(" · ")));
}

function thumbnail(path) {
  const picture = h("img", { alt: t("screenshot") });
  files.picture(path).then(
    (address) => (picture.src = address),
    () => (picture.alt = t("no_picture")),
  );
  const enlarge = () => showDialog(picture.cloneNode(), h("div.actions", h("button.button", t("close"))));
  return h("button.thumbnail", { onclick: enlarge, title: t("enlarge") }, picture);
}

function timeLeft(expiry) {
  const words = () => t("time_left", { time: countdown(new Date(expiry) - Date.now()) });
  const left = h("span", words());
  const ticking = setInterval(() => (left.isConnected ? (left.textContent = words()) : clearInterval(ticking)), 1000);
  return h("span.time-left", { role: "timer" }, icon("clock"), left);
}
