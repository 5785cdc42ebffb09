// A task's steps: the screen, a timeline, the list and one step's detail. It makes no request of its own.

import { h, redraw, redrawEach } from "../dom.js";
import { checkbox, empty, segments, tone } from "../widgets.js";
import { named, t } from "../words.js";
import { describeAction } from "./describe.js";
import { createStage } from "./stage.js";
import { stepDetail } from "./step-detail.js";
import { createTimeline } from "./timeline.js";

const GROUNDS = [
  [/_by_task$|\.listed$/, "task"],
  [/^always\./, "always"],
  [/^test_app\./, "test_app"],
  [/^unknown\.minor$/, "minor"],
];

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
    const rows = steps.map(({ tool, arguments: values, planner, result, policy, approval }, id) => ({
      id,
      tool,
      values,
      planner,
      result,
      why: approval ? named("approval", approval.status) : policy && clearance(policy),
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
    screen: h("div.screen", stage.element, options, stage.camera),
    story,
    setSteps(latest, approvals) {
      steps = latest.map((step) => ({ ...step, approval: approvals.find((each) => each.step_index === step.step_index) }));
      draw();
    },
    showAfter(number) {
      after = true;
      pick(steps.findIndex((step) => step.step_index === number));
      stage.element.scrollIntoView({ block: "nearest" });
    },
    followLatest() {
      timeline.stop();
      chosen = null;
      draw();
    },
  };
}

/** In a word or two; the step's detail has the rule and its evidence. */
function clearance({ verdict, rule, action_class }) {
  if (verdict !== "allow") return named("verdict", verdict);
  const ground = GROUNDS.find(([rules]) => rules.test(rule));
  return ground ? named("ground", ground[1]) : action_class && named("action_class", action_class);
}

function stepButton({ id, tool, values, planner, result, why }, number, pick) {
  const outcome = result ?? "under_way";
  return h(
    "button",
    { onclick: () => pick(id) },
    h(`span.number.${tone(outcome)}`, number),
    h(
      "span.what",
      h("span", describeAction(tool, values)),
      h("small.muted", named("planner", planner), why && ` · ${why}`, outcome !== "done" && ` · ${named("outcome", outcome)}`),
    ),
  );
}

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function keepInView(list, row) {
  const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
  list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
}
