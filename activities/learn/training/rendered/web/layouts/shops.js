// Shops, food and travel.
{
  const {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, LIGHT, RAISED, line, bold, note, lines, cost,
    tags, rating, dots, badge, item, rowItem, centred, iconArea, tapIcon, tapText, tapAvatar, action, tile, someTabs, carousel, chips,
    searchBar, anyBar, panel, bottomBar, toolBar, tileGrid, cardMaker, waterfall, shelf, promo,
  } = richBlocks;

  function filters() {
    const sorter = (index) =>
      tapText(words(1) + maybe(0.6, () => glyph(pick("expand", "sort", "filter"), 14)), `height:38px;${index ? "" : "color:var(--accent)"}`);
    return evenly("font-size:13px;overflow:hidden", times(whole(3, 4), sorter), maybe(0.4, () => tapIcon(pick("grid", "filter"), "", 36)));
  }

  function goodsRows(total, size,
    buy = pick(action, () => ui.stepper({ value: whole(1, 5) }), () => tapIcon("add", `${CIRCLE}background:var(--accent);color:#fff`, 28))) {
    const frame = pick("", "border-bottom:1px solid var(--line)", `margin:4px 8px;background:var(--surface);${ROUNDED}`);
    const [side, facts] = [pick("row", "row", "row", "row-reverse"), pick(rating, tags, note)];
    const details = () => grow(lines(2, words(2, 7), "font-weight:700"), facts(), maybe(0.4, note), spread("", cost(1), buy()));
    return times(total,
      () => rowItem(`padding:10px;gap:10px;flex-direction:${side};${frame}`, picture(`flex:none;${square(size)}${ROUNDED}`), details()));
  }

  const checkout = () => bottomBar(iconArea(square(44), glyph("cart", 28) + badge()), grow(cost(1.2), maybe(0.5, note)), action("filled", {}));

  // A picture at the head of a page, with its controls on it.
  function headPicture(height, image = picture) {
    const ground = pick(`${CIRCLE}background:#0007;color:#fff`, `${CIRCLE}background:#fff;color:#222`, LIGHT);
    const icon = (meaning) => tapIcon(meaning, ground, 36);
    const icons = across("", icon("back"), grow(), times(whole(1, 3), () => icon(pick("share", "favorite", "more", "cart", "search"))));
    const place = pick(at("inset:auto 0 10px", dots()),
      at(`right:12px;bottom:10px;padding:1px 8px;font-size:12px;background:#0007;color:#fff;${CIRCLE}`, `1/${whole(2, 9)}`));
    return image(`height:${height}px`, at("inset:10px 12px auto", icons) + place);
  }

  layout("shops-results", 1.8, () => {
    const body = chance(0.6) ? waterfall() : goodsRows(9, whole(80, 130), pick(action, () => tapIcon("favorite", "", 34), () => ""));
    const toTop = maybe(0.25, () => at("right:12px;bottom:90px", down("gap:10px", times(whole(1, 2), () => tapIcon(null, RAISED + CIRCLE)))));
    const top = pick(() => searchBar("back"), titleBar)() + maybe(0.25, someTabs) + maybe(0.7, filters) + maybe(0.5, chips);
    return page({ top, body, bottom: maybe(0.35, bottomTabs), over: toTop });
  });

  layout("shops-product", 1.6, () => {
    const size = (index) =>
      tapText(["S", "M", "L", "XL", "XXL"][index], `${square(42)}border:1px solid var(${index === 1 ? "--accent" : "--line"});${ROUNDED}`);
    const choices = pick(
      () => inset(note(), across("", times(whole(3, 5), size))),
      () => inset(note(), across("gap:12px", times(whole(3, 6), () => iconArea(`${square(32)}${CIRCLE}background:${vivid()}`, "")))),
      () => carousel(() => item("", picture(square(60) + ROUNDED))),
      chips,
    );
    const title = across("align-items:start", grow(lines(2, words(4, 11), "font-weight:700;font-size:1.1em")),
      maybe(0.5, () => iconButton(pick("favorite", "share"))));
    const summary = inset(across("", cost(1.7), `<s class="muted">${price()}</s>`, maybe(0.5, tag)), title,
      pick(tags(), across("", stars(), tapText(`${number()} ${words(1)}`, "color:var(--accent)"))));
    const rows = ui.list({ inset: chance(0.5), body: times(whole(1, 3), () => ui.row({ title: phrase("title"), value: words(1, 2), arrow: true })) });
    const seller = across("padding:10px var(--margin)", tapAvatar(44), grow(bold(words(1, 2)), rating()), action("outlined"));
    const buy = (look) => grow(action(look, { wide: true }));
    const bottom = pick(
      () => bottomBar(times(2, () => tile(glyph(pick("store", "support", "star", "cart"), 20), words(1), "padding:0;width:44px")), buy("tonal"),
        buy("filled")),
      () => bottomBar(pick(iconButton("favorite"), ui.stepper({ value: 1 }), cost(1.3)), buy("filled")),
      () => bottomBar(buy("outlined"), buy("filled")),
    )();
    return page({ body: headPicture(whole(200, 380)) + summary + choices() + rows + seller + inset(words(15, 30)) + shelf(), bottom });
  });

  layout("shops-categories", 1.2, () => {
    const [selected, height, pictured] = [whole(0, 5), whole(44, 60), chance(0.2)];
    const mark = "background:var(--surface);font-weight:700;" + pick("color:var(--accent)", "box-shadow:inset 3px 0 var(--accent)", "");
    const entry = (index) => centred(kind("tab", index === selected),
      `flex-direction:column;padding:0 4px;font-size:13px;height:${height + 20 * pictured}px;${index === selected ? mark : ""}`,
        (pictured ? thing(28) : "") + line(words(1)));
    const [image, radius, isMenu] = [pick(product, product, photo), pick(CIRCLE, ROUNDED), chance(0.45)];
    const group = () => box("padding:10px 10px 0", bold(words(1, 2))) +
      grid(columnsFor(3), "padding:4px", times(whole(3, 9), () => tile(image(square(58) + radius))));
    const content = maybe(0.5, () => item("margin:8px", poster(`height:84px;${ROUNDED}`))) +
      (isMenu ? maybe(0.5, chips) + goodsRows(9, whole(64, 84)) : times(5, group));
    const rail = down(`gap:0;flex:none;width:${whole(76, 100)}px;background:var(--fill)`, times(whole(7, 16), entry));
    const body = at("inset:0;display:flex;overflow:hidden", rail, box("flex:1;min-width:0;background:var(--surface)", content));
    return page({ top: anyBar() + maybe(0.25, someTabs), body, bottom: isMenu ? checkout() : bottomTabs() });
  });

  layout("shops-restaurant", 0.8, () => {
    const about = inset(spread("", bold(words(1, 3), 1.4), maybe(0.5, () => iconButton("info"))), rating(), note(words(3, 7)), maybe(0.5, tags));
    const ways = maybe(0.5, () => inset(ui.segments({ items: titles(2), selected: 0 })));
    return page({ body: headPicture(whole(130, 220), photo) + about + ways + someTabs() + goodsRows(8, whole(72, 104)), bottom: maybe(0.7, checkout) });
  });

  layout("shops-places", 1.1, () => {
    const [last, height] = [pick(cost, action, tag), whole(120, 250)];
    const details = () => spread("", bold(words(2, 4)), across("gap:2px", glyph("star", 14), between(3, 5).toFixed(1))) + note(words(3, 6)) +
      spread("", rating(), last());
    const card = cardMaker(details, photo);
    const body = maybe(0.3, () => tileGrid(1)) +
      grid(columnsFor(1), `gap:${whole(10, 20)}px;padding:8px var(--margin)`, times(6, () => card(`height:${height}px`)));
    const toMap = tapText(glyph("map", 18) + words(1), `height:42px;padding:0 18px;background:#222;color:#fff;${CIRCLE}`);
    const over = maybe(0.35, () => at("left:50%;bottom:84px;translate:-50%", toMap));
    return page({ top: searchBar() + pick(chips, filters)(), body, bottom: maybe(0.6, bottomTabs), over });
  });

  layout("shops-booking", 0.8, () => {
    const RULED = "padding:8px 0;border-bottom:1px solid var(--line);";
    const place = () => tapText(words(1), "height:44px;font-size:1.4em;font-weight:700");
    const swap = () => tapIcon("refresh", `${CIRCLE}background:var(--fill);color:var(--accent)`, 36);
    const choice = () =>
      rowItem(`flex:1;min-width:0;${RULED}`, glyph(pick("calendar", "person", "location"), 20), grow(note(words(1)), bold(words(1, 2))));
    const route = pick(spread(RULED, place(), swap(), place()),
      times(2, () => ui.field({ hint: phrase("hint"), value: maybe(0.6, () => words(1, 2)), icon: glyph("location") })));
    const dates = pick(across("gap:16px", choice(), choice()), across("", times(2, () => grow(ui.select({ label: words(1), value: words(1) })))));
    const form = inset(ui.segments({ items: titles(whole(2, 3)), selected: 0 }), route, dates,
      maybe(0.5, () => spread("", words(1, 2), ui.stepper({ value: whole(1, 4) }))),
        maybe(0.5, () => ui.checkbox({ on: chance(0.4), text: words(1, 3) })),
      action("filled", { wide: true }), maybe(0.4, () => evenly("font-size:12px;color:var(--muted)", times(3, () => tapText(words(1))))));
    const pictured = chance(0.5);
    return page({ top: pictured ? "" : titleBar(), body: (pictured ? headPicture(140, poster) : "") + panel(form) + tileGrid(1) + shelf() + promo(),
      bottom: maybe(0.6, bottomTabs) });
  });

  layout("shops-journeys", 0.6, () => {
    const [selected, first, last] = [whole(0, 3), whole(1, 20),
      pick(action, tags, () => tapText(phrase("link") + glyph("expand", 16), "color:var(--accent)"))];
    const day = (index) => centred(kind("tab", index === selected),
      `flex-direction:column;gap:0;width:70px;height:50px;font-size:13px;${ROUNDED}${index === selected ? "background:var(--accent);color:#fff" : ""}`,
      bold(first + index) + line(price()));
    const stop = () => down("gap:0;min-width:0", bold(clock(), 1.3), note(words(1)));
    const way = () => across("gap:12px", stop(), box("flex:1;border-top:1px solid var(--muted)"), stop(), cost(1.2));
    const journey = () => ui.card({ body: down("padding:12px;gap:8px", way(), across("", logo(18), grow(note()), last())) });
    const tools = () => toolBar(4, "background:var(--surface)");
    return page({ top: titleBar() + carousel(day, 4) + maybe(0.6, pick(chips, filters)), body: inset(times(9, journey)), bottom: maybe(0.5, tools) });
  });
}
