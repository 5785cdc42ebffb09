// Lets a kit put the components of a Vue or React library into a layout's HTML.
// The browser parses the HTML, as it does for every other kit, so a slot may hold anything.

// Libraries name fonts of their own for these, and those have no Chinese.
document.head.insertAdjacentHTML("beforeend", "<style>#app :is(button, input, textarea) { font-family: var(--font); }</style>");

// `slots` is HTML, or HTML for each slot's name. The prop `kind` labels the component's root.
function component(name, { kind: labelled, ...props } = {}, slots = {}) {
  const filled = Object.entries(typeof slots === "object" ? slots : { default: slots }).filter(([, html]) => html);
  const inside = filled.map(([slot, html]) => `<x-slot name="${slot}">${html}</x-slot>`).join("");
  return `<x-component name="${name}" props="${encodeURIComponent(JSON.stringify(props))}" ${labelled ? kind(labelled) : ""}>${inside}</x-component>`;
}

const parsedHtml = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;
const textOnly = (html) => parsedHtml(html ?? "").textContent;
const fullWidth = (html, style = "") => `<div style="width:100%;min-width:0;${style}">${html}</div>`;
const slotted = (html, style = "") => html && `<span class="centre" style="flex:none;${style}">${html}</span>`;
const captionOver = (text) => (text ? `<div style="font-size:0.85em;margin-bottom:6px">${text}</div>` : "");
const buttonFit = (wide) => (wide ? "width:100%;min-width:0;flex:0 1 auto;" : "flex:none;");
const withIcon = (icon, text) => (icon ? `<span class="centre" style="gap:6px;vertical-align:middle">${icon}${text ?? ""}</span>` : text);
const eachItem = (items, make) => items.map(make).join("");
const onScrim = (html, place = "center") => `<div class="scrim down" style="justify-content:${place};align-items:center">${html}</div>`;
const SHEET_FIT = "width:100%;max-height:85%;overflow:hidden;padding:10px 0;";

// A bar with a centred title has no room for much else.
const crowdedBar = ({ title = "", lead = "", actions = "" }) =>
  title.includes("<") || parsedHtml(actions).children.length > 2 || Math.max(textOnly(lead).length, textOnly(actions).length) > 8;

// Many apps keep their library's colour.
function sometimesAccent(colour) {
  if (chance(0.3)) theme.accent = colour;
  applyTheme();
}

// `native` makes a framework's node for an element, which has no `children` if no component is inside it.
function nodesOf(parent, framework) {
  return [...parent.childNodes].flatMap((node) => {
    if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeType === Node.TEXT_NODE ? [node.data] : [];
    if (node.localName !== "x-component") return [framework.native(node, node.querySelector("x-component") && nodesOf(node, framework))];
    const props = JSON.parse(decodeURIComponent(node.getAttribute("props")));
    if (node.dataset.kind) props["data-kind"] = node.dataset.kind;
    const slots = [...node.children].map((slot) => [slot.getAttribute("name"), () => nodesOf(slot, framework)]);
    return [framework.component(node.getAttribute("name"), props, slots)];
  });
}

// Components measure themselves after a frame. Then `kit.checked` selects what is on, and `kit.glyphs` the library's own decorations.
async function finishMounting() {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  document.querySelectorAll(kit.checked).forEach((element) => (element.dataset.checked = true));
  if (kit.glyphs) document.querySelectorAll(kit.glyphs).forEach((element) => element.classList.add("glyph"));
}

// Each of these returns a function that shows HTML in #app.
function vueMounter(...plugins) {
  const screen = Vue.shallowRef(parsedHtml(""));
  let shown = 0;
  const framework = {
    native(element, children) {
      const attributes = Object.fromEntries([...element.attributes].map(({ name, value }) => [`^${name}`, value]));
      return children ? Vue.h(element.localName, attributes, children) : Vue.h(element.localName, { ...attributes, innerHTML: element.innerHTML });
    },
    component: (name, props, slots) => Vue.h(app.component(name) ?? Vue.resolveComponent(name), props, Object.fromEntries(slots)),
  };
  const app = Vue.createApp({ render: () => Vue.h("div", { key: shown++ }, nodesOf(screen.value, framework)) });
  plugins.forEach((plugin) => app.use(plugin));
  app.mount("#app");
  return (html) => {
    screen.value = parsedHtml(html);
    return finishMounting();
  };
}

function reactMounter(library) {
  const root = ReactDOM.createRoot(document.getElementById("app"));
  let shown = 0;
  const framework = {
    native(element, children) {
      const copy = (target) => {
        for (const attribute of element.attributes) target.setAttributeNode(attribute.cloneNode());
        if (!children) target.innerHTML = element.innerHTML;
      };
      // React takes no string for `style`, but passes this on, so it applies before components measure themselves.
      const props = { STYLE: element.getAttribute("style"), className: element.getAttribute("class"), ref: (target) => target && copy(target) };
      return React.createElement(element.localName, props, ...(children ?? []));
    },
    component(name, props, slots) {
      const { default: children = [], ...named } = Object.fromEntries(slots.map(([slot, nodes]) => [slot, nodes()]));
      for (const [slot, nodes] of Object.entries(named)) props[slot] = React.createElement(React.Fragment, null, ...nodes);
      return React.createElement(name.split(".").reduce((owner, part) => owner[part], library), props, ...children);
    },
  };
  return (html) => {
    ReactDOM.flushSync(() => root.render(React.createElement("div", { key: shown++ }, ...nodesOf(parsedHtml(html), framework))));
    return finishMounting();
  };
}
