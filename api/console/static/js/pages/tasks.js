// Starting a task, and the list of tasks.

import { get, getItems, route } from "../api.js";
import { h, redraw, redrawEach } from "../dom.js";
import { ago, taskDuration } from "../format.js";
import { DONE, poll } from "../polling.js";
import { said } from "../reasons.js";
import { may } from "../session.js";
import { composer } from "../task/composer.js";
import { badge, empty, heading, select } from "../widgets.js";
import { named, t } from "../words.js";

const REFRESH_MS = 2000;
const PAGE = 30;
const STATUSES = [
  "queued",
  "running",
  "awaiting_approval",
  "needs_human",
  "paused",
  "taken_over",
  "succeeded",
  "failed",
  "cancelled",
];

export function tasksPage({ query, signal }) {
  const [list, nothing] = [h("ul.rows"), h("div")];
  const more = h("button.button.more", { hidden: true, onclick: showMore }, t("show_more"));
  const filters = filterForm(query, applyFilters);
  const phones = select({ name: "device", "aria-label": t("phone") }, [["", t("any_phone")]]);
  let count = PAGE;

  const refresh = poll(signal, REFRESH_MS, async () => {
    const { items, next } = await getItems(route("tasks"), Object.fromEntries(query), count);
    redrawEach(
      list,
      items.map((task) => ({ ...task, ago: ago(task.created_at) })),
      () => h("li"),
      taskRow,
    );
    const absence = items.length ? null : query.size ? "no_matching_tasks" : "no_tasks";
    redraw(nothing, absence, () => absence && empty("tasks", t(absence)));
    more.hidden = !next;
  });

  poll(signal, REFRESH_MS, async () => {
    const serials = (await get(route("devices"))).items.map((device) => device.serial);
    const filtered = query.get("device");
    phones.append(...serials.map((serial) => h("option", serial)));
    filters.elements.device.append(
      ...serials.filter((serial) => serial !== filtered).map((serial) => h("option", serial)),
    );
    return DONE;
  });

  function showMore() {
    count += PAGE;
    refresh();
  }

  function applyFilters(chosen) {
    [query, count] = [chosen, PAGE];
    history.replaceState(null, "", query.size ? `#/tasks?${query}` : "#/tasks");
    refresh();
  }

  return [
    heading(named("section", "tasks"), t("tasks_hint")),
    may("run") && composer(phones),
    h("div.subheading", h("h2", t("recent")), filters),
    h("section.card", list, nothing),
    more,
  ];
}

function filterForm(query, apply) {
  function onchange(event) {
    event.preventDefault();
    apply(new URLSearchParams([...new FormData(event.currentTarget)].filter(([, value]) => value)));
  }
  const statuses = [["", t("all_statuses")], ...STATUSES.map((status) => [status, named("status", status)])];
  const device = query.get("device");
  const devices = [["", t("all_phones")], ...(device ? [[device, device]] : [])];
  return h(
    "form.filters",
    { role: "search", onchange, onsubmit: onchange },
    select({ name: "status", "aria-label": t("filter_status") }, statuses, query.get("status")),
    select({ name: "device", "aria-label": t("filter_phone") }, devices, device),
    h("input", {
      name: "account",
      value: query.get("account"),
      placeholder: t("account"),
      "aria-label": t("filter_account"),
    }),
  );
}

function taskRow(task) {
  const note = said(task, "failure.reason") ?? said(task, "waiting_for") ?? said(task, "result.message");
  return h(
    "a.row",
    { href: `#/tasks/${task.id}` },
    h("span.lead", badge("status", task.status)),
    h("span.subject", h("strong", task.goal), note && h("small.muted", note)),
    h("span.cell.muted", task.device),
    h("span.cell.muted.minor", taskDuration(task)),
    h("span.cell.muted", task.ago),
  );
}
