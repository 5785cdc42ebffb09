// Fills a random layout with the widgets of the page's `kit`, which has:
//   widgets()     its library's versions of those in widgets.js; called for each screen, so it may choose a style
//   mount(html)   optional: applies the theme to the library, and shows the HTML in #app
//   parts         optional: for controls that the library makes itself, the kind for each selector

const STYLE = `
  html, body { margin: 0 !important; height: 100%; overflow: hidden; }
  *, ::before, ::after { box-sizing: border-box; transition: none !important; caret-color: transparent; }
  #app, .stage { position: absolute; inset: 0; }
  .stage { font: var(--size)/1.35 var(--font); color: var(--text); background: var(--background); overflow: hidden; }
  .stage > *, .scrolls > * { flex-shrink: 0; }
  .across { display: flex; align-items: center; }
  .down { display: flex; flex-direction: column; }
  .centre { display: inline-flex; align-items: center; justify-content: center; }
  .grow { flex: 1; min-width: 0; }
  .line { white-space: nowrap; overflow: hidden; text-overflow: ellipsis; }
  .muted { color: var(--muted); }
  .small { font-size: 0.84em; }
  .scrolls { overflow: hidden; min-height: 0; }
  .picture { position: relative; overflow: hidden; }
  .cover { position: absolute; inset: 0; width: 100%; height: 100%; max-width: none; object-fit: cover; }
  .scrim { position: absolute; inset: 0; z-index: 9000; background: var(--scrim); }`;
const OWN_SHARE = 0.15; // an app that uses a library still draws some widgets itself

const layouts = [];
let ui = {};
let wantsKeyboard = false;
let shownCount = 0;

// `make` returns a `page`. `weight` is how common such a page is.
const layout = (name, weight, make) => layouts.push({ name, weight, make });

// `body` scrolls between `top` and `bottom`. `over` lies on them all, and places itself. `typing` brings up a keyboard.
function page({ top = "", body, bottom = "", over = "", style = "", typing = false }) {
  wantsKeyboard = typing;
  return `<div class="stage down" style="${style}">${top}<div class="scrolls grow down" style="position:relative;flex-shrink:1;isolation:isolate">${body}</div>${bottom}${over}</div>`;
}

async function show(seed, only) {
  if (!shownCount) {
    document.head.insertAdjacentHTML("beforeend", `<style>${STYLE}</style>`);
    await loadFonts();
  }
  reseed(seed);
  theme = { ...randomTheme(), scrim: `rgb(0 0 0 / ${between(0.3, 0.75)})` };
  applyTheme();
  const own = ownWidgets();
  const theirs = Object.entries(kit.widgets(own)).filter(([name]) => ["row", "list"].includes(name) || !chance(OWN_SHARE));
  ui = { ...own, ...Object.fromEntries(theirs) };
  const start = only?.split(",")[shownCount % only.split(",").length] ?? "";
  shownCount += 1;
  const html = weighted(layouts.filter(({ name }) => name.startsWith(start))).make();
  await (kit.mount ?? ((html) => (document.getElementById("app").innerHTML = html)))(html);
  await settled();
  const body = document.querySelector(".stage > .scrolls");
  if (chance(0.25)) body.scrollTop = between(0, 500);
  for (const [selector, name] of Object.entries(kit.parts ?? {})) {
    document.querySelectorAll(selector).forEach((element) => (element.dataset.kind ??= name));
  }
  return { labels: await readLabels(), typing: wantsKeyboard };
}
