// One task: live while it runs, and its replay.

import { get, getItems, route } from "../api.js";
import { approvalCard } from "../approval-card.js";
import { fill, h, redraw } from "../dom.js";
import { actionButton } from "../feedback.js";
import { download, files } from "../files.js";
import { DONE, poll } from "../polling.js";
import { createReplay } from "../replay/replay.js";
import { taskFacts, taskOutcome, taskTitle } from "../replay/summary.js";
import { createScreens } from "../task/screens.js";
import { steeringButtons, waitingNotice } from "../task/steering.js";
import { empty } from "../widgets.js";
import { t } from "../words.js";

const REFRESH_MS = 500;

export function taskPage({ id, signal }) {
  const title = h("div");
  const actions = h("div.actions");
  const notices = h("div.notices", { "aria-live": "polite" });
  const about = h("div");
  const replay = createReplay(files, () => screens.showLive(false));
  const screens = createScreens(signal, replay, () => refresh());
  const rest = h("div.rest", replay.story, h("details.card.about", h("summary", t("details")), about));
  const page = h(
    "div",
    { hidden: true },
    h("header.heading", title, actions),
    h("div.task", notices, screens.element, rest),
  );
  let steps = [];

  const refresh = poll(signal, REFRESH_MS, async () => {
    const task = await findTask(id); // before its steps, so that one that has ended has them all
    if (task) {
      steps = await withNewSteps(id, steps);
      draw(task, await pendingApprovals(task));
    } else {
      fill(page, empty("tasks", t("no_such_task")));
    }
    page.hidden = false;
    return (!task || task.ended_at) && DONE;
  });

  function draw(task, approvals) {
    const { status, waiting_for, ended_at, device } = task;
    const askedValue = steps.at(-1)?.tool === "ask_human" && steps.at(-1).arguments.value;
    redraw(title, [status, ended_at, device], () => taskTitle(task));
    redraw(actions, [status, ended_at], () => [
      steeringButtons(task, refresh),
      ended_at && steps.length > 0 && videoButton(id),
    ]);
    redraw(notices, [status, waiting_for, ended_at, approvals, askedValue], () => [
      approvals.map((approval) => approvalCard(approval, refresh)),
      waitingNotice(task, askedValue, refresh),
      taskOutcome(task),
    ]);
    redraw(about, task, () => taskFacts(task));
    replay.setSteps(steps);
    screens.setTask(task);
  }

  return page;
}

function findTask(id) {
  return get(route("tasks", id)).catch((error) => (error.status === 404 ? null : Promise.reject(error)));
}

async function pendingApprovals({ id, status }) {
  if (status !== "awaiting_approval") return [];
  return (await get(route("approvals"), { task_id: id, status: "pending" })).items;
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
