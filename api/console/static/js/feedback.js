// Telling a person what went wrong, and asking before what cannot be undone.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./words.js";

const TOAST_MS = 7000;

export function toast(message) {
  document.querySelector(".toast")?.remove();
  const element = h("div.toast", { role: "alert" }, icon("alert"), h("span", message));
  document.body.append(element);
  setTimeout(() => element.remove(), TOAST_MS);
}

/** Does `work` with the control marked busy, and deaf to a second press. An error becomes a toast. */
export async function busy(control, work) {
  if (control.ariaBusy === "true") return;
  control.ariaBusy = "true";
  try {
    await work();
  } catch (error) {
    toast(error.message);
  } finally {
    control.ariaBusy = null;
  }
}

/** `look` is "", or classes such as ".primary". */
export function actionButton(look, iconName, label, work) {
  const onclick = (event) => busy(event.currentTarget, work);
  return h(`button.button${look}`, { type: "button", onclick }, iconName && icon(iconName), label);
}

export function showDialog(...content) {
  const dialog = h("dialog", { onclose: () => dialog.remove() }, h("form", { method: "dialog" }, content));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function confirmed(question, hint, verb) {
  const choices = [h("button.button", t("keep")), h("button.button.danger", { value: "yes" }, verb)];
  const dialog = showDialog(h("h2", question), h("p.muted", hint), h("div.actions", choices));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}
