// One phone, held for inspecting its elements and recording steps.

import { get, route, send } from "../api.js";
import { fill, h, redraw } from "../dom.js";
import { toast } from "../feedback.js";
import { liveScreen } from "../live-screen.js";
import { DONE, poll } from "../polling.js";
import { createControls } from "../recorder/controls.js";
import { createHold } from "../recorder/hold.js";
import { createInspector } from "../recorder/inspector.js";
import { holdNotice, replayNotice } from "../recorder/notices.js";
import { createRecording } from "../recorder/recording.js";
import { may } from "../session.js";
import { gestureLayer } from "../task/gestures.js";
import { empty, heading, segments, select } from "../widgets.js";
import { named, t } from "../words.js";

const MODES = ["inspect", "record", "check"];
const REPLAY_MS = 500;

export function recorderPage({ id, query, signal }) {
  if (!may("operate")) return empty("phones", t("needs_operator"));
  const page = h("div");
  Promise.all([get(route("devices", decodeURIComponent(id))), get(route("accounts"))]).then(
    ([device, { items }]) => {
      const accounts = items.filter((each) => each.device_id === device.id).map((each) => each.account);
      const account = accounts.find((each) => each === query.get("account"));
      if (!signal.aborted) fill(page, recorder(signal, device, accounts, account));
    },
    (error) => fill(page, empty("phones", error.message)),
  );
  return page;
}

function recorder(signal, device, accounts, account) {
  const screen = liveScreen(signal, device.id, true);
  const inspector = createInspector();
  const controls = createControls((action) => work("record", action));
  const recording = createRecording(device.id, replay);
  const layer = gestureLayer(t("gesture_label"), onGesture, (spot) => inspector.pointAt(spot, mode === "record"));
  const [modes, holding, replaying] = [h("div.modes"), h("div"), h("div.replayed")];
  let mode = "record";
  let queue = [];
  let changed = false; // the live picture has, since the elements were read
  const hold = createHold(signal, device.id, account, show, () => changed && layer.matches(":hover, :focus-visible"));

  function show(inspection) {
    const isHeld = ["running", "needs_human"].includes(inspection?.status);
    changed = false;
    inspector.setScreen(inspection?.screen);
    controls.setInspection(inspection);
    controls.element.disabled = layer.hidden = !isHeld;
    screen.classList.toggle("in-hand", isHeld);
    const { status, waiting_for } = inspection ?? {};
    redraw(holding, [status, waiting_for], () => holdNotice(inspection, hold.take));
  }

  function choose(chosen) {
    mode = chosen;
    inspector.pin(null);
    const choices = MODES.map((each) => [each, named("recorder_mode", each)]);
    redraw(modes, mode, () => [segments(choices, mode, choose), h("p.muted", named("recorder_hint", mode))]);
  }

  function onGesture(action) {
    const point = action.target?.point;
    if (mode === "record") work("record", action);
    else if (point && mode === "check") work("check", { point });
    else if (point) inspector.pin(point);
  }

  /** After a failure the rest are dropped: they were meant for a screen that never came. */
  async function work(kind, body) {
    if (queue.push([kind, body]) > 1) return;
    screen.ariaBusy = "true";
    try {
      for (const each of queue) if (!signal.aborted) await hold.work(...each, recording.add);
    } catch (error) {
      if (!signal.aborted) toast(error.message);
    }
    queue = [];
    screen.ariaBusy = null;
  }

  /** The task joins the queue before the lease ends, and the next lease comes after it. */
  async function replay(goal, steps) {
    if (queue.length) throw new Error(t("still_recording"));
    const { id } = await send("POST", route("tasks"), { goal, steps, device: device.id, account, learn: false });
    await hold.release();
    await new Promise((resolve) =>
      poll(signal, REPLAY_MS, async () => {
        const task = await get(route("tasks", id));
        redraw(replaying, [id, task.status, task.waiting_for, task.ended_at], () => replayNotice(task));
        if (task.ended_at) resolve();
        return task.ended_at && DONE;
      }),
    );
    await hold.take();
  }

  screen.firstChild.append(inspector.outline, layer);
  screen.querySelector("img").addEventListener("load", () => (changed = true));
  controls.offerApps(device.packages);
  choose(mode);
  show(null);
  hold.take();
  return [
    heading(t("inspect_and_record"), device.serial, accounts.length > 0 && accountChoice(device, accounts, account)),
    h(
      "div.task.recorder",
      h("div.notices", { "aria-live": "polite" }, holding),
      h("div.side", modes, screen),
      h("div.rest", inspector.card, controls.element, replaying, recording.element),
    ),
  ];
}

function accountChoice(device, accounts, chosen) {
  const onchange = ({ target }) =>
    (location.hash = `#/phones/${encodeURIComponent(device.id)}?${new URLSearchParams({ account: target.value })}`);
  const choices = [["", t("no_account")], ...accounts.map((account) => [account, account])];
  return select({ "aria-label": t("account"), onchange }, choices, chosen);
}
