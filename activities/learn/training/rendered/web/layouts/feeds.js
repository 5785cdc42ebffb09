// Home pages, news and dashboards.
{
  const {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, line, bold, note, lines, cost, tags, progress,
    shade, item, rowItem, centred, tapIcon, tapText, tapAvatar, action, tile, someTabs, wordTabs, carousel, chips, header, brandBar, anyBar,
    panel, floating, tileGrid, waterfall, shelf, titledPhoto, banner, promo, figures,
  } = richBlocks;

  function coupons() {
    const colour = pick("#f0362b", vivid());
    const amount = () => down("gap:0", bold(price(), 1.3), line(words(1, 2), "font-size:11px"));
    return carousel(() => rowItem(`padding:8px 10px;color:${colour};background:${colour}1c;border:1px dashed;${ROUNDED}`, amount(), action("filled")));
  }

  function deals() {
    const goods = () => down("flex:1;min-width:0;align-items:center", product(`width:100%;aspect-ratio:1;${ROUNDED}`), cost(0.8));
    const deal = () =>
      item(`padding:8px;background:${pick(pastel(), "var(--surface)")};${ROUNDED}`, across("", bold(words(1)), maybe(0.6, tag)),
        across("", times(2, goods)));
    return inset(grid(columnsFor(2), "gap:8px", times(columnsFor(2) * whole(1, 2), deal)));
  }

  function mosaic() {
    const [columns, size] = [columnsFor(whole(2, 3)), `height:${whole(64, 130)}px;`];
    const coloured = () =>
      item(`${size}padding:10px;color:#fff;background:${vivid()};${ROUNDED}`, bold(words(1, 2)), at("right:6px;bottom:6px", thing(40)));
    const make = pick(coloured, () => titledPhoto(size), () => item("", poster(size + ROUNDED)));
    return inset(grid(columns, `gap:${whole(3, 12)}px`, times(columns * whole(1, 2), make)));
  }

  function circles() {
    const [size, image] = [whole(48, 76), pick(photo, product)];
    return carousel(() => tile(image(square(size) + CIRCLE), words(1), `width:${size + 8}px`), whole(2, 10), columnsFor(8));
  }

  function photoShelf() {
    const size = `width:${whole(110, 240)}px;height:${whole(90, 190)}px;`;
    return header() + carousel(() => titledPhoto(size));
  }

  const notice = () => inset(rowItem(`padding:8px 10px;background:${pastel()};${ROUNDED}`, glyph("volume", 18), grow(line(words(4, 8))), chevron()));
  const BLOCKS = [banner, promo, coupons, deals, mosaic, circles, photoShelf, notice, chips, shelf, shelf, tileGrid,
    () => panel(header(), tileGrid(1))];
  const someBlocks = (total) => times(total, () => oneOf(BLOCKS)());

  layout("feeds-home", 3.2, () => {
    const body = maybe(0.6, banner) + maybe(0.6, tileGrid) + someBlocks(whole(1, 4)) + pick(header, someTabs, chips)() + waterfall();
    return page({ top: anyBar() + maybe(0.3, someTabs), body, bottom: maybe(0.85, bottomTabs), over: floating(0.15) });
  });

  layout("feeds-discover", 1.6, () => {
    const icons = times(whole(1, 3), () => tapIcon(null));
    const hero = photo(
      `height:${whole(170, 320)}px;color:#fff`,
      shade() + at("inset:6px 8px auto", across("", tapIcon(pick("menu", "back")), grow(), icons)) +
        at("inset:auto 16px 14px", down("gap:8px;align-items:start", bold(words(2, 4), 1.6), pick(action(), ui.search({ hint: phrase("hint") })))),
    );
    const pictured = chance(0.6);
    const body = (pictured ? hero : "") + times(6, () => pick(photoShelf, shelf, mosaic, circles, chips)());
    return page({ top: pictured ? "" : anyBar(), body, bottom: maybe(0.8, bottomTabs) });
  });

  layout("feeds-me", 1.6, () => {
    const ground = pick("", `background:linear-gradient(${pastel()},transparent)`,
      `background:linear-gradient(120deg,var(--accent),${vivid()});color:#fff;--muted:#fffc`);
    const tools = across("justify-content:end;gap:2px;padding:2px 8px", times(whole(1, 3), () => tapIcon(pick("settings", "scan", "support", "chat"))));
    const [name, size] = [bold(words(1, 2), 1.3) + pick(note, tags)(), whole(52, 76)];
    const person = chance(0.5)
      ? rowItem("padding:8px var(--margin)", avatar(size), grow(name), chevron())
      : across("gap:12px;padding:8px var(--margin)", tapAvatar(size), grow(name), maybe(0.7, action));
    const member = () => inset(rowItem(`padding:12px;background:#2b2620;color:#f1d3a0;${ROUNDED}`, glyph(null, 20), grow(line(words(2, 5))),
      tapText(phrase("action"), `padding:0 12px;font-size:12px;background:#f1d3a0;color:#432;${CIRCLE}`)));
    const rows = () => ui.list({ inset: true, body: times(whole(2, 5), () => ui.row({ title: phrase("title"), lead: glyph(), arrow: true })) });
    const services = () => panel(maybe(0.8, header), tileGrid(whole(1, 3)));
    const rest = times(4, () => pick(services, services, services, rows, banner)());
    return page({ body: box(ground, tools, person, maybe(0.8, () => figures(true))) + maybe(0.5, member) + services() + rest, bottom: bottomTabs() });
  });

  layout("feeds-news", 2, () => {
    const frame = `padding:${whole(8, 16)}px var(--margin);${pick("", "border-bottom:1px solid var(--line)", "background:var(--surface);margin-bottom:8px")};`;
    const [weight, left, width, tools] = [`font-weight:${pick(400, 700)}`, chance(0.35), whole(76, 130),
      pick([], ["more"], ["close"], ["bookmark", "share"])];
    const title = () => lines(3, words(5, 13), weight);
    const toolIcons = () => tools.map((meaning) => tapIcon(meaning, "color:var(--muted)", 30)).join("");
    const source = () => across("gap:4px", maybe(0.2, tag), maybe(0.2, () => logo(14)), grow(note(`${words(1, 2)} · ${clock()}`)), toolIcons());
    const beside = () =>
      rowItem(frame + (left ? "flex-direction:row-reverse" : ""), grow(title(), source()),
        picture(`flex:none;width:${width}px;height:80px;${ROUNDED}`));
    const large = () =>
      item(`${frame}gap:8px`, picture(`height:${whole(150, 210)}px;${ROUNDED}`), title(), maybe(0.4, () => note(words(6, 9))), source());
    const three = () => item(frame, title(), grid(3, "gap:4px", times(3, () => photo("aspect-ratio:1.45"))), source());
    const forms = pick([beside], [large], [beside, beside, large, three, () => item(frame, title(), source())]);
    const body = maybe(0.25, photoShelf) + times(11, () => oneOf(forms)());
    return page({ top: anyBar() + maybe(0.75, pick(someTabs, someTabs, chips)), body, bottom: maybe(0.7, bottomTabs), over: floating(0.1) });
  });

  function chart(height = whole(50, 130)) {
    const points = listOf(13, (index) => `${index * 25},${whole(8, 92)}`).join(" ");
    const curve = `<svg viewBox="0 0 300 100" preserveAspectRatio="none" style="width:100%;height:${height}px">
      <polyline points="${points}" fill="none" stroke="${vivid()}" stroke-width="2"/></svg>`;
    const bar = () => box(`width:7%;height:${whole(15, 100)}%;background:var(--accent);${ROUNDED}`);
    return pick(curve, spread(`gap:0;align-items:end;height:${height}px`, times(7, bar)));
  }

  layout("feeds-bank", 1.1, () => {
    const balance = down("gap:0", line(words(1, 2), "opacity:0.8"),
      across("", bold(price(), between(1.6, 2.4)), maybe(0.6, () => tapIcon("eye", "", 32))));
    const ground = `padding:16px;gap:14px;color:#fff;background:linear-gradient(130deg,${vivid()},#223);border-radius:14px;`;
    const card = () => item(`${ground}width:270px`, spread("", bold(words(1)), logo(22)), bold(price(), 1.6), line(`•••• ${whole(1000, 9999)}`));
    const links = spread("", times(whole(2, 3), () => tapText(phrase("action"))));
    const head = pick(carousel(card, 12, 4), inset(down(ground, balance, links)), inset(balance, chart(), wordTabs(4)));
    const moves = pick(() => tileGrid(1),
      () => inset(across("", times(2, () => grow(action(pick("filled", "tonal"), { wide: true, icon: glyph(null, 18) }))))));
    const lead = pick(() => emblem(38, "50%"), () => avatar(38), () => glyph());
    const entry = () => ui.row({ lead: lead(), title: words(1, 3), note: clock(), trail: bold(pick("-", "+") + price()) });
    const payees = () =>
      header() + carousel(() => chance(0.9) ? tapAvatar(48) : tapIcon("add", `${CIRCLE}background:var(--fill)`, 48), 12, columnsFor(8));
    const body = head + moves() + maybe(0.4, promo) + maybe(0.4, payees) + header() + ui.list({ body: times(8, entry), inset: chance(0.5) });
    return page({ top: brandBar(), body, bottom: bottomTabs() });
  });

  layout("feeds-fitness", 0.8, () => {
    const ring = (size) => `<div class="centre" style="flex:none;${square(size)}border-radius:50%;border:${size / 11}px solid ${vivid()};
      border-left-color:var(--fill);font-weight:700;font-size:${size / 5}px">${number()}</div>`;
    const [today, first] = [whole(0, 6), whole(1, 22)];
    const day = (index) => centred(kind("tab", index === today),
      `flex-direction:column;gap:0;width:40px;height:54px;${ROUNDED}${index === today ? "background:var(--accent);color:#fff" : ""}`,
      line(words(1).slice(0, 2), "font-size:11px") + bold(first + index));
    const dates = pick(evenly("padding:6px", times(7, day)), spread("padding:0 12px", tapIcon("back"), tapText(words(1, 2)), tapIcon("forward")));
    const measure = () => ui.card({
      body: down("padding:12px", spread("", line(words(1, 2)), glyph(null, 20, `color:${vivid()}`)), bold(number(), 1.6),
        pick(progress(), chart(44), ring(56), note())),
    });
    const summary = pick(inset(evenly("", ring(whole(110, 180))), figures(false)), inset(ui.segments({ items: titles(3), selected: 0 }), chart()));
    const body = dates + summary +
      inset(maybe(0.4, () => action("filled", { wide: true })), grid(columnsFor(whole(1, 2)), "gap:10px", times(4, measure)));
    return page({ top: pick(brandBar, titleBar)(), body: body + photoShelf(), bottom: bottomTabs(), over: floating(0.3) });
  });
}
