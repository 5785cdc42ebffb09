// A scrubber over the steps, each in the colour of its outcome, with buttons to step and to play.

import { fill, h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { tone } from "../widgets.js";
import { t } from "../words.js";

const PLAY_MS = 900;
const MOST_WITH_GAPS = 60;

export function createTimeline(choose) {
  const track = h("div.track");
  const slider = h("input", { type: "range", min: 0, "aria-label": t("timeline"), oninput: () => go(slider.value) });
  const position = h("span.position");
  const play = h("button.button.square", { onclick: () => (playing ? stop() : start()) });
  const stepper = (name, by) =>
    h("button.button.quiet.square", { title: t(name), onclick: () => go(current + by) }, icon(name));
  const element = h(
    "div.timeline",
    play,
    stepper("previous", -1),
    h("div.scrubber", track, slider),
    stepper("next", 1),
    position,
  );
  let [current, count, playing] = [0, 0, null];

  function go(place) {
    stop();
    choose(Math.max(0, Math.min(count - 1, Number(place))));
  }

  function start() {
    if (current === count - 1) choose(0);
    playing = setInterval(() => (element.isConnected && current < count - 1 ? choose(current + 1) : stop()), PLAY_MS);
    fill(play, icon("pause")).title = t("stop_playing");
  }

  function stop() {
    clearInterval(playing);
    playing = null;
    fill(play, icon("play")).title = t("play");
  }

  function show(steps, place) {
    [current, count] = [place, steps.length];
    const tones = steps.map((step) => tone(step.result ?? "under_way"));
    redraw(track, tones, () => tones.map((name) => h(`span.${name}`)));
    track.classList.toggle("dense", count > MOST_WITH_GAPS);
    [...track.children].forEach((mark, index) => mark.classList.toggle("current", index === place));
    Object.assign(slider, { max: count - 1, value: place, ariaValueText: t("step_number", { n: place + 1 }) });
    // The thumb's middle then lies over the middle of each step's mark.
    slider.style.setProperty("--half-step", `${50 / count}%`);
    position.textContent = `${place + 1} / ${count}`;
  }

  stop();
  return { element, show, stop };
}
