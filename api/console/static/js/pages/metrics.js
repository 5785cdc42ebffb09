// How tasks have gone, how long each stage takes, and which planner does the work.

import { get, route } from "../api.js";
import { h, redraw } from "../dom.js";
import { duration, NONE, percent } from "../format.js";
import { poll } from "../polling.js";
import { heading, meter } from "../widgets.js";
import { named, t } from "../words.js";

const REFRESH_MS = 5000;
const STAGES = ["recognize", "plan", "policy", "act", "verify"];
const FIGURES = {
  task_success_rate: percent,
  reach_checkout_rate: percent,
  approval_block_rate: percent,
  captcha_hit_rate: percent,
  login_failure_rate: percent,
  median_steps_per_task: String,
  mean_recovery_time: (seconds) => duration(seconds * 1000),
};

export function metricsPage({ signal }) {
  const body = h("div");
  poll(signal, REFRESH_MS, async () => {
    const report = await get(route("metrics"));
    redraw(body, report, () => [
      heading(named("section", "metrics"), t("metrics_hint", { n: report.tasks })),
      h(
        "div.figures",
        Object.keys(FIGURES).map((name) => figure(name, report.metrics[name])),
      ),
      h(
        "div.columns",
        panel(t("stage_latency"), [t("median"), t("p95")], latencyRows(report.stage_latency_ms)),
        panel(t("steps_by_planner"), [t("share")], plannerRows(report.steps_by_planner)),
      ),
    ]);
  });
  return body;
}

function figure(name, value) {
  return h(
    "section.card.panel",
    { "data-metric": name },
    h("h2", named("metric", name)),
    h("p.figure", value == null ? NONE : FIGURES[name](value)),
    h("small.muted", named("meaning", name)),
  );
}

function latencyRows(latency) {
  const stages = STAGES.filter((stage) => latency[stage]);
  const longest = Math.max(1, ...stages.map((stage) => latency[stage].p95));
  return stages.map((stage) => {
    const { p50, p95 } = latency[stage];
    return [
      named("stage", stage),
      h("span.layered", meter(p95 / longest), meter(p50 / longest)),
      duration(p50),
      duration(p95),
    ];
  });
}

function plannerRows(shares) {
  const largestFirst = Object.entries(shares).sort((a, b) => b[1] - a[1]);
  return largestFirst.map(([planner, share]) => [named("planner", planner), meter(share), percent(share)]);
}

function panel(title, columns, rows) {
  const table = h(
    "table.bars",
    h(
      "thead",
      h(
        "tr",
        h("td", { colspan: 2 }),
        columns.map((name) => h("th.muted", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      rows.map(([name, ...cells]) =>
        h(
          "tr",
          h("th", { scope: "row" }, name),
          cells.map((cell) => h("td", cell)),
        ),
      ),
    ),
  );
  return h("section.card.panel", h("h2", title), rows.length ? table : h("p.muted", t("no_steps")));
}
