// Building elements. A string always becomes a text node, so text from phones, users and models stays text.

const SVG = "http://www.w3.org/2000/svg";

/** `h("a.button.primary", {href, onclick}, "Text", child)`. The properties may be left out. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElement(tag), classes, rest);
}

export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return dress(document.createElementNS(SVG, tag), classes, rest);
}

/** Replaces an element's children. Lists are flattened, and null, undefined, false and "" left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const drawnFrom = new WeakMap();

/** Draws again only if `data` has changed, so that polling takes away no focus, selection or half-typed text. */
export function redraw(element, data, draw) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const hadFocus = element.contains(document.activeElement) && document.activeElement !== element;
  fill(element, draw());
  if (hadFocus && !element.contains(document.activeElement)) {
    element.tabIndex = -1;
    element.focus({ preventScroll: true });
  }
}

/** Keeps one child of `list` for each item, by its id, and redraws only those whose item has changed. */
export function redrawEach(list, items, makeChild, draw) {
  const known = new Map([...list.children].map((child) => [child.dataset.id, child]));
  const ids = new Set(items.map((item) => String(item.id)));
  for (const [id, child] of known) if (!ids.has(id)) child.remove();
  items.forEach((item, place) => {
    const child = known.get(String(item.id)) ?? makeChild(item);
    child.dataset.id = item.id;
    if (list.children[place] !== child) list.insertBefore(child, list.children[place] ?? null);
    redraw(child, item, () => draw(item));
  });
}

function dress(element, classes, rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  if (classes.length) element.classList.add(...classes);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, rest);
}
