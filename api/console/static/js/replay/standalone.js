// The page that `fairy tasks export` writes: the replay, with its data inside the file.

import { fill, h } from "../dom.js";
import { applyPreferences, preferenceButtons } from "../preferences.js";
import { setWordings } from "../reasons.js";
import { t } from "../words.js";
import { createReplay } from "./replay.js";
import { taskFacts, taskOutcome, taskTitle } from "./summary.js";
import { understanding } from "./understanding.js";

const { task, steps, approvals, files, reasons } = JSON.parse(document.getElementById("run").textContent);
const read = async (path) => files[path];

function show() {
  const replay = createReplay({ picture: read, json: read });
  const about = h("details.card.about", h("summary", t("details")), taskFacts(task));
  fill(
    document.body,
    h(
      "main.standalone",
      h("header.heading", h("div", taskTitle(task)), h("div.actions", preferenceButtons(show))),
      h(
        "div.task",
        h("div.notices", taskOutcome(task, steps, replay.showAfter)),
        h("div.side", replay.screen),
        h("div.rest", understanding(task), replay.story, about),
      ),
    ),
  );
  replay.setSteps(steps, approvals);
}

applyPreferences();
setWordings(reasons);
document.title = `${task.goal} · Fairy`;
show();
