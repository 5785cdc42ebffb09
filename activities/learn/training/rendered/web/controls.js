// Works out from the DOM alone which elements of someone else's page are controls, and marks them for labels.js.

const FIELDS =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=button], [type=submit], [type=reset], [type=file], [type=color])";
const ACTING = "a, button, select, summary, input, [role=button], [role=tab], [role=menuitem], [onclick], [ng-click]";
const PANEL = /(^| |-|_)(modal-content|modal|dialog|action-?sheet|dropdown-menu|popover|popup|drawer|offcanvas)( |$)/;
const ROW = /(^| )(\S*list(-group)?[-_]+item|item|item-content|(\w+-)?cell|(\w+-)?card|(info|small)-box|ui-li-static)( |$)/;
const TAB = /(^| |-|_)(tabs?|tabbar|navbar__item|pills|segment(ed)?|buttons-row|ui-navbar)( |-|_|$)/;
const LOGOS = "[class*=brand]:not(.btn), [class*=logo], [class*=navbar-brand] > *, [class*=-logo] > *, :has(img[src*=logo])";
const CHOSEN = /active|selected|(^| )checked|current|[-_]on( |$)/;

const rectOf = (element) => element.getBoundingClientRect();
const classesOf = (element) => element?.getAttribute("class") ?? "";
const isShown = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
const isClear = (colour) => /^rgba.*, 0\)$/.test(colour);

// `parts` gives the kind for selectors whose controls cannot be told from the DOM; `none` is for what only looks like one.
function markControls(parts) {
  document.querySelectorAll(".stand-in").forEach((element) => element.remove());
  document.querySelectorAll("[data-kind]").forEach((element) => delete element.dataset.kind);
  const inView = [...document.body.querySelectorAll(":not(svg *)")].filter((element) => {
    const { top, bottom, left, right, width, height } = rectOf(element);
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth && Math.min(width, height) > 1 && isShown(element);
  });
  const marked = (kind, test) => inView.filter((element) => !element.dataset.kind && test(element)).map((element) => mark(element, kind));
  inView.filter(isGlyph).forEach((element) => element.parentElement.closest(".glyph") || element.classList.add("glyph"));
  for (const [selector, kind] of Object.entries(parts)) marked(kind, (element) => element.matches(selector));
  marked("none", (element) => element.matches("a") && element.matches(LOGOS));
  document.querySelectorAll("[type=checkbox], [type=radio]").forEach(markToggle);
  marked("slider", (element) => element.matches("[type=range], .noUi-target"));
  inView.filter((element) => element.matches(FIELDS) && isFree(element)).forEach((field) => mark(boxOfField(field), "input"));
  marked("dialog", isPanel);
  for (const element of inView) if (acts(element) && isFree(element)) mark(element, kindOf(element));
  for (const element of inView.toReversed()) if (isRow(element)) mark(element, "list_item");
  for (const link of document.querySelectorAll("[data-kind=list_item] a[data-kind=button]")) if (isTitle(link)) mark(link, "none");
  thumbnails(inView).forEach((picture) => mark(picture, "list_item"));
  document.querySelectorAll("[data-kind=none]").forEach((element) => delete element.dataset.kind);
}

function mark(element, kind, checked = isChosen(element)) {
  Object.assign(element.dataset, { kind, checked });
}

function isChosen(element) {
  const named = [element, element.parentElement].some((each) => CHOSEN.test(classesOf(each)));
  return named || element.matches("[aria-selected=true], [aria-checked=true], :checked, :checked ~ *, :has(:checked)");
}

// Only rows and panels hold other controls.
const isFree = (element) => !element.dataset.kind && !element.closest("[data-kind]:not([data-kind=list_item], [data-kind=dialog])");

function isPainted(style) {
  const bordered = ["Top", "Bottom"].some((side) => parseFloat(style[`border${side}Width`]) && !isClear(style[`border${side}Color`]));
  return bordered || !isClear(style.backgroundColor) || style.backgroundImage !== "none" || style.boxShadow !== "none";
}

function isGlyph(element) {
  const { width, height } = rectOf(element);
  if (Math.min(width, height) < 6 || Math.max(width, height) > 64 || width > 2.2 * height) return false;
  const style = getComputedStyle(element);
  if (element.matches("svg") || /material.(icons|symbols)/i.test(style.fontFamily)) return true;
  if (element.matches("img")) return width <= 32 && style.borderRadius === "0px";
  if (element.matches("input") || element.children.length || element.textContent.trim()) return false;
  const lettered = /^"[^ ]+"/.test(getComputedStyle(element, "::before").content);
  return lettered || style.maskImage !== "none" || (/icon/.test(classesOf(element)) && style.backgroundImage !== "none");
}

// The box round the words that can be seen, without icons' ligatures, counters and text for screen readers.
function wordsOf(element) {
  if (element.matches("input, select")) return element.type === "color" ? null : rectOf(element);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const [range, frame, rects] = [new Range(), rectOf(element), []];
  while (walker.nextNode()) {
    const { data, parentElement: parent } = walker.currentNode;
    if (!/[\p{L}\p{N}]/u.test(data) || parent.closest(".glyph, [class*=badge]:not(a)") || !isShown(parent)) continue;
    range.selectNode(walker.currentNode);
    const rect = rectOf(range);
    if (rect.width && rectOf(parent).width > 2 && rect.right > frame.left && rect.left < frame.right) rects.push(rect);
  }
  if (!rects.length) return null;
  const edge = (most, side) => most(...rects.map((rect) => rect[side]));
  return { left: edge(Math.min, "left"), top: edge(Math.min, "top"), right: edge(Math.max, "right"), bottom: edge(Math.max, "bottom") };
}

function markToggle(input) {
  if (!input.parentElement.checkVisibility() || !isFree(input) || input.parentElement.querySelector(":scope > [data-kind=switch]")) return;
  const sign = isShown(input) && rectOf(input).width > 9 && rectOf(input).left >= 0 && isOnTop(input) ? input : drawnSign(input);
  const caption = [...input.labels].find(wordsOf);
  if (!sign) return caption && mark(caption, rectOf(caption).width > 200 ? "list_item" : "tab", input.checked);
  mark(sign, rectOf(sign).width > 1.4 * rectOf(sign).height ? "switch" : "checkbox", input.checked);
  let pair = caption;
  while (pair && !(pair.contains(sign) && rectOf(pair).left <= rectOf(sign).left + 2)) pair = pair.parentElement;
  if (pair && pair !== sign && rectOf(pair).height < 130 && !pair.querySelector("[data-kind=list_item]")) mark(pair, "list_item");
}

function isOnTop(element) {
  const { x, y, width, height } = rectOf(element);
  return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}

// What is drawn in place of a hidden checkbox: the largest wordless shape beside it, often a pseudo-element.
function drawnSign(input) {
  const holders = [...input.labels, input.nextElementSibling].filter(Boolean);
  const near = [...new Set(holders.flatMap((holder) => [holder, ...holder.querySelectorAll(":not(svg *, .stand-in)")]))].filter(isShown);
  const shapes = near.filter((each) => !wordsOf(each) && (each.matches(".glyph") || isPainted(getComputedStyle(each))));
  const standIns = near.flatMap((each) => ["::before", "::after"].flatMap((pseudo) => standIn(each, pseudo)));
  const fits = ({ width, height }) => height >= 10 && height <= 44 && width >= 0.8 * height && width <= 72;
  const area = (each) => rectOf(each).width * rectOf(each).height;
  const [sign] = [...shapes, ...standIns].filter((each) => fits(rectOf(each))).sort((a, b) => area(b) - area(a));
  standIns.forEach((each) => each === sign || each.remove());
  return sign;
}

// A pseudo-element has no box to ask for, so an unseen element is laid in the same place.
function standIn(element, pseudo) {
  const style = getComputedStyle(element, pseudo);
  if (style.content === "none" || style.position !== "absolute" || style.opacity === "0" || !isPainted(style)) return [];
  const copy = Object.assign(document.createElement("stand-in"), { className: "stand-in" });
  for (const name of ["position", "left", "top", "width", "height", "margin", "transform", "boxSizing"]) copy.style[name] = style[name];
  Object.assign(copy.style, { borderWidth: style.borderWidth, borderStyle: "solid", borderColor: "transparent", zIndex: 1 });
  return [element.appendChild(copy)];
}

// The outline that the user sees often belongs to a wrapper, which also holds the field's icons.
function boxOfField(field) {
  if (parseFloat(getComputedStyle(field).borderBottomWidth)) return field;
  for (let box = field.parentElement; rectOf(box).height < rectOf(field).height + 26; box = box.parentElement) {
    if (box === document.body || wordsOf(box) || box.querySelectorAll(FIELDS).length > 1) break;
    if (isPainted(getComputedStyle(box))) return box;
  }
  return field;
}

function isPanel(element) {
  const { width, height } = rectOf(element);
  if (!PANEL.test(classesOf(element)) || isClear(getComputedStyle(element).backgroundColor)) return false;
  const floats = [element, element.parentElement, element.parentElement.parentElement].some((each) =>
    /fixed|absolute/.test(getComputedStyle(each).position),
  );
  return floats && width * height < 0.92 * innerWidth * innerHeight && !element.parentElement.closest("[data-kind=dialog]");
}

function acts(element) {
  const points = (each) => getComputedStyle(each).cursor === "pointer";
  if (rectOf(element).height > 0.7 * innerHeight || element.matches("label[for], :has([data-kind=input], [data-kind=slider])")) return false;
  if (element.matches(ACTING)) return Boolean(wordsOf(element) || element.children.length || element.textContent.trim() || rectOf(element).height > 14);
  const holdsControl = element.querySelector(`${ACTING}, [data-kind]`);
  return points(element) && !points(element.parentElement) && !holdsControl && !element.closest("label, [data-kind=list_item]");
}

function kindOf(element) {
  // A link that wraps, or one round a picture, has no box of its own to speak of.
  if (getComputedStyle(element).display === "inline" && (element.getClientRects().length > 1 || element.querySelector("img, div"))) {
    element.style.display = element.querySelector("div") ? "block" : "inline-block";
  }
  const [frame, words] = [rectOf(element), wordsOf(element)];
  const row = element.parentElement.closest("[data-kind=list_item]") ? "button" : "list_item";
  if (isTab(element)) return "tab";
  if (!words && element.closest("[class*=carousel-control], [class*=indicators], [class*=bullet]")) return "none";
  if (element.matches("select, input")) return words ? "button" : "icon";
  if (!words) return Math.max(frame.width, frame.height) <= 84 ? "icon" : element.matches(":has(.glyph)") ? "button" : row;
  const picture = element.querySelector("img, .glyph");
  const isTile = picture && rectOf(picture).height && rectOf(picture).bottom <= words.top + 3;
  if (!isTile && element.matches("button, .btn") && frame.width < 200) return "button";
  if (isTile || frame.height > 76) return row;
  const centred = Math.abs(words.left - frame.left - (frame.right - words.right)) < 48;
  const inPanel = element.closest("[data-kind=dialog]") && frame.width > 130;
  if (centred) return ROW.test(classesOf(element)) && frame.width > 200 ? row : "button";
  return (frame.width > 200 || inPanel) && frame.height >= 28 ? row : "button";
}

// One of several alike side by side, in a bar whose names say so.
function isTab(element) {
  const cell = element.parentElement.children.length === 1 ? element.parentElement : element;
  const bar = cell.parentElement;
  const beside = [...bar.children].some((each) => each !== cell && rectOf(each).width && Math.abs(rectOf(each).top - rectOf(cell).top) < 6);
  const named = [element, bar, bar.parentElement].some((each) => TAB.test(classesOf(each)) && !/pane|content|^tab( |$)/.test(classesOf(each)));
  return beside && (named || element.matches("[role=tab]"));
}

// A bare link that takes a line of its row is the row's title.
function isTitle(link) {
  const style = getComputedStyle(link);
  return !isPainted(style) && !link.matches("[class*=btn], [class*=button]") && (style.display === "block" || Boolean(link.closest("h3, h4, h5")));
}

// Three or more pictures of one width make a gallery.
function thumbnails(elements) {
  const isPicture = (each) => each.matches("img") || getComputedStyle(each).backgroundImage.startsWith("url");
  const free = elements.filter((each) => !each.closest("[data-kind]") && !each.children.length && rectOf(each).height > 70 && isPicture(each));
  return free.filter((one) => free.filter((other) => Math.abs(rectOf(one).width - rectOf(other).width) < 2).length >= 3);
}

function isRow(element) {
  const { width, height } = rectOf(element);
  if (element.closest("[data-kind]:not([data-kind=dialog])") || !ROW.test(classesOf(element))) return false;
  if (/divider|header/.test(classesOf(element)) || element.querySelector("pre")) return false;
  const holdsMore = element.querySelector(`[data-kind=list_item], [data-kind=tab], [data-kind=slider], ${FIELDS}, select, table, canvas`);
  const isToolbar = element.querySelectorAll(ACTING).length > 3;
  return width > 120 && height >= 32 && height < 460 && !holdsMore && !isToolbar && Boolean(wordsOf(element));
}
