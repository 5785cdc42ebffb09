// How the hold on the phone stands, and how a replay went.

import { h } from "../dom.js";
import { actionButton } from "../feedback.js";
import { said } from "../reasons.js";
import { badge, notice, tone } from "../widgets.js";
import { t } from "../words.js";

const ICONS = { succeeded: "check", failed: "alert", cancelled: "close" };

/** Nothing while the phone is held. `again` takes it anew. */
export function holdNotice(inspection, again) {
  if (!inspection || inspection.status === "running") return null;
  const { id, status } = inspection;
  const [waiting_for, failure] = [said(inspection, "waiting_for"), said(inspection, "failure.reason")];
  if (status === "queued") return notice("plain", "clock", t("is_queued"), h("p", waiting_for));
  const button = h("div", actionButton("", null, t("hold_again"), again));
  if (status in ICONS) return notice("warn", "alert", t("let_go"), failure && h("p", failure), button);
  return notice("warn", "pause", t("hold_stopped"), waiting_for && h("p", waiting_for), standing(id, status));
}

export function replayNotice(task) {
  const { id, status, result } = task;
  const detail = said(task, "failure.reason") ?? said(task, "waiting_for") ?? said(task, "result.evidence.detail");
  const mends = result?.mends.length;
  return notice(
    mends ? "warn" : tone(status),
    ICONS[status] ?? "play",
    t("replay_flow"),
    detail && h("p", detail),
    mends > 0 && h("p", t("was_mended", { n: mends })),
    standing(id, status),
  );
}

function standing(id, status) {
  return h("p.actions", badge("status", status), h("a", { href: `#/tasks/${id}` }, t("open_task")));
}
