// Asking for a token.

import { h } from "../dom.js";
import { preferenceButtons } from "../preferences.js";
import { forgetToken, keepToken } from "../session.js";
import { brand } from "../shell.js";
import { checkbox, field } from "../widgets.js";
import { t } from "../words.js";

export function signInPage(complaint, restart) {
  function onsubmit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    forgetToken();
    keepToken(form.get("token").trim(), form.has("remember"));
    restart();
  }
  return h(
    "main.sign-in",
    h(
      "form.card",
      { onsubmit },
      brand(),
      h("div", h("h1", t("sign_in")), h("p.muted", t("sign_in_hint"))),
      field(
        t("token"),
        h("input", { name: "token", type: "password", required: true, autocomplete: "current-password" }),
      ),
      complaint && h("p.complaint", { role: "alert" }, complaint),
      checkbox(t("remember"), { name: "remember" }),
      h("button.button.primary", t("sign_in")),
    ),
    h("div.actions", preferenceButtons(restart)),
  );
}
