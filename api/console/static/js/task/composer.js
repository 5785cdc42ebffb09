// The form that starts a task.

import { route, send } from "../api.js";
import { h } from "../dom.js";
import { busy } from "../feedback.js";
import { icon } from "../icons.js";
import { checkbox, field, select } from "../widgets.js";
import { named, t } from "../words.js";

const MODES = ["before_submit_order", "before_irreversible", "every_step"];

/** `phones` is a select, which the page fills in. */
export function composer(phones) {
  const button = h("button.button.primary", icon("play"), t("start"));
  const goal = h("textarea.goal", {
    name: "goal",
    required: true,
    rows: 2,
    maxlength: 4000,
    placeholder: t("goal_hint"),
    "aria-label": t("goal"),
    onkeydown,
  });
  const more = options();
  const toggle = h("button.button.quiet", { type: "button", "aria-expanded": false, onclick: showMore }, t("options"));
  const modes = select(
    { name: "approval_mode", "aria-label": t("approval_mode") },
    MODES.map((mode) => [mode, named("mode", mode)]),
  );
  const form = h(
    "form.card.composer",
    { onsubmit, oninput: () => (key = newKey()) },
    goal,
    more,
    h("div.actions", phones, modes, toggle, button),
  );
  let key = newKey(); // so that pressing Start again, after an answer was lost, starts no second task

  function showMore() {
    more.hidden = !more.hidden;
    toggle.ariaExpanded = !more.hidden;
  }

  function onkeydown(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) form.requestSubmit();
  }

  function onsubmit(event) {
    event.preventDefault();
    busy(button, async () => {
      const task = await send("POST", route("tasks"), await taskRequest(new FormData(form)), {
        "Idempotency-Key": key,
      });
      location.hash = `#/tasks/${task.id}`;
    });
  }

  return form;
}

function options() {
  const amount = (name) => field(t(name), h("input", { name, type: "number", min: 0, step: "any" }));
  return h(
    "div.options",
    { hidden: true },
    amount("max_price"),
    amount("max_total"),
    field(t("account"), h("input", { name: "account" })),
    field(t("platform"), h("input", { name: "platform" })),
    h(
      "div.wide",
      field(
        t("steps_yaml"),
        h("textarea", { name: "steps", rows: 4, spellcheck: "false", placeholder: t("steps_example") }),
      ),
    ),
    h("div.wide", field(t("attachments"), h("input", { name: "attachments", type: "file", multiple: true }))),
    h(
      "div.wide.actions",
      checkbox(t("learn"), { name: "learn", checked: true }),
      checkbox(t("strict"), { name: "strict" }),
    ),
  );
}

async function taskRequest(form) {
  const given = (...names) =>
    Object.fromEntries(names.map((name) => [name, form.get(name)]).filter(([, value]) => value.trim()));
  return {
    ...given("goal", "device", "approval_mode", "account", "platform", "steps"),
    constraints: given("max_price", "max_total"),
    attachments: await Promise.all(
      form
        .getAll("attachments")
        .filter((file) => file.name)
        .map(upload),
    ),
    learn: form.has("learn"),
    strict: form.has("strict"),
  };
}

function upload(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

// `crypto.randomUUID` is missing on a page that is served over plain HTTP.
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
