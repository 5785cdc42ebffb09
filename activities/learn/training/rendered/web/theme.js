// The look of one screen. Its colours and sizes are also CSS variables of the same names.

let theme = {};

function hsl(hue, saturation, lightness) {
  const reach = (saturation / 100) * Math.min(lightness / 100, 1 - lightness / 100);
  const channel = (turn) => {
    const place = (turn + hue / 30) % 12;
    const value = lightness / 100 - reach * Math.max(-1, Math.min(place - 3, 9 - place, 1));
    return Math.round(255 * value).toString(16).padStart(2, "0");
  };
  return `#${channel(0)}${channel(8)}${channel(4)}`;
}

const vivid = () => hsl(between(0, 360), between(55, 95), between(38, 58));
const pastel = () => hsl(between(0, 360), between(40, 90), theme.dark ? between(14, 26) : between(84, 95));

function randomTheme() {
  const dark = chance(0.25);
  const hue = pick(between(0, 360), between(195, 235));
  const tint = pick(0, 0, 0, 8, 30, 55);
  const base = dark ? pick(0, 7, 10, 14, 19) : pick(100, 100, 100, 98, 96, 94);
  const faint = chance(0.12); // a page of low contrast
  return {
    dark,
    accent: chance(0.08) ? hsl(0, 0, dark ? 55 : 12) : hsl(hue, between(55, 95), between(dark ? 48 : 32, 56)),
    background: hsl(hue, tint, base),
    surface: hsl(hue, tint, dark ? base + pick(0, 4, 7) : 100),
    fill: hsl(hue, tint, dark ? base + 11 : base - between(3, 8)),
    text: hsl(hue, 6, dark ? (faint ? 66 : 93) : faint ? 42 : between(4, 22)),
    muted: hsl(hue, 5, dark ? (faint ? 42 : 64) : faint ? 70 : between(40, 60)),
    line: hsl(hue, 5, dark ? base + 14 : between(80, 92)),
    radius: `${pick(0, 2, 4, 4, 8, 8, 12, 16, 24)}px`,
    margin: `${pick(10, 12, 16, 16, 16, 20, 24)}px`,
    size: `${pick(13, 14, 14, 15, 16, 16, 17, 19)}px`,
    font: `face${chance(0.6) ? pick(0, 0, 0, 1, 2) : whole(3, stock.fonts.length - 3)}, chinese`,
    language: chance(0.6) ? "en" : chance(0.65) ? "zh" : oneOf(Object.keys(stock.words)),
    icons: oneOf(stock.icons),
  };
}

// For headlines, posters and logos.
const displayFont = () => `face${whole(0, stock.fonts.length - 1)}, chinese`;

function applyTheme() {
  for (const [name, value] of Object.entries(theme)) {
    if (typeof value === "string") document.documentElement.style.setProperty(`--${name}`, value);
  }
}

async function loadFonts() {
  const families = [...stock.fonts.map((urls, index) => [`face${index}`, urls]), ["chinese", stock.chineseFont]];
  const faces = families.flatMap(([name, urls]) =>
    urls.map((url, index) => new FontFace(name, `url("${url}")`, { weight: index ? "550 900" : "100 549" })),
  );
  for (const face of faces) document.fonts.add(await face.load());
}
