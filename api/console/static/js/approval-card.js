// One request for approval: its picture, what it would cost, where it would go, and the time left to answer.

import { route, send } from "./api.js";
import { h } from "./dom.js";
import { actionButton, showDialog } from "./feedback.js";
import { files } from "./files.js";
import { countdown, money } from "./format.js";
import { icon } from "./icons.js";
import { may } from "./session.js";
import { facts } from "./widgets.js";
import { named, t } from "./words.js";

/** With a `goal`, the card links to its task. */
export function approvalCard(approval, refresh, goal) {
  const answer = (verb) => async () => {
    await send("POST", route("approvals", approval.id, verb)).finally(refresh);
    dispatchEvent(new Event("answered"));
  };
  const answers = [
    actionButton(".primary", "check", t("approve"), answer("approve")),
    actionButton("", "close", t("reject"), answer("reject")),
  ];
  return h(
    "article.card.approval",
    thumbnail(approval.screenshot),
    h(
      "div",
      h("header", h("h2", named("approval_type", approval.approval_type)), timeLeft(approval.expires_at)),
      approval.amount != null && h("p.amount", money(approval.amount, approval.currency)),
      facts([
        [t("task"), goal && h("a", { href: `#/tasks/${approval.task_id}` }, goal)],
        [t("items"), approval.items.length > 0 && approval.items.map((item) => itemLine(item, approval.currency))],
        [t("address"), approval.address_summary],
        [t("action"), approval.action],
        [t("reason"), approval.reason],
      ]),
      may("approve") ? h("div.actions", answers) : h("p.muted", t("needs_approver")),
    ),
  );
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
