// The live screen of a task, with a person's controls while it is taken over.

import { route, send } from "../api.js";
import { h } from "../dom.js";
import { toast } from "../feedback.js";
import { icon } from "../icons.js";
import { liveScreen } from "../live-screen.js";
import { said } from "../reasons.js";
import { t } from "../words.js";
import { gestureLayer } from "./gestures.js";

const SENT = ["sent", "unknown"];

export function createTakeOver(signal, taskId, device, refresh) {
  const screen = liveScreen(signal, device, true);
  const layer = gestureLayer(t("gesture_label"), act);
  const controls = h("div.controls", keys(act), typing(act));
  screen.firstChild.append(layer);
  let queue = [];

  /** In order, one at a time. After a failure the rest are dropped: they were meant for a screen that never came. */
  async function act(action) {
    if (queue.push(action) > 1) return;
    screen.ariaBusy = "true";
    try {
      for (const each of queue) {
        const step = await send("POST", route("tasks", taskId, "input"), each).finally(refresh);
        if (!SENT.includes(step.receipt?.status)) throw new Error(said(step, "detail") || t("not_sent"));
      }
    } catch (error) {
      toast(error.message);
    }
    queue = [];
    screen.ariaBusy = null;
  }

  return {
    element: h("div.screen", screen, controls),
    allowInput(allowed) {
      layer.hidden = controls.hidden = !allowed;
      screen.classList.toggle("in-hand", allowed);
    },
  };
}

export function keys(act) {
  const key = (name, action) => h("button.button", { onclick: () => act(action) }, icon(name), t(`key_${name}`));
  return h(
    "div.keys",
    key("back", { tool: "back" }),
    key("home", { tool: "press_key", key: "home" }),
    key("enter", { tool: "press_key", key: "enter" }),
  );
}

function typing(act) {
  const label = t("type_here");
  const text = h("input", {
    required: true,
    autocomplete: "off",
    spellcheck: "false",
    placeholder: label,
    "aria-label": label,
  });
  function onsubmit(event) {
    event.preventDefault();
    act({ tool: "input_text", text: text.value });
    text.value = "";
  }
  return h("form.inline", { onsubmit }, text, h("button.button", t("type")));
}
