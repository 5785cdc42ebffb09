// Words, icons and pictures. Each function returns HTML.

const escaped = (text) => text.replace(/[&<>"'{}]/g, "");
const listed = (role) => escaped(oneOf(stock.words[theme.language][role]));

function words(fewest, most = fewest) {
  const list = listOf(whole(fewest, most), () => listed("word") + maybe(most > 7 ? 0.1 : 0, () => pick(",", ".")));
  const text = list.join(theme.language === "zh" ? "" : " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

// An `action`, `link`, `hint` or `title`. Some are made up, so that the network leans on looks and not on words.
const phrase = (role) => (chance(0.2) ? words(1, 2) : listed(role));
const number = () => String(whole(0, 10 ** whole(1, 4)));
const price = () => `${theme.language === "zh" ? "¥" : pick("$", "$", "€", "£")}${number()}${pick("", ".00", ".99")}`;
const clock = () => `${whole(1, 23)}:${whole(10, 59)}`;

let drawingCount = 0;

function svg([width, height, body], style, className = "") {
  const own = body.replace(/(id="|#)(SVG\w+)/g, `$1$2n${drawingCount++}`); // gradients are found by their ids
  return `<svg class="${className}" viewBox="0 0 ${width} ${height}" style="flex:none;vertical-align:middle;${style}">${own}</svg>`;
}

const square = (size) => `width:${size}px;height:${size}px;`;

// An icon in the colour of the text round it. The meanings are those of meanings.yaml; with none, any icon.
function glyph(meaning, size = 24, style = "") {
  const family = [theme.icons, ...stock.icons].find((icons) => icons[meaning]) ?? theme.icons;
  const any = chance(0.35) ? family.unknown : oneOf(Object.values(family));
  return svg(oneOf(family[meaning] ?? any), square(size) + style, "glyph");
}

const chevron = () => svg([24, 24, '<path d="m9 5 7 7-7 7" fill="none" stroke="currentColor" stroke-width="2"/>'], `${square(18)}color:var(--muted)`, "glyph");
const colouredGlyph = (size = 32) => svg(oneOf(stock.coloured), square(size), "glyph");
const thing = (size, style = "") => svg(oneOf(stock.things), square(size) + style);
const logo = (height, style = "") => svg(oneOf(stock.logos), `height:${height}px;max-width:${height * 4}px;${style}`);

// An icon on a coloured ground, as an app's or a category's.
function emblem(size = 44, radius = pick("50%", "24%")) {
  const [ground, ink] = pick([vivid(), "#fff"], [pastel(), vivid()], [`linear-gradient(${vivid()},${vivid()})`, "#fff"]);
  const inner = pick(glyph(null, size * 0.56), glyph(null, size * 0.56), thing(size * 0.68), logo(size * 0.6, `width:${size * 0.6}px`));
  const style = `${square(size)}border-radius:${radius};background:${ground};color:${ink}`;
  return `<span class="glyph centre" style="flex:none;${style}">${inner.replace('class="glyph"', "")}</span>`;
}

// `style` gives its size. A photograph is cut, turned and tinted at random, so that few serve for many.
function photo(style, inside = "") {
  const zoom = pick(1, 1, 1.4, 2.2);
  const cut = `transform:scale(${pick(1, -1) * zoom},${zoom});object-position:${whole(0, 100)}% ${whole(0, 100)}%;`;
  const tint = maybe(0.4, () => `filter:hue-rotate(${whole(0, 360)}deg) saturate(${between(0.6, 2)})`);
  return pictureFrame(style, `<img class="cover" src="${oneOf(stock.photos)}" style="${cut}${tint}">${inside}`);
}

const pictureFrame = (style, inside) => `<div class="picture" style="${style}">${inside}</div>`;
const somewhere = () => `position:absolute;left:${between(-5, 75)}%;top:${between(-5, 70)}%;`;

// A product on a plain ground.
function product(style, inside = "") {
  const shown = svg(oneOf(stock.things), "position:absolute;inset:10%;width:80%;height:80%");
  return pictureFrame(`background:${pick("#fff", "#f4f4f4", pastel())};${style}`, shown + inside);
}

// A drawing of shapes, things and symbols, none of which is a control.
function illustration(style, inside = "") {
  const ink = pick(vivid, vivid, () => theme.accent, () => theme.text);
  const part = () => {
    const size = between(14, 90);
    const blob = `<i style="${somewhere()}width:${size * 2}px;height:${size * between(0.2, 2)}px;border-radius:${pick(4, 99)}px;background:${pastel()}"></i>`;
    const turned = `${somewhere()}rotate:${pick(0, 0, whole(-30, 30))}deg;`;
    return pick(blob, thing(size * 1.3, turned), glyph(null, size, `${turned}color:${ink()}`).replace('class="glyph"', ""));
  };
  return pictureFrame(style, times(whole(4, 16), part) + inside);
}

// A cover or banner with lettering of its own.
function poster(style, inside = "") {
  const line = () =>
    `<div style="font:700 ${between(11, 32)}px/1.1 ${displayFont()};color:${pick("#fff", "#fff", "#111", vivid())}">${words(1, 3)}</div>`;
  const lettering = `<div style="position:absolute;left:${whole(4, 20)}%;right:4%;top:${whole(4, 55)}%">${times(whole(1, 3), line)}</div>`;
  const ground = `background:linear-gradient(${whole(0, 360)}deg,${vivid()},${pick(vivid, pastel)()});`;
  return pick(photo, photo, illustration)(ground + style, lettering + inside);
}

const picture = (style, inside) => pick(photo, photo, photo, poster, product)(style, inside);

function avatar(size = 40) {
  const style = `flex:none;${square(size)}border-radius:${theme.radius === "0px" ? "8%" : "50%"};`;
  const initial = `<span class="centre" style="${style}background:${vivid()};color:#fff;font-size:${size * 0.45}px">${words(1)[0]}</span>`;
  return pick(photo(style), photo(style), photo(style), product(style), initial);
}

// A small caption that is easily taken for a button.
function tag(text = words(1)) {
  const colour = vivid();
  const look = pick(`background:${colour};color:#fff`, `border:1px solid;color:${colour}`, `background:${colour}22;color:${colour}`);
  return `<span style="font-size:${whole(9, 12)}px;padding:1px 5px;border-radius:${pick(2, 4, 9)}px;white-space:nowrap;${look}">${text}</span>`;
}

const stars = (size = 14) => `<span style="color:#f5a623;white-space:nowrap">${glyph("star", size).replace('class="glyph"', "").repeat(5)}</span>`;
