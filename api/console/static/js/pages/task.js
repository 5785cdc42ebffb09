// One task: live while it runs, and its replay.

import { get, getItems, route } from "../api.js";
import { approvalCard } from "../approval-card.js";
import { fill, h, redraw } from "../dom.js";
import { actionButton } from "../feedback.js";
import { download, files } from "../files.js";
import { DONE, poll } from "../polling.js";
import { createReplay } from "../replay/replay.js";
import { taskFacts, taskOutcome, taskTitle } from "../replay/summary.js";
import { understanding } from "../replay/understanding.js";
import { createScreens } from "../task/screens.js";
import { steeringButtons, waitingNotice } from "../task/steering.js";
import { empty } from "../widgets.js";
import { t } from "../words.js";

const REFRESH_MS = 500;

export function taskPage({ id, signal }) {
  const title = h("div");
  const actions = h("div.actions");
  const notices = h("div.notices", { "aria-live": "polite" });
  const [understood, about] = [h("div"), h("div")];
  const replay = createReplay(files, () => screens.showLive(false));
  const screens = createScreens(signal, replay, () => refresh());
  const rest = h("div.rest", understood, replay.story, h("details.card.about", h("summary", t("details")), about));
  const layout = h("div.task", notices, screens.element, rest);
  const page = h("div", { hidden: true }, h("header.heading", title, actions), layout);
  let [steps, approvals] = [[], []];

  const refresh = poll(signal, REFRESH_MS, async () => {
    const task = await findTask(id); // before its steps, so that one that has ended has them all
    if (task) {
      steps = await withNewSteps(id, steps);
      approvals = await withNewApprovals(task, steps, approvals);
      draw(task);
    } else {
      fill(page, empty("tasks", t("no_such_task")));
    }
    page.hidden = false;
    return (!task || task.ended_at) && DONE;
  });

  function draw(task) {
    const { status, waiting_for, ended_at, device } = task;
    const pending = approvals.filter((approval) => approval.status === "pending");
    const call = callOf(task, steps);
    redraw(title, [status, ended_at, device], () => taskTitle(task));
    redraw(actions, [status, ended_at], () => [
      steeringButtons(task, refresh),
      ended_at && steps.length > 0 && videoButton(id),
    ]);
    redraw(notices, [status, waiting_for, ended_at, pending, call], () => [
      pending.map((approval) => approvalCard(approval, refresh)),
      waitingNotice(task, call, refresh),
      taskOutcome(task, steps, replay.showAfter),
    ]);
    redraw(understood, task.intent, () => understanding(task));
    redraw(about, task, () => taskFacts(task));
    replay.setSteps(steps, approvals);
    screens.setTask(task);
    layout.classList.toggle("unseen", Boolean(ended_at) && steps.length === 0);
  }

  return page;
}

function findTask(id) {
  return get(route("tasks", id)).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
}

async function withNewApprovals({ id, status }, steps, known) {
  const settled = known.filter((approval) => approval.status !== "pending").length;
  const asking = steps.filter((step) => step.policy?.verdict === "ask").length;
  if (status !== "awaiting_approval" && settled >= asking) return known;
  return (await getItems(route("approvals"), { task_id: id })).items;
}

/** What the agent's last step wants of a person: a value, or a page to be dealt with. */
function callOf(task, steps) {
  // After a restore the last step on record may be long past, and its order paid already.
  if (task.coded.waiting_for?.some(({ code }) => code === "reason.may_have_done_more")) return {};
  const last = steps.findLast((step) => step.planner !== "human");
  const value = last === steps.at(-1) && last?.tool === "ask_human" && last.arguments.value;
  return { value, page: last?.policy?.verdict === "call_person" && last.policy.rule.replace("screen.", "") };
}

/** Fetches only from the last known step, or the first that was still under way. */
async function withNewSteps(id, known) {
  const open = known.findIndex((step) => step.result === null);
  const settled = known.slice(0, open);
  const { items } = await getItems(route("tasks", id, "steps"), { cursor: settled.at(-1)?.step_index });
  return [...settled, ...items];
}

function videoButton(id) {
  const path = route("tasks", id, "artifacts", "screen-recording.mp4");
  return actionButton("", "download", t("video"), () => download(path, `${id}.mp4`));
}
