// Turning a pointer or the keyboard on the live screen into taps, long presses and swipes.

import { h } from "../dom.js";

const DRAG_PIXELS = 8;
const LONG_PRESS_MS = 600;
const KEY_STEP = 0.02;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const within = (value, low, high) => Math.max(low, Math.min(high, value));
const asShare = (value) => Number(within(value, 0, 0.9999).toFixed(4));

/** A layer to lay over the picture. It calls `act` with each action, as the API takes it, and `point` on the way. */
export function gestureLayer(label, act, point = () => {}) {
  const [cursor, anchor] = [h("div.finger.cursor"), h("div.finger.anchor", { hidden: true })];
  const layer = h("div.gestures", { tabindex: 0, role: "application", "aria-label": label }, anchor, cursor);
  let spot = [0.5, 0.5];
  let held = null;

  function moveTo(x, y) {
    spot = [asShare(x), asShare(y)];
    Object.assign(cursor.style, { left: `${spot[0] * 100}%`, top: `${spot[1] * 100}%` });
  }

  function follow(event) {
    const { left, top, width, height } = layer.getBoundingClientRect();
    moveTo((event.clientX - left) / width, (event.clientY - top) / height);
    point(spot);
  }

  function press(event) {
    held = { start: spot, at: event.timeStamp };
    anchor.hidden = false;
    Object.assign(anchor.style, { left: cursor.style.left, top: cursor.style.top });
  }

  function abandon() {
    held = null;
    anchor.hidden = true;
  }

  function release(event) {
    if (!held) return;
    const [{ start }, ms] = [held, event.timeStamp - held.at];
    abandon();
    const pixels = Math.hypot((spot[0] - start[0]) * layer.clientWidth, (spot[1] - start[1]) * layer.clientHeight);
    if (pixels > DRAG_PIXELS) act({ tool: "swipe", start, end: spot, seconds: within(ms / 1000, 0.1, 2) });
    else act({ tool: ms > LONG_PRESS_MS ? "long_press" : "tap", target: { point: start } });
  }

  layer.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    layer.setPointerCapture(event.pointerId);
    follow(event);
    press(event);
  });
  layer.addEventListener("pointermove", follow);
  layer.addEventListener("pointerup", release);
  layer.addEventListener("pointercancel", abandon);
  layer.addEventListener("blur", abandon);
  layer.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const step = event.shiftKey ? KEY_STEP / 4 : KEY_STEP;
    if (arrow) moveTo(spot[0] + arrow[0] * step, spot[1] + arrow[1] * step);
    else if (event.key === "Escape") abandon();
    else if (![" ", "Enter"].includes(event.key)) return;
    else if (!event.repeat) press(event);
    if (arrow) point(spot);
    event.preventDefault();
  });
  layer.addEventListener("keyup", (event) => [" ", "Enter"].includes(event.key) && release(event));

  moveTo(...spot);
  return layer;
}
