// A task's steps: the screen, a timeline, the list and one step's detail. It makes no request of its own.

import { h, redraw, redrawEach } from "../dom.js";
import { checkbox, empty, segments, tone } from "../widgets.js";
import { named, t } from "../words.js";
import { describeAction } from "./describe.js";
import { createStage } from "./stage.js";
import { stepDetail } from "./step-detail.js";
import { createTimeline } from "./timeline.js";

/** Returns `screen` and `story`, for the page to place. `onChoose` is called when a person picks a step. */
export function createReplay(files, onChoose = () => {}) {
  const stage = createStage(files);
  const timeline = createTimeline(choose);
  const [moment, list, detail] = [h("div"), h("ol.steps"), h("div.step-detail")];
  const showBoxes = (event) => stage.element.classList.toggle("bare", !event.target.checked);
  const options = h("div.stage-options", moment, checkbox(t("boxes"), { checked: true, onchange: showBoxes }));
  const story = h("section.card.story", empty("clock", t("no_steps")));
  let [steps, chosen, after, staged] = [[], null, false, ""];

  function choose(place) {
    chosen = place;
    onChoose();
    draw();
  }

  function chooseMoment(value) {
    after = value;
    draw();
    moment.querySelector("[aria-pressed=true]").focus();
  }

  function drawList(place) {
    const rows = steps.map(({ tool, arguments: values, planner, result }, id) => ({
      id,
      tool,
      values,
      planner,
      result,
    }));
    redrawEach(
      list,
      rows,
      () => h("li"),
      (row) => stepButton(row, steps[row.id].step_index, pick),
    );
    [...list.children].forEach((row, index) => (row.firstChild.ariaCurrent = index === place ? "step" : null));
  }

  function pick(place) {
    timeline.stop();
    choose(place);
  }

  function draw() {
    options.hidden = !steps.length;
    if (!steps.length) return;
    if (!list.isConnected) story.replaceChildren(timeline.element, list, detail);
    const place = Math.min(chosen ?? Infinity, steps.length - 1);
    const step = steps[place];
    timeline.show(steps, place);
    drawList(place);
    redraw(detail, step, () => stepDetail(step));
    redraw(moment, after, () =>
      segments(
        [
          [false, t("before")],
          [true, t("after")],
        ],
        after,
        chooseMoment,
      ),
    );
    const key = JSON.stringify([step, after]);
    if (key === staged) return;
    staged = key;
    stage.show(step, after);
    keepInView(list, list.children[place]);
  }

  return {
    screen: h("div.screen", stage.element, options),
    story,
    setSteps(latest) {
      steps = latest;
      draw();
    },
    followLatest() {
      timeline.stop();
      chosen = null;
      draw();
    },
  };
}

function stepButton({ id, tool, values, planner, result }, number, pick) {
  const outcome = result ?? "under_way";
  return h(
    "button",
    { onclick: () => pick(id) },
    h(`span.number.${tone(outcome)}`, number),
    h(
      "span.what",
      h("span", describeAction(tool, values)),
      h("small.muted", named("planner", planner), outcome !== "done" && ` · ${named("outcome", outcome)}`),
    ),
  );
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function keepInView(list, row) {
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
}
