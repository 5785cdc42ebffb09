// The server's reasons in the chosen language. A record's `coded` has their codes and values, by path.

import { language } from "./words.js";

const INNER_QUOTES = { "“": "‘", "”": "’" };

let wordings = {};

/** `byLanguage` is what `/console/reasons.json` gives. */
export function setWordings(byLanguage) {
  wordings = byLanguage;
}

/** The text at `path`, such as "failure.reason". It stays English unless every code in it has a wording. */
export function said(record, path) {
  const english = path.split(".").reduce((part, key) => part?.[key], record);
  const [phrases, wording] = [record.coded?.[path], wordings[language()]];
  return phrases && wording && isKnown(phrases, wording) ? worded(phrases, wording).trim() : english;
}

function isKnown(phrases, wording) {
  const isKnownValue = (value) => typeof value === "string" || isKnown(value, wording);
  return phrases.every(({ code, values }) => Object.hasOwn(wording, code) && Object.values(values).every(isKnownValue));
}

/** A value's own quotes become inner ones, so that it cannot seem to end. */
function worded(phrases, wording) {
  const text = (value) =>
    typeof value === "string" ? value.replace(/[“”]/g, (mark) => INNER_QUOTES[mark]) : worded(value, wording);
  return phrases.map(({ code, values }) => wording[code].replace(/\{(\w+)\}/g, (_, name) => text(values[name]))).join("");
}
