// The recorded steps: their list, their file, and the buttons that save and replay it. They stay with the tab.

import { request, route } from "../api.js";
import { fill, h } from "../dom.js";
import { actionButton, confirmed, toast } from "../feedback.js";
import { save } from "../files.js";
import { icon } from "../icons.js";
import { t } from "../words.js";
import { brittleBadge } from "./inspector.js";

const PARAMETER = /\{[\p{L}_][\p{L}\p{N}_]*\}/gu; // in double braces, it stays text

/** `replay` gets the goal and the file's text. */
export function createRecording(device, replay) {
  const key = `fairy.recording.${device}`;
  const kept = JSON.parse(sessionStorage.getItem(key)) ?? { goal: "", steps: [] };
  let { steps } = kept;
  let file = Promise.resolve("");
  const name = { value: kept.goal, maxlength: 200, placeholder: t("flow_name"), "aria-label": t("flow_name") };
  const goal = h("input", { ...name, oninput: write });
  const [list, hints, yaml] = [h("ol.recorded"), h("div.hints"), h("pre.yaml")];
  const withSteps = h(
    "div.with-steps",
    h(
      "div.actions",
      goal,
      actionButton(".primary", "play", t("replay_flow"), async () => replay(title(), await file)),
      actionButton("", "download", t("save_flow"), async () => save(new Blob([await file]), fileName(goal.value))),
      actionButton(".quiet", null, t("clear_flow"), clear),
    ),
    yaml,
  );

  function title() {
    return goal.value.trim() || t("untitled_flow");
  }

  function write() {
    sessionStorage.setItem(key, JSON.stringify({ goal: goal.value, steps }));
    if (!steps.length) return;
    const script = { goal: title().replace(PARAMETER, "{$&}"), steps: steps.map(({ step }) => step) };
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(script) };
    const writing = (file = request(route("steps", "yaml"), options).then((response) => response.text()));
    writing.then(
      (text) => writing === file && fill(yaml, text),
      (error) => toast(error.message),
    );
  }

  function change(latest) {
    steps = latest;
    fill(list, steps.map(row));
    fill(hints, advice(steps));
    withSteps.hidden = !steps.length;
    write();
  }

  function row(recorded, place) {
    const label = t("remove_step", { n: place + 1 });
    const remove = { title: label, "aria-label": label, onclick: () => change(steps.toSpliced(place, 1)) };
    return h(
      "li",
      h("span.muted", place + 1),
      h("code", recorded.yaml),
      recorded.brittle && brittleBadge(),
      h("button.button.quiet.square", remove, icon("close")),
    );
  }

  async function clear() {
    if (await confirmed(t("clear_question"), t("clear_hint"), t("clear_flow"))) change([]);
  }

  /** One question stands for a run of touches on a keypad, so that the file does not tell a PIN's length. */
  function add(more) {
    const isAskedAlready = ({ step, yaml }) => step.ask_human && yaml === steps.at(-1)?.yaml;
    change([...steps, ...more.filter((recorded) => !isAskedAlready(recorded))]);
    list.scrollTop = list.scrollHeight;
  }

  change(steps);
  return { element: h("section.card.recording", h("h2", t("recording")), list, hints, withSteps), add };
}

function advice(steps) {
  if (!steps.length) return h("p.muted", t("no_steps_recorded"));
  const unstored = new Map(steps.filter((each) => each.new_secret).map((each) => [each.new_secret, each.app]));
  const command = ([name, app]) => h("code", `fairy secrets set ${name} --app ${app || "PACKAGE"}`);
  return [
    !steps[0].step.open_app && h("p.muted", t("no_opening")),
    !steps.some(({ step }) => step.expect) && h("p.muted", t("no_check")),
    [...unstored].map((secret) => h("p.unstored", t("store_secret"), " ", command(secret))),
  ];
}

function fileName(goal) {
  const words = goal.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["flow"];
  return `${words.join("-").slice(0, 60)}.yaml`;
}
