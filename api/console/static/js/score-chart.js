// A template's score from its creation until now, from 0 to 1.

import { h, svg } from "./dom.js";
import { dateTime } from "./format.js";
import { named, t } from "./words.js";

const LEVELS = [1, 0.75, 0.5, 0.25, 0];

/** `scores` are oldest first. Shapes are placed by percentages, so that text keeps its size at any width. */
export function scoreChart(scores) {
  const start = new Date(scores[0].at);
  const span = Math.max(1, Date.now() - start, new Date(scores.at(-1).at) - start);
  const points = scores.map(({ at, quality_score, cause }) => ({
    x: `${((new Date(at) - start) / span) * 100}%`,
    y: height(quality_score),
    label: `${dateTime(at)} · ${quality_score.toFixed(2)} · ${named("cause", cause)}`,
  }));
  const lines = points.map(({ x, y }, place) => {
    const next = points[place + 1] ?? { x: "100%", y };
    return svg("line", { x1: x, y1: y, x2: next.x, y2: next.y });
  });
  const dots = points.map(({ x, y, label }) => svg("circle", { cx: x, cy: y, r: 4 }, svg("title", label)));
  return h(
    "figure.chart",
    svg("svg", { role: "img", "aria-label": t("score_over_time") }, LEVELS.map(rule), lines, dots),
    h("figcaption.muted", h("span", dateTime(start)), h("span", t("now"))),
  );
}

function rule(level) {
  const y = height(level);
  return [svg("line.rule", { x1: 0, x2: "100%", y1: y, y2: y }), svg("text", { x: -12, y }, level.toFixed(2))];
}

function height(score) {
  return `${(1 - score) * 100}%`;
}
