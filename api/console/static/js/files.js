// A task's files. They need the token, so the browser cannot fetch them by a plain address.

import { request } from "./api.js";
import { h } from "./dom.js";

const KEPT = 120;
const recent = new Map();

function cached(path, read) {
  const loading = recent.get(path) ?? request(path).then(read);
  recent.delete(path);
  recent.set(path, loading);
  loading.catch(() => recent.delete(path));
  if (recent.size > KEPT) {
    const [[oldest, dropped]] = recent;
    recent.delete(oldest);
    dropped.then(
      (value) => typeof value === "string" && URL.revokeObjectURL(value),
      () => {},
    );
  }
  return loading;
}

export const files = {
  picture: (path) => cached(path, async (response) => URL.createObjectURL(await response.blob())),
  json: (path) => cached(path, (response) => response.json()),
};

export async function download(path, name) {
  save(await (await request(path)).blob(), name);
}

export function save(blob, name) {
  const address = URL.createObjectURL(blob);
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}
