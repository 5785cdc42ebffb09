// What the picture-rich pages are built from. The name sorts before those of the files that use it, so it loads first.

const richBlocks = (() => {
  const box = (style, ...parts) => `<div style="${style}">${parts.join("")}</div>`;
  const across = (style, ...parts) => `<div class="across" style="gap:8px;${style}">${parts.join("")}</div>`;
  const down = (style, ...parts) => `<div class="down" style="gap:4px;${style}">${parts.join("")}</div>`;
  const grow = (...parts) => down("flex:1;min-width:0", ...parts);
  const spread = (style, ...parts) => across(`justify-content:space-between;${style}`, ...parts);
  const evenly = (style, ...parts) => across(`gap:0;justify-content:space-around;${style}`, ...parts);
  const at = (place, ...parts) => box(`position:absolute;${place}`, ...parts);
  const inset = (...parts) => down(`gap:${whole(6, 12)}px;padding:${whole(4, 10)}px var(--margin)`, ...parts);
  const grid = (columns, style, ...parts) => box(`display:grid;grid-template-columns:repeat(${columns},minmax(0,1fr));${style}`, ...parts);
  const columnsFor = (onAPhone) => Math.max(onAPhone, Math.round((onAPhone * innerWidth) / 440));
  const ROUNDED = "border-radius:var(--radius);";
  const CIRCLE = "border-radius:99px;";
  const LIGHT = "color:#fff;filter:drop-shadow(0 0 2px #000a);"; // shows on a white picture too
  const RAISED = "background:var(--surface);color:var(--text);box-shadow:0 1px 5px #0004;";

  const line = (text, style = "") => `<div class="line" style="max-width:100%;${style}">${text}</div>`;
  const bold = (text, size = 1) => line(text, `font-weight:700;font-size:${size}em`);
  const note = (text = words(1, 4)) => line(text, "color:var(--muted);font-size:0.82em");
  const lines = (count, text, style = "") => box(`max-height:${count * 1.35}em;line-height:1.35;overflow:hidden;${style}`, text);
  const count = () => pick(number(), String(whole(1, 99)), `${between(1, 99).toFixed(1)}${theme.language === "zh" ? "万" : "K"}`);
  const cost = (size = 1.1) => line(price(), `flex:none;font-weight:700;font-size:${size}em;color:${theme.language === "zh" ? "#f0362b" : "inherit"}`);
  const tags = () => across("gap:4px;overflow:hidden", times(whole(1, 3), () => tag()));
  const rating = () => across("gap:4px", stars(whole(11, 15)), note(`(${number()})`));
  const progress = () => box("height:4px;border-radius:2px;background:#8884", box(`height:4px;width:${whole(5, 95)}%;background:var(--accent)`));
  const dots = () => across("gap:5px;justify-content:center",
    times(whole(3, 6), (index) => box(`${square(6)}${CIRCLE}background:#ccc${index ? 8 : "f"}`)));
  const badge = () => at(`top:0;right:0;padding:0 4px;${CIRCLE}font-size:10px;background:#f33;color:#fff`, whole(1, 99));
  const shade = () => at("inset:0;background:linear-gradient(#0006,#0001 35%,#000a)");

  const item = (style, ...parts) => `<div ${kind("list_item")} class="down" style="position:relative;gap:4px;${style}">${parts.join("")}</div>`;
  const rowItem = (style, ...parts) => item(`flex-direction:row;align-items:center;gap:12px;${style}`, ...parts);
  const centred = (attributes, style, inside) =>
    `<div ${attributes} class="centre" style="position:relative;flex:none;gap:4px;white-space:nowrap;${style}">${inside}</div>`;
  const iconArea = (style, inside) => centred(kind("icon"), style, inside);
  const tapIcon = (meaning, style = "", touch = 40) => iconArea(square(touch) + style, glyph(meaning, Math.round(touch * 0.57)));
  const tapText = (text, style = "") => centred(kind("button"), `min-height:28px;padding:0 6px;${style}`, text);
  const tapAvatar = (size, style = "") => iconArea(style, avatar(size));
  const counted = (meaning, text = count(), size = 20) => tapText(glyph(meaning, size) + text, "height:36px;font-size:13px");
  const action = (look = pick("filled", "filled", "outlined", "tonal"), more = { small: true }) => ui.button({ text: phrase("action"), look, ...more });
  const tile = (face, text = words(1), style = "") =>
    item(`align-items:center;padding:6px 2px;min-width:48px;${style}`, face, line(text, "font-size:12px"));
  const someTabs = (fewest = 3, most = 7) => ui.tabs({ items: titles(whole(fewest, most)), selected: whole(0, 1) });

  // Tabs that are only words, in the colour of the text round them.
  function wordTabs(total, style = "") {
    const [selected, mark] = [whole(0, total - 1), pick("font-weight:700", "box-shadow:inset 0 -2px", "color:#fc3", `${CIRCLE}background:#8886`)];
    const tab = (index) =>
      centred(kind("tab", index === selected), `height:36px;padding:0 11px;${index === selected ? mark : "opacity:0.75"}`, words(1));
    return across(`gap:2px;overflow:hidden;${style}`, times(total, tab));
  }

  // It runs off the right edge, and sometimes off the left.
  function carousel(make, gap = whole(6, 14), total = columnsFor(7)) {
    const moved = `gap:${gap}px;align-items:start;width:max-content;margin-left:${pick(0, 0, 0, -whole(30, 110))}px`;
    return box("overflow:hidden;padding:6px var(--margin)", across(moved, times(total, make)));
  }

  function chips() {
    const [selected, iconShare] = [whole(-1, 2), pick(0, 0, 0.5, 1)];
    return carousel((index) => ui.chip({ text: words(1), selected: index === selected, icon: maybe(iconShare, () => glyph(null, 16)) }), 8);
  }

  function header() {
    const more = pick(
      () => tapText(phrase("link"), "font-size:13px;color:var(--accent)"),
      () => tapText(phrase("link") + chevron(), "font-size:13px;color:var(--muted)"),
      () => ui.button({ text: phrase("link"), look: "text", small: true }),
      () => tapIcon(pick("forward", "more"), "", 34),
      () => "",
    );
    return spread(`padding:${whole(6, 16)}px var(--margin) 2px`, bold(phrase("title"), between(1, 1.35)), more());
  }

  function searchBar(lead = pick("scan", "menu", "back", "location")) {
    const place = () => tapText(words(1) + glyph("expand", 14));
    const first = pick(() => tapIcon(lead), () => tapIcon(lead), () => tapAvatar(32), place, () => logo(24), () => "")();
    const trail = pick("", "", tapIcon(pick("camera", "microphone", "scan"), "color:var(--muted)", 32), action("filled"));
    const icon = () => iconArea(square(38), glyph(pick("cart", "notifications", "chat", "add", null)) + maybe(0.25, badge));
    const ground = pick("", "background:var(--surface)", "background:var(--accent);color:#fff", `background:linear-gradient(${pastel()},transparent)`);
    const last = chance(0.2) ? tapText(phrase("action")) : times(whole(0, trail ? 1 : 2), icon);
    return across(`gap:6px;padding:8px 10px;${ground}`, first, grow(ui.search({ hint: phrase("hint"), trail })), last);
  }

  function brandBar() {
    const name = pick(logo(26), line(words(1, 2), `font:700 22px/1.4 ${displayFont()}`), note() + bold(words(1, 2), 1.2));
    const icons = times(whole(1, 3), () => iconButton(pick("search", "notifications", "chat", "add", null)));
    return across("gap:2px;padding:6px 8px 6px var(--margin)", down("flex:1;min-width:0;gap:0;align-items:start", name), icons,
      maybe(0.4, () => tapAvatar(32)));
  }

  const anyBar = () => pick(searchBar, searchBar, brandBar, titleBar)();
  const panel = (...parts) => box(`margin:${whole(4, 8)}px var(--margin);padding:6px 0;background:var(--surface);${ROUNDED}`, ...parts);
  const bottomBar = (...parts) => across("padding:8px 10px;background:var(--surface);border-top:1px solid var(--line)", ...parts);
  const tool = () => centred(kind("tab", false), "flex:1;min-width:0;flex-direction:column;height:58px;font-size:12px", glyph() + line(words(1)));
  const toolBar = (total, style = "") => evenly(style, times(total, tool));
  const floating = (share = 0.2) => maybe(share, () => at(`right:16px;bottom:${whole(76, 110)}px`, ui.fab({ icon: glyph(pick("add", "edit", null)) })));

  function tileGrid(rows = whole(1, 2)) {
    const [columns, size, radius] = [columnsFor(pick(3, 4, 4, 5, 5)), whole(36, 54), pick("50%", "26%")];
    const face = pick(
      () => emblem(size, radius),
      () => emblem(size, radius),
      () => colouredGlyph(size * 0.8),
      () => glyph(null, 26),
      () => glyph(null, 28, `color:${vivid()}`),
      () => picture(`${square(size + 6)}border-radius:${radius}`),
    );
    return grid(columns, `padding:4px 8px;row-gap:${whole(0, 10)}px`,
      times(columns * rows - pick(0, 0, 0, 1), () => tile(face() + maybe(0.06, badge))));
  }

  // Returns a maker, so that the cards of one list look alike.
  function cardMaker(details, image = picture) {
    const [frame, corner] = [pick("kit", "surface", "bare"), pick(null, null, "favorite", "bookmark", "more")];
    const ground = pick(`${CIRCLE}background:#fff;color:#333`, `${CIRCLE}background:#0006;color:#fff`, LIGHT);
    return (size) => {
      const over = (corner ? at("top:6px;right:6px", tapIcon(corner, ground, 32)) : "") + maybe(0.25, () => at("top:6px;left:6px", tag()));
      const body = image(size + (frame === "bare" ? `;${ROUNDED}` : ""), over) + down(`gap:3px;padding:7px ${frame === "bare" ? 0 : 8}px`, details());
      return frame === "kit" ? ui.card({ body }) : item(`gap:0;${frame === "bare" ? "" : `background:var(--surface);overflow:hidden;${ROUNDED}`}`,
        body);
    };
  }

  function goodsDetails() {
    const [rated, tagged, rows] = [chance(0.4), pick(0, 0.6), whole(1, 2)];
    const add = () => tapIcon(pick("add", "cart"), `${CIRCLE}background:var(--accent);color:#fff`, 28);
    const last = pick(add, () => note(count()), () => "");
    return () => lines(rows, words(2, 8)) + (rated ? rating() : "") + maybe(tagged, tags) + spread("", cost(), last());
  }

  function waterfall(details = goodsDetails()) {
    const [card, even, gap, columns] = [cardMaker(details), pick(0, 1, between(0.7, 1.3)), whole(5, 14), columnsFor(2)];
    const column = () => down(`gap:${gap}px`, times(4, () => card(`aspect-ratio:${even || between(0.7, 1.3)}`)));
    return grid(columns, `gap:${gap}px;padding:8px ${pick("var(--margin)", "6px")}`, times(columns, column));
  }

  function shelf(shape = pick(0.7, 1, 1, 1.6), details = pick(goodsDetails(), () => line(words(1, 3)) + note(), () => line(words(1, 2)))) {
    const [width, card] = [whole(100, 150) * Math.max(1, shape), cardMaker(details, pick(picture, poster))];
    return header() + carousel(() => box(`width:${width}px`, card(`aspect-ratio:${shape}`)));
  }

  const titledPhoto = (style) =>
    item("", photo(style + ROUNDED, shade() +
      at("left:10px;right:6px;bottom:8px;color:#fff", bold(words(1, 3)), maybe(0.4, () => line(words(1, 4), "font-size:12px")))));

  function banner() {
    const size = `height:${whole(80, 190)}px;`;
    if (chance(0.35)) return carousel(() => item("", poster(`${size}width:${Math.min(innerWidth * 0.78, 340)}px;${ROUNDED}`)), 10, 4);
    const inside = pick(at("left:0;right:0;bottom:8px", dots()), at("left:16px;bottom:12px", action("filled")), "");
    return chance(0.3) ? item("", poster(size, inside)) : inset(item("", poster(size + ROUNDED, inside)));
  }

  function promo() {
    const offer = down("flex:1;min-width:0;align-items:start", bold(words(2, 3), 1.1), note(words(3, 6)), maybe(0.8, action));
    const close = maybe(0.3, () => at("top:0;right:0", tapIcon("close", "", 30)));
    return inset(rowItem(`padding:14px;background:${pastel()};${ROUNDED}`, offer, thing(whole(48, 90)), close));
  }

  function figures(tappable, style = "") {
    const figure = () => (tappable ? item : down)("align-items:center;gap:0;padding:6px 10px;min-width:0", bold(count(), 1.15), note(words(1)));
    return evenly(style, times(whole(3, 4), figure));
  }

  function composer() {
    const value = maybe(0.3, () => words(1, 4));
    const own = `<div ${kind("input")} class="across" style="height:${whole(34, 44)}px;padding-left:14px;border-radius:${pick(4, 22, 22)}px;background:var(--fill)">
      ${grow(value ? line(value) : note(phrase("hint")))}${maybe(0.5, () => tapIcon("emoji", "color:var(--muted)", 34))}</div>`;
    const lead = pick(tapIcon(pick("add", "microphone", "attach", "camera"), "", 36), tapAvatar(30), "");
    const send = pick(tapIcon("send", `${CIRCLE}background:var(--accent);color:#fff`), tapIcon("send"), action("filled"),
      tapText(phrase("action"), "color:var(--accent)"),
      tapIcon("image", "", 36) + tapIcon(null, "", 36));
    return bottomBar(lead, grow(chance(0.6) ? own : ui.field({ hint: phrase("hint"), value })), send);
  }

  // A page that is one picture, with light controls placed on it.
  const fullPage = (ground, parts, bottom = "") =>
    page({ body: at("inset:0;overflow:hidden;color:#fff", ground, ...parts), bottom, style: "background:#000" });

  return {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, LIGHT, RAISED,
    line, bold, note, lines, count, cost, tags, rating, progress, dots, badge, shade,
    item, rowItem, centred, iconArea, tapIcon, tapText, tapAvatar, counted, action, tile, someTabs, wordTabs,
    carousel, chips, header, searchBar, brandBar, anyBar, panel, bottomBar, toolBar, floating, tileGrid,
    cardMaker, goodsDetails, waterfall, shelf, titledPhoto, banner, promo, figures, composer, fullPage,
  };
})();
