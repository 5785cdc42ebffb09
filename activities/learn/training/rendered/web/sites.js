// Varies the view of a page that someone else laid out, and labels it. `site` is its entry in sites.yaml.

const OPENERS = ["modal", "dropdown", "offcanvas", "tab", "collapse"].map((name) => `[data-toggle=${name}], [data-bs-toggle=${name}]`).join();
const OPENING_MS = 500;
const STYLE = `
  *, ::before, ::after { caret-color: transparent !important; scroll-behavior: auto !important; }
  body > :is(.preloader, .page-loader, .loader, .pace, #preloader) { display: none !important; }
  .inverted img[src*=".jp"] { filter: invert(1) hue-rotate(180deg); }`;

const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
let ownFontSize;

async function show(seed) {
  reseed(seed);
  if (!ownFontSize) await prepare();
  restyle();
  fillIn();
  await settled();
  scrollAnywhere();
  if (chance(0.22)) await openSomething();
  await pause(40); // for the page's own handlers of scrolling and resizing
  await settled();
  markControls(site.parts ?? {});
  return { labels: await readLabels(), typing: false };
}

async function prepare() {
  ownFontSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
  document.head.insertAdjacentHTML("beforeend", `<style>${STYLE}</style>`);
  navigation.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());
  await pause(OPENING_MS / 2);
  await addFallbackFonts();
  for (const image of document.images) {
    image.loading = "eager"; // or `settled` would wait for ever
    if (image.complete && !image.naturalWidth) image.src = blankPicture();
  }
}

// Web fonts do not load, and the machine may have no Chinese one. mirrors.yaml answers the URL.
// It goes first, or Chromium would reuse the words that it has already shaped without it.
async function addFallbackFonts() {
  const isChinese = /\p{Script=Han}/u.test(document.body.textContent);
  if (isChinese) document.fonts.add(await new FontFace("Han", "url(file:///chinese.woff2)").load());
  const elements = [...document.querySelectorAll("body, body :not(svg *)")];
  const families = new Map(elements.map((element) => [element, getComputedStyle(element).fontFamily]));
  for (const [element, family] of families) {
    if (family !== families.get(element.parentElement)) element.style.fontFamily = `Han, ${family}, sans-serif`;
  }
}

// In place of one from the network.
function blankPicture() {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" style="background:hsl(${whole(0, 359)} 30% 65%)"/>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

function restyle() {
  const root = document.documentElement;
  const dark = chance(0.2);
  const hasSwitch = site.dark !== undefined;
  if (hasSwitch) root.setAttribute(site.dark, dark ? "dark" : "light");
  root.classList.toggle("inverted", dark && !hasSwitch);
  const hue = maybe(0.5, () => `hue-rotate(${whole(0, 359)}deg)`);
  root.style.filter = dark && !hasSwitch ? "invert(0.93) hue-rotate(180deg)" : hue;
  if (isClear(getComputedStyle(root).backgroundColor)) {
    const ground = getComputedStyle(document.body).backgroundColor;
    if (!hasSwitch) root.style.backgroundColor = isClear(ground) ? "white" : ground; // a filter leaves a clear ground as it is
  }
  root.style.fontSize = `${ownFontSize * pick(1, 1, between(0.9, 1.2))}px`;
}

function fillIn() {
  for (const toggle of document.querySelectorAll("[type=checkbox]")) if (chance(0.4)) toggle.click();
}

function scrollAnywhere() {
  const scrolls = (element) =>
    element.scrollHeight > element.clientHeight + 40 &&
    element.clientHeight > innerHeight / 2 &&
    /auto|scroll/.test(getComputedStyle(element).overflowY);
  for (const scroller of [document.scrollingElement ?? document.body, ...[...document.querySelectorAll("body, body *")].filter(scrolls)]) {
    scroller.scrollTop = chance(0.2) ? 0 : between(0, scroller.scrollHeight - scroller.clientHeight);
  }
}

async function openSomething() {
  const openers = [...document.querySelectorAll(site.opens ?? OPENERS)].filter((element) => isShown(element) && isOnTop(element));
  if (!openers.length) return;
  oneOf(openers).click();
  await pause(OPENING_MS);
}
