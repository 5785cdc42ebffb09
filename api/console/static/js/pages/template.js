// One template: its score over time, and its steps.

import { get, route, send } from "../api.js";
import { h, redraw } from "../dom.js";
import { actionButton } from "../feedback.js";
import { download } from "../files.js";
import { dateTime } from "../format.js";
import { poll } from "../polling.js";
import { describeCheck, describeStep } from "../replay/describe.js";
import { scoreChart } from "../score-chart.js";
import { may } from "../session.js";
import { facts, heading } from "../widgets.js";
import { named, t } from "../words.js";
import { templateBadges } from "./templates.js";

const REFRESH_MS = 10000;

export function templatePage({ id, signal }) {
  const page = h("div");
  const refresh = poll(signal, REFRESH_MS, async () => {
    const [template, scores] = await Promise.all([get(route("templates", id)), get(route("templates", id, "scores"))]);
    redraw(page, [template, scores], () => [
      heading(
        template.goal,
        [named("origin", template.origin), " ", templateBadges(template)],
        buttons(template, refresh),
      ),
      h(
        "section.card.panel",
        h("header", h("h2", t("score_over_time")), h("p.figure", template.quality_score.toFixed(2))),
        scoreChart(scores.items),
      ),
      h(
        "div.columns",
        h("section.card.panel", h("h2", t("steps")), script(template.script)),
        h("section.card.panel", h("h2", t("details")), about(template)),
      ),
    ]);
  });
  return page;
}

function buttons({ id, owner, pinned, status }, refresh) {
  const command = (name, iconName) =>
    actionButton("", iconName, t(name), () => send("POST", route("templates", id, name)).finally(refresh));
  return [
    actionButton("", "download", t("export"), () => download(route("templates", id, "export"), `${id}.yaml`)),
    may("operate") && [
      owner && command("publish"),
      command(pinned ? "unpin" : "pin", "pin"),
      command(status === "archived" ? "restore" : "archive"),
    ],
  ];
}

function script({ steps, check }) {
  return [
    h(
      "ol.script",
      steps.map((step) => h("li", describeStep(step), step.optional && [" ", h("span.tag", t("optional"))])),
    ),
    facts([[t("end_check"), check && describeCheck(check)]]),
  ];
}

function about(template) {
  const link = (section, id) => id && h("a", { href: `#/${section}/${id}` }, id);
  return facts([
    [t("only_for"), template.owner],
    [t("uses"), template.uses],
    [t("last_used"), template.last_used_at && dateTime(template.last_used_at)],
    [t("created"), dateTime(template.created_at)],
    [t("apps"), `${template.app} ${template.app_version}`.trim()],
    [t("parameters"), Object.keys(template.script.params).join(", ")],
    [t("learned_from"), link("tasks", template.source_task)],
    [t("mends"), link("templates", template.mends)],
  ]);
}
