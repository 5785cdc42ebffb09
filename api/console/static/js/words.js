// The console's own words, in the chosen language.

import en from "./words/en.js";
import zh from "./words/zh.js";

let words = en;

export function language() {
  return words === zh ? "zh" : "en";
}

export function setLanguage(tag) {
  words = tag.startsWith("zh") ? zh : en;
  document.documentElement.lang = words === zh ? "zh-CN" : "en";
}

export function t(key, values = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** The name of one of the API's values, such as a status. One that has none yet is shown as it is. */
export function named(kind, value) {
  return Object.hasOwn(words[kind], value) ? words[kind][value] : String(value).replaceAll("_", " ");
}
