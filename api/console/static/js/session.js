// The token, and what its role may do.

const KEY = "fairy.token";

export const session = { caller: null, rights: [] };

export function token() {
  return sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY);
}

/** For this tab, or with `remember` for this browser. */
export function keepToken(value, remember) {
  (remember ? localStorage : sessionStorage).setItem(KEY, value);
}

export function forgetToken() {
  sessionStorage.removeItem(KEY);
  localStorage.removeItem(KEY);
  Object.assign(session, { caller: null, rights: [] });
}

/** Takes a token out of `/#token=...`, before anything can copy or bookmark the address. */
export function takeTokenFromAddress() {
  const given = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (given === null) return;
  history.replaceState(null, "", "/");
  keepToken(given, false);
  session.caller = null;
}

export function may(right) {
  return session.rights.includes(right);
}
