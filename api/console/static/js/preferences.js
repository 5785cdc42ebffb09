// The language and theme: the browser's own until a person chooses.

import { h } from "./dom.js";
import { icon } from "./icons.js";
import { language, setLanguage, t } from "./words.js";

// Storage can be forbidden, as it is for a replay opened from some mail clients.
function stored(name) {
  try {
    return localStorage.getItem(`fairy.${name}`);
  } catch {
    return null;
  }
}

function store(name, value) {
  try {
    localStorage.setItem(`fairy.${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}

export function applyPreferences() {
  setLanguage(stored("language") ?? navigator.language);
  document.documentElement.dataset.theme = stored("theme") ?? "";
}

/** `redrawPage` is called when the language has changed. */
export function preferenceButtons(redrawPage) {
  function switchLanguage() {
    setLanguage(language() === "zh" ? "en" : "zh");
    store("language", language());
    redrawPage();
  }
  return [
    h("button.button.quiet", { onclick: switchLanguage }, icon("language"), t("other_language")),
    h("button.button.quiet.square", { onclick: switchTheme, title: t("switch_theme") }, icon("theme")),
  ];
}

function switchTheme() {
  const root = document.documentElement.dataset;
  const dark = root.theme ? root.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.theme = dark ? "light" : "dark";
  store("theme", root.theme);
}
