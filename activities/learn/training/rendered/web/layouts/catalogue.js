// Pages that show every widget. They are the ones to look at when writing a kit.

const padded = (...parts) => `<div class="down" style="gap:12px;padding:10px var(--margin)">${parts.join("")}</div>`;
const inRow = (...parts) => `<div class="across" style="gap:8px;overflow:hidden;padding:2px">${parts.join("")}</div>`;
const iconButton = (meaning, size) => ui.iconButton({ icon: glyph(meaning, size) });
const titles = (count) => listOf(count, () => phrase("title"));

function titleBar() {
  const actions = times(pick(0, 0, 1, 1, 2, 3), () => iconButton(pick("search", "more", "share", null, null)));
  return ui.appBar({ title: phrase("title"), lead: maybe(0.85, () => iconButton(pick("back", "back", "menu", "close"))), actions });
}

function bottomTabs() {
  const captioned = chance(0.8);
  const items = listOf(whole(3, 5), (index) => ({ icon: glyph(index ? null : "home"), text: captioned ? phrase("title") : undefined }));
  return ui.tabBar({ items, selected: whole(0, items.length - 1) });
}

layout("catalogue-buttons", 1, () => {
  const button = (look, more) => ui.button({ text: phrase("action"), look, ...more });
  const body = padded(
    inRow(button("filled"), button("tonal"), button("outlined", { icon: glyph(null, 18) })),
    inRow(button("text"), button("filled", { small: true }), button("filled", { disabled: true }), iconButton()),
    button(pick("filled", "outlined"), { wide: true }),
    inRow(times(4, () => ui.chip({ text: words(1), selected: chance(0.3), icon: maybe(0.3, () => glyph(null, 16)) }))),
    ui.segments({ items: titles(whole(2, 3)), selected: whole(0, 1) }),
    inRow(times(2, (on) => ui.toggle({ on: !on })), ui.checkbox({ on: chance(0.5) }), ui.stepper({ value: whole(1, 9) })),
    ui.slider({ value: whole(5, 95) }),
    ui.card({ body: picture("height:90px") + padded(words(3, 8)) }),
  );
  const fab = `<div style="position:absolute;right:16px;bottom:90px">${ui.fab({ icon: glyph("add"), text: chance(0.3) ? phrase("action") : undefined })}</div>`;
  return page({ top: titleBar() + ui.tabs({ items: titles(whole(2, 6)), selected: whole(0, 1) }), body, bottom: bottomTabs(), over: fab });
});

layout("catalogue-fields", 1, () => {
  const value = () => maybe(0.5, () => words(1, 3));
  const body = padded(
    ui.search({ hint: phrase("hint"), value: value(), trail: maybe(0.4, () => iconButton("microphone")) }),
    ui.field({ label: phrase("hint"), value: value() }),
    ui.field({ hint: phrase("hint"), value: value(), icon: glyph(), trail: iconButton("eye"), password: true }),
    ui.field({ label: phrase("hint"), hint: words(2, 4), value: value(), lines: 3 }),
    ui.select({ label: phrase("title"), value: words(1, 2) }),
    times(2, (index) => ui.checkbox({ on: !index, text: words(2, 4) })),
    times(2, (index) => ui.radio({ on: !!index, text: words(1, 3) })),
  );
  return page({ top: titleBar(), body });
});

function catalogueRows() {
  const row = (more) => ui.row({ title: phrase("title"), ...more });
  const rows = [
    row({ arrow: true }),
    row({ value: words(1), lead: glyph(), arrow: true }),
    row({ note: words(3, 8), trail: ui.toggle({ on: chance(0.5) }) }),
    row({ note: words(2, 5), lead: avatar(), trail: iconButton("more") }),
    row({ lead: ui.checkbox({ on: chance(0.5) }), trail: ui.button({ text: phrase("action"), small: true }) }),
  ];
  return ui.list({ body: rows.join(""), inset: chance(0.5) });
}

layout("catalogue-rows", 1, () => page({ top: titleBar(), body: times(2, catalogueRows), bottom: bottomTabs() }));

layout("catalogue-dialog", 1, () => {
  const over = ui.dialog({ title: words(2, 4), body: words(8, 25), buttons: listOf(whole(1, 2), () => phrase("action")) });
  return page({ top: titleBar(), body: catalogueRows(), over });
});

layout("catalogue-sheet", 0.5, () => page({ top: titleBar(), body: picture("height:300px"), over: ui.sheet({ body: catalogueRows() }) }));
