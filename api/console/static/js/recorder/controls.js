// What a person does to the phone besides touching it: keys, scrolling, typing and opening an app.

import { h, redraw } from "../dom.js";
import { icon } from "../icons.js";
import { keys } from "../task/take-over.js";
import { t } from "../words.js";

export function createControls(act) {
  const apps = h("datalist", { id: "apps" });
  const text = entry("type_here", "type", (typed) => act({ tool: "input_text", text: typed }));
  const app = entry("app_to_open", "open_app", (name) => act({ tool: "open_app", app: name.trim(), restart: true }));
  app.firstChild.setAttribute("list", apps.id);
  const secrets = h("div.actions.secrets");
  const button = (iconName, label, action) => h("button.button", { onclick: () => act(action) }, icon(iconName), label);
  const scroll = (direction) => button(direction, t(`scroll_${direction}`), { tool: "scroll", direction });
  const typeSecret = (name) => button("key", name, { tool: "input_text", text: `{secret:${name}}` });
  const scrolling = h("div.keys", scroll("up"), scroll("down"));
  const element = h("fieldset.card.inputs", app, text, keys(act), scrolling, secrets, apps);

  return {
    element,
    offerApps: (packages) => redraw(apps, packages, () => packages.map((value) => h("option", { value }))),
    setInspection(inspection) {
      if (!inspection?.screen) return;
      const { screen, secrets: names } = inspection;
      const isPassword = screen.elements.some(({ state }) => state.includes("focused") && state.includes("password"));
      text.firstChild.type = isPassword ? "password" : "text";
      redraw(secrets, names, () => names.length > 0 && [h("span.muted", t("type_secret")), names.map(typeSecret)]);
    },
  };
}

function entry(label, verb, use) {
  const plain = { required: true, autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
  const input = h("input", { ...plain, placeholder: t(label), "aria-label": t(label) });
  function onsubmit(event) {
    event.preventDefault();
    use(input.value);
    input.value = "";
  }
  return h("form.inline", { onsubmit }, input, h("button.button", t(verb)));
}
