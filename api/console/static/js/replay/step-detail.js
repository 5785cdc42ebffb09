// All that is known of one step, stage by stage.

import { h } from "../dom.js";
import { dateTime, duration } from "../format.js";
import { said } from "../reasons.js";
import { badge } from "../widgets.js";
import { named, t } from "../words.js";
import { describeAction } from "./describe.js";

const STAGES = ["recognize", "plan", "policy", "act", "verify"];

export function stepDetail(step) {
  const parts = { recognize: seen(step), plan: plan(step), policy: policy(step), act: act(step), verify: verify(step) };
  const stage = (name) =>
    h(
      `li.${name}`,
      h("h3", named("stage", name), step.timings[name] > 0 && h("span.muted", duration(step.timings[name]))),
      parts[name],
    );
  return [
    h(
      "p.muted",
      t("step_number", { n: step.step_index }),
      step.duration_ms != null && ` · ${duration(step.duration_ms)}`,
    ),
    h("h2", describeAction(step.tool, step.arguments)),
    h(
      "div.timings",
      { "aria-hidden": true },
      STAGES.map((name) => step.timings[name] > 0 && h(`span.${name}`, { style: { flexGrow: step.timings[name] } })),
    ),
    h("ol.stages", STAGES.filter((name) => parts[name]).map(stage)),
  ];
}

function seen({ state_before, policy }) {
  const element = policy?.element;
  const target = element && { type: named("element", element.type), confidence: element.confidence.toFixed(2) };
  return [
    h("p", named("state", state_before), " ", policy?.scene.package && h("code", policy.scene.package)),
    target && h("p.muted", t("target_seen", target)),
  ];
}

function plan(step) {
  const calls = step.model_calls.map((call, place) => modelCall(call, said(step, `model_calls.${place}.error`)));
  return [h("p", h("span.tag", named("planner", step.planner)), " ", said(step, "reason")), calls];
}

function modelCall(call, error) {
  const tokens = t("tokens", { input: call.input_tokens, output: call.output_tokens });
  return h(
    "details",
    { open: true },
    h("summary", t("raw_reply"), " ", h("span.muted", [call.model, tokens, duration(call.duration_ms)].join(" · "))),
    error && h("p.complaint", error),
    call.reply && h("pre", { tabindex: 0 }, call.reply),
  );
}

/** Why the input was allowed, or was not. */
function policy(step) {
  if (!step.policy) return null;
  const { approval } = step;
  const { verdict, rule, action_class, evidence } = step.policy;
  const signs = evidence.map((_, place) => said(step, `policy.evidence.${place}`)).filter(Boolean);
  const isClassed = action_class && verdict !== "call_person";
  const answer = approval?.answered_at && [approval.answered_by, dateTime(approval.answered_at)].join(" · ");
  return [
    h("p", badge("verdict", verdict), " ", h("code", rule)),
    h("p", said(step, "policy.reason")),
    isClassed && h("p.muted", named("action_class", action_class), signs.map((sign) => ` · ${sign}`)),
    approval && h("p", badge("approval", approval.status), " ", answer),
  ];
}

function act(step) {
  const { receipt } = step;
  return (
    receipt && [
      h("p", named("receipt", receipt.status), receipt.read_back && ` · ${t("read_back")}`),
      receipt.detail && h("p.muted", said(step, "receipt.detail")),
    ]
  );
}

function verify(step) {
  const { receipt, result, detail, state_before, state_after } = step;
  if (!receipt && !result) return null;
  const moved = state_after && state_after !== state_before && ` → ${named("state", state_after)}`;
  return [h("p", badge("outcome", result ?? "under_way"), moved), detail && h("p.muted", said(step, "detail"))];
}
