// Parts that the everyday pages share. The underscore has this file loaded before them.

const everyday = (() => {
  const gap = (low, high = low) => `<div style="flex:none;height:${between(low, high)}px"></div>`;
  const spring = (share = 1) => `<div style="flex:${share}"></div>`;
  const column = (style, ...parts) => `<div class="down" style="${style}">${parts.join("")}</div>`;
  const line = (style, ...parts) => `<div class="across" style="${style}">${parts.join("")}</div>`;
  const grid = (columns, style, cells) => `<div style="display:grid;grid-template-columns:repeat(${columns},minmax(0,1fr));${style}">${cells}</div>`;
  const grown = (html) => `<div class="grow">${html}</div>`;
  const middle = (...parts) => line("justify-content:center;gap:16px", ...parts);
  const apart = (...parts) => line("justify-content:space-between;gap:8px", ...parts);
  const wrapped = (html) => line("flex-wrap:wrap;gap:8px", html);
  const control = (name, style, inside, checked) => `<div ${kind(name, checked)} class="centre" style="flex:none;${style}">${inside}</div>`;
  const item = (style, ...parts) => `<div ${kind("list_item")} class="across" style="${style}">${parts.join("")}</div>`;
  const rule = () => '<div style="flex:none;height:1px;background:var(--line)"></div>';
  const unlabelled = (html) => html.replace(/data-kind="\w+"/g, "").replace(/class="glyph ?/g, 'class="');

  const linkLook = () =>
    `color:${pick("var(--accent)", "var(--accent)", "var(--accent)", "inherit", "var(--muted)", vivid())};font-weight:${pick(400, 700)};` +
    pick("", "", "", "text-decoration:underline;", "text-transform:uppercase;font-size:0.9em;");
  const link = (text = phrase("link"), look = linkLook()) =>
    control("button", `gap:4px;padding:${whole(5, 11)}px 8px;white-space:nowrap;${look}`, text);
  const inlineLook = () => pick("color:var(--accent)", "color:var(--accent);font-weight:700", "text-decoration:underline", `color:${vivid()}`);
  const inlineLink = (text = phrase("link"), look = inlineLook()) => `<span ${kind("button")} style="white-space:nowrap;${look}">${text}</span>`;
  const tap = (meaning, size = whole(18, 24), style = "") => control("icon", square(size + 16) + style, glyph(meaning, size));
  const action = (more) => ui.button({ text: phrase("action"), ...more });
  const textButton = (text = phrase("action")) => (chance(0.5) ? link(text) : ui.button({ text, look: "text" }));

  const heading = (style = "") =>
    `<div style="font-size:${whole(19, 32)}px;line-height:1.2;font-weight:${pick(400, 700, 700)};
      ${maybe(0.2, () => `font-family:${displayFont()};`)}${maybe(0.2, () => "color:var(--accent);")}${style}">
      ${pick(words(2, 5), phrase("action"))}</div>`;
  const prose = (fewest, most) => `<div class="${pick("", "muted", "muted small")}">${words(fewest, most)}</div>`;
  const legal = (look = inlineLook()) =>
    `<div class="muted" style="font-size:${whole(11, 14)}px;line-height:1.6">${words(3, 9)} ${inlineLink(undefined, look)}
      ${maybe(0.75, () => `${words(1, 2).toLowerCase()} ${inlineLink(undefined, look)}`)}</div>`;
  const consent = () => item("gap:10px;text-align:left", ui.checkbox({ on: chance(0.3) }), chance(0.6) ? legal() : prose(2, 7));
  const brand = (size = whole(44, 96)) =>
    unlabelled(pick(logo(size), emblem(size), thing(size), glyph(null, size, "color:var(--accent)"),
      line("gap:8px", logo(size / 2), `<b style="font:700 ${size / 2.4}px ${displayFont()};color:${pick("inherit", vivid())}">${words(1)}</b>`)));

  // These two choose a look, and return a function that draws it.
  function sectionHeaders() {
    const look = pick("color:var(--accent);font-weight:700;font-size:14px", "color:var(--accent);font-size:14px", "font-weight:700;font-size:1.1em",
      "color:var(--muted);font-size:12px;text-transform:uppercase", "color:var(--muted);font-size:13px;background:var(--fill)");
    const above = whole(8, 22);
    return (text = phrase("title")) => `<div style="padding:${above}px var(--margin) 8px;${look}">${text}</div>`;
  }

  function keys() {
    const [radius, size] = [pick(0, 4, 12, 99), whole(19, 32)];
    const look = pick("", "", "background:var(--fill)", "border:1px solid var(--line)", "background:var(--surface);box-shadow:0 1px 2px #0005");
    return (text, style = "") => control(text.startsWith("<svg") ? "icon" : "button",
      `flex-direction:column;line-height:1.1;font-size:${size}px;border-radius:${radius}px;${look};${style}`, text);
  }

  function keypad(last) {
    const [key, lettered, height] = [keys(), chance(0.5), Math.min(whole(48, 74), innerHeight / 8)];
    const shape = `height:${height}px;${pick("", `width:${height}px;justify-self:center`)}`;
    const letters = ["", "ABC", "DEF", "GHI", "JKL", "MNO", "PQRS", "TUV", "WXYZ"];
    const digit = (index) => `${index + 1}${lettered ? `<span class="muted" style="font-size:10px;height:12px">${letters[index]}</span>` : ""}`;
    const cells = [...listOf(9, digit), ...last].map((text) => (text ? key(text, shape) : "<i></i>"));
    return grid(3, `gap:${pick(2, 6, 12)}px;padding:10px ${pick(6, 24, 44)}px`, cells.join(""));
  }

  const bareBar = () =>
    line("padding:4px;min-height:48px", maybe(0.75, () => iconButton(pick("back", "back", "close"))), spring(),
      pick("", "", textButton(), link(), iconButton(pick("close", "help", "more"))));
  const textBar = () => ui.appBar({
    title: phrase("title"),
    lead: chance(0.7) ? iconButton(pick("back", "close")) : link(phrase("action"), "font-size:15px"),
    actions: chance(0.7) ? link(phrase("action"),
      `font-size:15px;opacity:${pick(1, 1, 0.5)};${pick("", "text-transform:uppercase")}`) : iconButton("check"),
  });
  const anyBar = () => pick(titleBar, titleBar, textBar, () => bareBar() + heading("padding:10px var(--margin)"))();
  const floating = (bottom = 18) =>
    `<div style="position:absolute;right:16px;bottom:${bottom}px">${ui.fab({ icon: glyph(pick("add", "add", "edit", null)) })}</div>`;

  return { gap, spring, column, line, grid, grown, middle, apart, wrapped, control, item, rule, unlabelled, linkLook, link, inlineLook, inlineLink,
    tap, action, textButton, heading, prose, legal, consent, brand, sectionHeaders, keys, keypad, bareBar, textBar, anyBar, floating };
})();
