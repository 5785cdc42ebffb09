// Times, shares and amounts, as people write them.

import { language, t } from "./words.js";

export const NONE = "–";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

export function duration(ms) {
  if (ms == null) return NONE;
  if (ms < 1000) return t("ms", { n: Math.round(ms) });
  if (ms < 60000) return t("seconds", { n: (ms / 1000).toFixed(1) });
  const seconds = Math.round(ms / 1000);
  return t("minutes", { m: Math.floor(seconds / 60), s: seconds % 60 });
}

export function taskDuration(task) {
  return task.started_at && task.ended_at ? duration(new Date(task.ended_at) - new Date(task.started_at)) : "";
}

export function countdown(ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function ago(moment) {
  const seconds = (Date.now() - new Date(moment)) / 1000;
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? [];
  return unit ? new Intl.RelativeTimeFormat(language()).format(-Math.floor(seconds / length), unit) : t("just_now");
}

export function dateTime(moment) {
  return new Date(moment).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
}

export function percent(share) {
  return share == null ? NONE : `${Math.round(share * 1000) / 10}%`;
}

/** The amount stays the string that the API gave, so that no digit is rounded. */
export function money(amount, currency = "") {
  if (amount == null) return NONE;
  return /^[A-Z]{3}$/.test(currency) ? `${amount} ${currency}` : `${currency}${amount}`;
}
