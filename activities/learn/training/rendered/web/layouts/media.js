// Books, music, video and photographs.
{
  const {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, RAISED, line, bold, note, lines, count, progress,
    item, rowItem, centred, iconArea, tapIcon, tapText, tapAvatar, action, tile, someTabs, wordTabs, carousel, chips, header, anyBar,
    bottomBar, toolBar, floating, cardMaker, shelf, banner, composer, fullPage,
  } = richBlocks;

  function transport(playGround = pick("", "background:var(--accent);color:#fff", "border:2px solid", "background:#fff;color:#111")) {
    const [outer, touch] = [chance(0.7), whole(42, 54)];
    const side = () => (outer ? tapIcon(pick("refresh", "list", null)) : "");
    const play = tapIcon(pick("play", "pause"), CIRCLE + playGround, whole(56, 74));
    return evenly("", side(), tapIcon("previous", "", touch), play, tapIcon("next", "", touch), side());
  }

  const seekBar = () => across("font-size:12px", clock(), grow(ui.slider({ value: whole(3, 95) })), clock());
  const iconRow = (total, style = "") =>
    evenly(style, times(total, () => tapIcon(pick("share", "favorite", "download", "delete", "edit", null, null), "", 44)));
  const lightBar = (title = maybe(0.6, () => words(1, 3))) =>
    across("gap:2px;padding:4px 6px", tapIcon(pick("back", "close", "expand")), grow(line(title)),
      times(whole(1, 3), () => tapIcon(pick("more", "share", "info", null))));
  const miniPlayer = () => rowItem(`gap:8px;padding:6px 10px;background:${pick("var(--fill)", pastel())};${pick("", `margin:4px 8px;${ROUNDED}`)}`,
    picture(`flex:none;${square(40)}${pick(CIRCLE, ROUNDED)}`), grow(line(words(1, 4)), maybe(0.5, note)), tapIcon(pick("play", "pause")),
      tapIcon(pick("next", "list")));

  layout("media-shelves", 1.2, () => {
    const [columns, shape] = [columnsFor(pick(2, 3, 3, 4)), pick(0.68, 0.72, 1)];
    const under = pick(note, progress, () => spread("", note(), tapIcon("more", "color:var(--muted)", 28)), () => "");
    const book = () => item("", poster(`aspect-ratio:${shape};border-radius:4px;box-shadow:0 1px 4px #0004`,
      maybe(0.15, () => at("top:2px;right:2px", tag()))), line(words(1, 3)), under());
    const ranked = (index) => rowItem("gap:8px", poster("flex:none;width:44px;height:58px"), bold(index + 1), grow(line(words(1, 3)), note()));
    const covers = () => header() + carousel(() => item("", poster(`width:${110 * Math.max(1, shape * 1.3)}px;aspect-ratio:${shape};${ROUNDED}`)));
    const store = () => times(5, () => pick(covers, () => shelf(shape, () => line(words(1, 3)) + note()), () => header() +
      inset(grid(2, "gap:10px", times(6, ranked))))());
    const body = chance(0.5) ? inset(grid(columns, `gap:${whole(10, 20)}px`, times(columns * whole(2, 5) - whole(0, 1), book))) : maybe(0.5, banner) +
      store();
    return page({ top: anyBar() + maybe(0.6, pick(someTabs, chips)), body, bottom: maybe(0.35, miniPlayer) + bottomTabs() });
  });

  layout("media-reader", 0.6, () => {
    const paper = pick("", "background:#f3ead3;color:#3b3222", "background:#cfe6cf;color:#232", "background:#161616;color:#888");
    const text = box(`padding:16px 22px;font-size:${whole(16, 21)}px;line-height:${between(1.5, 2)}`,
      times(8, () => box("margin-bottom:12px", words(20, 50))));
    const swatch = () => iconArea(`${square(34)}${CIRCLE}border:1px solid var(--muted);background:${pastel()}`, "");
    const size = (sign) => tapText(`A${sign}`, `width:72px;height:34px;background:var(--fill);${CIRCLE}`);
    const looks = () => spread("", size("-"), whole(12, 24), size("+"), tapText(words(1) + chevron())) + spread("", times(5, swatch));
    const chapters = across("", tapText(words(1)), grow(ui.slider({ value: whole(5, 95) })), tapText(words(1)));
    const bottom = box(RAISED, inset(chapters, maybe(0.5, looks)), pick(toolBar, iconRow)(4));
    const listen = maybe(0.4, () => at("right:16px;top:55%", tapIcon("volume", `${CIRCLE}background:#333;color:#fff`, 48)));
    return page({ top: titleBar(), body: text, bottom, over: listen, style: paper });
  });

  layout("media-player", 1.2, () => {
    const side = Math.min(innerWidth * between(0.6, 0.86), innerHeight * 0.4);
    const art = evenly("", pick(photo, poster)(`${square(side)}${pick(ROUNDED, ROUNDED, "border-radius:50%;border:26px solid #111")}`));
    const lyrics = down("gap:12px;align-items:center;opacity:0.7", times(Math.floor(side / 36), () => line(words(2, 6))));
    const title = across("", grow(bold(words(1, 4), 1.35), line(words(1, 2), "opacity:0.7")), maybe(0.3, tag),
      times(whole(1, 2), () => tapIcon(pick("favorite", "add", "more"))));
    const last = pick(iconRow(whole(2, 5)), evenly("", times(3, () => tapText(phrase("title")))), "");
    const content = down("flex:1;justify-content:space-around;padding:0 20px", pick(art, art, art, lyrics), title, seekBar(), transport(), last);
    const screen = at("inset:0", down("height:100%", lightBar(), content));
    const ground = pick(photo("position:absolute;inset:0", at("inset:0;background:#0008")),
      at(`inset:0;background:linear-gradient(${vivid()} -40%,#111)`));
    return chance(0.3) ? page({ body: screen }) : fullPage(ground, [screen]);
  });

  layout("media-album", 0.8, () => {
    const [numbered, tools] = [chance(0.5), pick(["more"], ["favorite", "more"], ["play", "more"], ["download"])];
    const track = (index) => ui.row({
      lead: numbered ? note(index + 1) : picture(`flex:none;${square(46)}${ROUNDED}`), title: words(1, 4), note: words(1, 3),
      trail: across("gap:0", ...tools.map((meaning) => tapIcon(meaning, "color:var(--muted)", 36))),
    });
    const about = across("gap:14px", poster(`flex:none;${square(whole(96, 140))}${ROUNDED}`),
      down("min-width:0;align-items:start", bold(words(1, 3), 1.3), tapText(avatar(22) + words(1), "padding:0"), note()));
    const controls = pick(
      across("gap:2px", times(3, () => tapIcon(null)), grow(), tapIcon("play", `${CIRCLE}background:var(--accent);color:#fff`, 54)),
      across("", times(2, (index) => grow(action(index ? "tonal" : "filled", { wide: true, icon: glyph(index ? null : "play", 18) })))),
    );
    const head = box(`background:linear-gradient(${pastel()},transparent)`, lightBar(""), inset(about, controls));
    return page({ body: head + ui.list({ body: times(12, track) }), bottom: maybe(0.7, miniPlayer) + maybe(0.4, bottomTabs) });
  });

  const thumbnail = (style, inside = "") =>
    pick(photo, poster)(style, inside + at("right:5px;bottom:5px;padding:0 4px;font-size:11px;border-radius:3px;background:#000a;color:#fff", clock()));

  function videos(total) {
    const [more, full] = [() => tapIcon("more", "", 32), chance(0.5)];
    const text = () => grow(lines(2, words(3, 10)), note(`${words(1)} · ${count()}`));
    const large = () => item(`gap:0;padding:0 ${full ? 0 : 12}px`, thumbnail(`aspect-ratio:1.78;${full ? "" : ROUNDED}`),
      across("align-items:start;padding:10px 8px 16px", tapAvatar(36), text(), more()));
    const beside = () =>
      rowItem("align-items:start;padding:6px 4px 6px 12px", thumbnail(`flex:none;width:150px;height:84px;${ROUNDED}`), text(), more());
    const card = cardMaker(() => lines(2, words(3, 8)) + spread("", note(), more()), thumbnail);
    return pick(
      () => grid(columnsFor(1), "", times(total, large)),
      () => times(total, beside),
      () => grid(columnsFor(2), "gap:8px;padding:8px", times(total, () => card("aspect-ratio:1.6"))),
    )();
  }

  const videoControls = () => at("inset:0;background:#0004;color:#fff", down("height:100%;justify-content:space-between", lightBar(),
    pick(transport(pick("", "background:#0007")), evenly("", tapIcon("play", `${CIRCLE}background:#0007`, 56)), ""),
    across("gap:2px;padding:0 8px", maybe(0.5, () => tapIcon("pause", "", 34)), grow(seekBar()),
      maybe(0.5, () => tapText(pick("1.0x", "HD", "720P"))), tapIcon("fullscreen", "", 34))));

  layout("media-videos", 0.8, () => page({ top: anyBar() + pick(chips, someTabs)(), body: videos(12), bottom: bottomTabs() }));

  layout("media-watch", 1.2, () => {
    if (innerWidth > innerHeight || chance(0.12)) return fullPage(photo("position:absolute;inset:0"), [videoControls()]);
    const channel = across("", tapAvatar(38), grow(bold(words(1, 2)), note(count())), action());
    const pills = carousel(() => ui.chip({ text: pick(count(), words(1)), icon: glyph(pick("like", "share", "download", null), 18) }));
    const episodes = () => header() + carousel((index) => tapText(index + 1, `${square(50)}background:var(--fill);${ROUNDED}`), 8, columnsFor(9));
    const body = maybe(0.3, () => someTabs(2, 3)) + inset(lines(2, words(4, 12), "font-weight:700;font-size:1.1em"), note(), channel) +
      pick(pills, evenly("", times(5, () => tile(glyph(), count()))), iconRow(5)) + maybe(0.4, episodes) + videos(8);
    return page({ top: photo("aspect-ratio:1.7", maybe(0.8, videoControls)), body, bottom: maybe(0.25, composer) });
  });

  layout("media-gallery", 1, () => {
    const [columns, gap, choosing, albums] = [columnsFor(whole(3, 4)), whole(1, 6), chance(0.3), chance(0.25)];
    const mark = (on) => centred(kind("checkbox", on),
      `${square(22)}${CIRCLE}border:2px solid #fff;color:#fff;background:${on ? "var(--accent)" : "#0003"}`, on ? glyph("check", 14) : "");
    const shot = () => item("", pick(photo, photo, photo, picture)("aspect-ratio:1", choosing ? at("top:6px;right:6px", mark(chance(0.3))) : ""));
    const day = () => maybe(0.7, header) + grid(columns, `gap:${gap}px`, times(whole(2, 14), shot));
    const album = () => item("gap:1px", photo(`aspect-ratio:1;${ROUNDED}`), line(words(1, 2)), note(number()));
    const body = albums ? inset(grid(columns - 1, "gap:12px", times(12, album))) : times(5, day);
    const bottom = choosing ? pick(toolBar(4), bottomBar(tapText(phrase("action")), grow(), action("filled"))) : maybe(0.7, bottomTabs);
    return page({ top: titleBar() + maybe(0.3, () => someTabs(2, 4)), body, bottom, over: floating() });
  });

  layout("media-editor", 1, () => {
    const [editing, size] = [chance(0.6), whole(50, 72)];
    const confirm = spread("padding:4px 10px", pick(tapIcon("close"), tapText(phrase("action"))), across("", times(whole(0, 2), () => tapIcon("undo"))),
      pick(tapIcon("check"), action("filled"), tapText(phrase("action"), "color:#fc3")));
    const filters = () => carousel(() => tile(photo(square(size) + ROUNDED), words(1), `width:${size + 4}px`), 4, columnsFor(8));
    const colours = () => evenly("padding:8px", times(7, () => iconArea(`${square(28)}${CIRCLE}border:2px solid #fff;background:${vivid()}`, "")));
    const strip = () => carousel(() => item("", photo(square(size))), 3, columnsFor(9));
    const tools = editing ? maybe(0.6, () => inset(ui.slider({ value: whole(10, 90) }))) + pick(filters, filters, colours)() : maybe(0.4, strip);
    const last = pick(toolBar(whole(4, 6)), iconRow(whole(3, 6), "padding:8px 0"), editing ? wordTabs(5) : iconRow(4));
    const shown = box("flex:1;min-height:0;display:flex;align-items:center", photo(`width:100%;height:${whole(60, 100)}%`));
    return fullPage(at(`inset:0;background:${pick("#000", "#1b1b1d")}`),
      [at("inset:0", down("height:100%", editing ? confirm : lightBar(), shown, box("", tools, last)))]);
  });
}
