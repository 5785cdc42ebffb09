// What waits for a person.

import { get, route } from "./api.js";

const MOST = 100;

export async function getInbox() {
  const [approvals, calls] = await Promise.all([
    get(route("approvals"), { status: "pending", limit: MOST }),
    get(route("tasks"), { status: "needs_human", limit: MOST }),
  ]);
  return { approvals: approvals.items, calls: calls.items };
}
