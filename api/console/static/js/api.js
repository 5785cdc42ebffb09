// Requests to Fairy's REST API.

import { said } from "./reasons.js";
import { token } from "./session.js";
import { t } from "./words.js";

export class ApiError extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export function route(...parts) {
  return `/api/${parts.map(encodeURIComponent).join("/")}`;
}

export async function request(path, options = {}) {
  const headers = { Authorization: `Bearer ${token()}`, ...options.headers };
  const response = await fetch(path, { ...options, headers }).catch(() => {
    throw new ApiError(0, t("unreachable"));
  });
  if (response.ok || response.status === 304) return response;
  if (response.status === 401) dispatchEvent(new Event("unauthenticated"));
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(response.status, said(problem, "detail") ?? `HTTP ${response.status}`);
}

export async function get(path, query = {}) {
  const given = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
  return (await request(`${path}?${given}`)).json();
}

/** The first `count` items of a list, or all, with `next` set if there are more. */
export async function getItems(path, query = {}, count = Infinity) {
  const items = [];
  let next = query.cursor;
  do {
    const page = await get(path, { ...query, cursor: next, limit: Math.min(500, count - items.length) });
    items.push(...page.items);
    next = page.next;
  } while (next && items.length < count);
  return { items, next };
}

export async function send(method, path, body, headers = {}) {
  const options = { method, headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
  return (await request(path, options)).json();
}
