// Signing in, and choosing the page that the address names.

import { get, route } from "./api.js";
import { fill } from "./dom.js";
import { approvalsPage } from "./pages/approvals.js";
import { metricsPage } from "./pages/metrics.js";
import { phonesPage } from "./pages/phones.js";
import { recorderPage } from "./pages/recorder.js";
import { signInPage } from "./pages/sign-in.js";
import { taskPage } from "./pages/task.js";
import { tasksPage } from "./pages/tasks.js";
import { templatePage } from "./pages/template.js";
import { templatesPage } from "./pages/templates.js";
import { applyPreferences } from "./preferences.js";
import { setWordings } from "./reasons.js";
import { forgetToken, session, takeTokenFromAddress, token } from "./session.js";
import { createShell } from "./shell.js";
import { named, t } from "./words.js";

// A page takes `{id, query, signal}`, and returns its elements. The signal aborts when the person leaves it.
const LISTS = new Map([
  ["tasks", tasksPage],
  ["approvals", approvalsPage],
  ["phones", phonesPage],
  ["templates", templatesPage],
  ["metrics", metricsPage],
]);
const ITEMS = new Map([
  ["tasks", taskPage],
  ["phones", recorderPage],
  ["templates", templatePage],
]);

let shell = null;
let visit = new AbortController();

async function show() {
  takeTokenFromAddress();
  visit.abort();
  const { signal } = (visit = new AbortController());
  if (!session.caller) {
    const complaint = await identify();
    if (signal.aborted) return;
    closeShell();
    if (!session.caller) return fill(document.body, signInPage(complaint, restart)).querySelector("input").focus();
  }
  shell ??= createShell([...LISTS.keys()], restart);
  const [path, search] = location.hash.slice(2).split("?");
  const [first, id] = path.split("/");
  const section = LISTS.has(first) ? first : "tasks";
  const page = (id && ITEMS.get(section)) || LISTS.get(section);
  document.title = `${named("section", section)} · Fairy`;
  shell.show(section, page({ id, query: new URLSearchParams(search), signal }));
}

/** Learns whose the token is. Returns why that failed, if it did. */
async function identify() {
  if (!token()) return "";
  try {
    if (!/^[ -~]+$/.test(token())) throw Object.assign(new Error(), { status: 401 });
    setWordings(await get("/console/reasons.json"));
    const [caller, rights] = await Promise.all([get(route("me")), get("/console/rights.json")]);
    Object.assign(session, { caller, rights: rights[caller.role] });
    return "";
  } catch (error) {
    if (error.status !== 401) return error.message;
    forgetToken();
    return t("wrong_token");
  }
}

function closeShell() {
  shell?.close();
  shell = null;
}

function restart() {
  closeShell();
  return show();
}

applyPreferences();
addEventListener("hashchange", show);
addEventListener("unauthenticated", () => {
  if (!session.caller) return;
  session.caller = null;
  restart();
});
show();
