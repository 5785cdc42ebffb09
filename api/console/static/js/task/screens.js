// Which screen a task's page shows: the phone's own, live, while the task has it, or the replay's.

import { fill, h, redraw } from "../dom.js";
import { may } from "../session.js";
import { segments } from "../widgets.js";
import { t } from "../words.js";
import { createTakeOver } from "./take-over.js";

export function createScreens(signal, replay, refresh) {
  const liveSlot = h("div");
  const tabs = h("div");
  const choices = new Map().set(true, t("live")).set(false, t("replay"));
  let task = null;
  let live = null;
  let wantsLive = true;

  function followPhone() {
    const device = task.ended_at || task.status === "queued" ? undefined : task.device;
    if (device === live?.device) return;
    live?.life.abort();
    const life = new AbortController();
    const until = AbortSignal.any([signal, life.signal]);
    live = device && { device, life, ...createTakeOver(until, task.id, device, refresh) };
    fill(liveSlot, live?.element);
  }

  function showLive(wanted) {
    if (wanted && !wantsLive) replay.followLatest();
    wantsLive = wanted;
    liveSlot.hidden = !(live && wanted);
    replay.screen.hidden = !liveSlot.hidden;
    redraw(tabs, [!live, wanted], () => live && segments([...choices], wanted, showLive));
  }

  function setTask(latest) {
    const takenOver = latest.status === "taken_over";
    const justTakenOver = takenOver && task?.status !== "taken_over";
    task = latest;
    followPhone();
    live?.allowInput(takenOver && may("operate"));
    showLive(wantsLive || justTakenOver);
  }

  return { element: h("div.side", liveSlot, replay.screen, tabs), setTask, showLive };
}
