// The wall of phones.

import { get, route, send } from "../api.js";
import { h, redraw } from "../dom.js";
import { actionButton } from "../feedback.js";
import { liveScreen } from "../live-screen.js";
import { poll } from "../polling.js";
import { may } from "../session.js";
import { badge, empty, heading } from "../widgets.js";
import { named, t } from "../words.js";

const REFRESH_MS = 2000;

export function phonesPage({ signal }) {
  const wall = h("div.wall");
  const tiles = new Map();

  const refresh = poll(signal, REFRESH_MS, async () => {
    const { items } = await get(route("devices"));
    const tasks = await Promise.all(items.map((device) => device.task_id && get(route("tasks", device.task_id))));
    items.forEach((device, place) => {
      if (!tiles.has(device.id)) tiles.set(device.id, createTile(signal, device.id));
      const { about, task } = tiles.get(device.id);
      redraw(about, [device, tasks[place]?.status], () => description(device, tasks[place], refresh));
      task.href = device.task_id
        ? `#/tasks/${device.task_id}`
        : `#/tasks?${new URLSearchParams({ device: device.serial })}`;
      task.ariaLabel = device.serial;
    });
    const ids = items.map((device) => device.id);
    const none = h("section.card.wide", empty("phones", t("no_phones"), t("no_phones_hint")));
    redraw(wall, ids, () => (ids.length ? ids.map((id) => tiles.get(id).element) : none));
  });

  return [heading(named("section", "phones"), t("phones_hint")), wall];
}

function createTile(signal, id) {
  const [task, about] = [h("a", liveScreen(signal, id, false)), h("div.about-phone")];
  return { element: h("article.card.tile", task, about), task, about };
}

function description(device, task, refresh) {
  const { facts, labels, status } = device;
  const draining = status === "draining";
  const drain = () => send("PATCH", route("devices", device.id), { draining: !draining }).finally(refresh);
  return [
    h("header", h("h2", device.serial), task ? badge("status", task.status) : badge("device", status)),
    facts && h("p.muted", [facts.model, `Android ${facts.android_version}`, facts.locale].filter(Boolean).join(" · ")),
    status === "unauthorized" && h("p.muted", t("unauthorized_hint")),
    task && h("a", { href: `#/tasks/${task.id}` }, task.goal),
    h(
      "p.tags",
      Object.entries(labels).map((pair) => h("span.tag", pair.join("="))),
    ),
    may("operate") &&
      status === "idle" &&
      h("a.button", { href: `#/phones/${encodeURIComponent(device.id)}` }, t("inspect_and_record")),
    may("operate") &&
      ["idle", "draining"].includes(status) &&
      actionButton("", null, t(draining ? "undrain" : "drain"), drain),
  ];
}
