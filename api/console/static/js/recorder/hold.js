// Holding a phone through a lease, and keeping its elements current. Requests go one at a time, in order.

import { request, route, send } from "../api.js";
import { poll } from "../polling.js";
import { t } from "../words.js";

const TICK_MS = 300;
const KEEP_MS = 60000; // a lease that hears nothing for five minutes frees its phone
const REREAD_MS = 1500;
const ENDED = ["succeeded", "failed", "cancelled"];

/** `show` gets each inspection, or null while no phone is held. `isOutdated` says whether to read the screen anew. */
export function createHold(signal, device, account, show, isOutdated) {
  let lease = null;
  let latest = null;
  let readAt = 0;
  let line = Promise.resolve();

  function inTurn(work) {
    const done = line.then(work);
    line = done.catch(() => {});
    return done;
  }

  async function inspect(afresh) {
    const asked = lease;
    const answer = await send("POST", `${route("leases", asked, "inspect")}?afresh=${afresh}&wait=3`);
    if (asked !== lease) return;
    [latest, readAt] = [answer, Date.now()];
    if (ENDED.includes(answer.status)) lease = null;
    show(answer);
  }

  async function take() {
    if (lease || signal.aborted) return;
    latest = null;
    try {
      lease = (await send("POST", `${route("leases")}?wait=0`, { goal: t("recorder_goal"), device, account })).id;
    } catch (error) {
      show({ status: "failed", failure: { reason: error.message } });
    }
    if (signal.aborted) await release();
  }

  async function release() {
    if (!lease) return;
    const path = route("tasks", lease, "cancel");
    lease = latest = null;
    show(null);
    // If this is lost, the lease lapses by itself.
    await request(path, { method: "POST", keepalive: true }).catch(() => {});
  }

  function keepCurrent() {
    const age = Date.now() - readAt;
    if (!lease) return null;
    if (!latest?.screen) return inspect(false);
    return (age > KEEP_MS || (age > REREAD_MS && isOutdated())) && inspect(true);
  }

  /** `kind` is "record" or "check". `keep` gets the steps before the screen is read again. */
  async function work(kind, body, keep) {
    try {
      keep((await send("POST", route("leases", lease, kind), body)).items);
    } finally {
      if (lease) await inspect(false);
    }
  }

  poll(signal, TICK_MS, () => inTurn(keepCurrent));
  addEventListener("pagehide", release, { signal });
  signal.addEventListener("abort", release);
  return { take: () => inTurn(take), release: () => inTurn(release), work: (...given) => inTurn(() => work(...given)) };
}
