// Pages whose controls float on a picture: short videos, maps, cameras, launchers and games.
{
  const {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, RAISED, line, bold, note, lines, count, cost,
    rating, dots, badge, shade, item, centred, iconArea, tapIcon, tapText, tapAvatar, action, tile, wordTabs, carousel, tileGrid, composer,
    fullPage,
  } = richBlocks;

  const FILL = "position:absolute;inset:0;";
  const GLASS = `${CIRCLE}background:#0006;`;
  const backdrop = () => photo(FILL, pick(shade(), shade(), at("inset:0;background:#0003"))); // or white would vanish on white

  layout("immersive-clips", 1.5, () => {
    const [captioned, touch] = [chance(0.55), whole(42, 52)];
    const reaction = (meaning) =>
      (captioned && meaning !== "more" ? tile(glyph(meaning, touch * 0.64), count(), "gap:0") : tapIcon(meaning, "", touch));
    const rail = down(`align-items:center;gap:${whole(2, 12)}px`, maybe(0.8, () => tapAvatar(44, "margin-bottom:8px")),
      ...["favorite", "chat", pick("star", "bookmark"), "share", "more"].slice(0, whole(3, 5)).map(reaction), maybe(0.5, () => tapAvatar(34)));
    const author = across("", maybe(0.4, () => tapAvatar(32)), tapText(`@${words(1)}`, "padding:0;font-weight:700"),
      maybe(0.5, () => tapText(phrase("action"), `padding:0 10px;font-size:13px;border:1px solid;${ROUNDED}`)));
    const caption = down("align-items:start", maybe(0.3, () => tapText(glyph(pick("cart", "location"), 16) + words(1, 2), `padding:0 10px;${GLASS}`)),
      author, lines(2, words(4, 14)), maybe(0.6, () => tapText(glyph("music", 14) + words(1, 3), "padding:0;font-size:13px")));
    const top = spread("", tapIcon(pick("back", "menu", "video")), maybe(0.75, () => wordTabs(whole(2, 4))), tapIcon(pick("search", "camera")));
    const word = (index) => index === 2
      ? iconArea("width:46px;height:32px;border:2px solid;border-radius:9px", glyph("add", 20))
      : centred(kind("tab", !index), `flex:1;min-width:0;height:50px;font-weight:700;opacity:${index ? 0.6 : 1}`, line(words(1)));
    const bottom = pick(() => evenly("background:#111;color:#fff", times(5, word)), bottomTabs, composer, () => "")();
    const parts = [at("inset:6px 6px auto", top), at(`right:6px;bottom:${whole(12, 70)}px`, rail), at("left:12px;right:80px;bottom:14px", caption)];
    return fullPage(pick(backdrop(), backdrop(), poster(FILL, shade())), parts, bottom);
  });

  layout("immersive-live", 0.8, () => {
    const [isStory, ground] = [chance(0.5), pick(GLASS, "")];
    const steps = across("gap:3px;margin-bottom:8px", times(whole(2, 7), (index) => box(`flex:1;height:2px;background:#fff${index ? 6 : "f"}`)));
    const host = across(`gap:6px;padding:3px;${isStory ? "" : GLASS}`, tapAvatar(32), tapText(words(1), "font-size:13px"),
      isStory ? clock() : action("filled"));
    const top = (isStory ? steps : "") + across("gap:3px", host, grow(), isStory ? tapIcon("more") : times(2, () => tapAvatar(30)), tapIcon("close"));
    const remarks = down("align-items:start", times(whole(2, 5), () => line(words(2, 6), `padding:2px 8px;font-size:13px;${GLASS}`)));
    const reply = `<div ${kind("input")} class="across grow" style="height:40px;padding:0 14px;${CIRCLE}${ground || "border:1px solid"}">${line(phrase("hint"))}</div>`;
    const offer = () => at("right:10px;bottom:70px", item(`width:96px;padding:4px;${RAISED}${ROUNDED}`, product("height:80px"), cost(0.9)));
    const bottom = at("inset:auto 10px 12px",
      across("", reply, times(whole(1, 4), () => tapIcon(pick("favorite", "gift", "send", "cart", null), ground))));
    return fullPage(pick(backdrop(), poster(FILL, shade())),
      [at("inset:8px 8px auto", top), isStory ? "" : at("left:10px;bottom:64px;max-width:62%", remarks) + maybe(0.5, offer), bottom]);
  });

  function streetMap() {
    const [land, street, ink, park, water] = theme.dark
      ? ["#232a35", "#424b5a", "#9aa5b5", "#21392f", "#14213a"]
      : [pick("#f1efe9", "#e9ecef", "#f6f3ea"), pick("#fff", "#fff", "#d5d9e0"), "#667", "#c6e6c3", "#a9d3f5"];
    const [x, y] = [() => whole(0, innerWidth), () => whole(0, innerHeight)];
    const stroke = (path, colour, width) => `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
    const curve = (colour, width) => stroke(`M${x()} -20Q${x()} ${y()} ${x()} ${innerHeight + 20}`, colour, width);
    const step = whole(45, 100);
    const crossing = (index) =>
      stroke(`M-600 ${index * step - 500 + whole(0, 25)}h2400M${index * step - 500 + whole(0, 25)} -600v2400`, street, pick(2, 3, 5, 9));
    const lots = times(12, () => `<rect x="${x()}" y="${y()}" width="${whole(20, 120)}" height="${whole(20, 120)}" fill="${pick(park, "#8882")}"/>`);
    const label = () => `<text transform="translate(${x()} ${y()}) rotate(${pick(0, 0, whole(-80, 80))})" font-size="${whole(10, 14)}" fill="${ink}">${words(1, 2)}</text>`;
    const spot = () => at(`left:${x()}px;top:${y()}px;white-space:nowrap;font-size:11px;color:${vivid()}`,
      glyph(null, 15).replace('class="glyph"', ""), words(1));
    return `<svg style="${FILL}width:100%;height:100%;background:${land}"><g transform="rotate(${whole(-35, 35)} 200 400)">${lots}${times(32, crossing)}</g>
      ${curve(water, whole(0, 50))}${curve("#f6cf72", 7)}${maybe(0.3, () => curve("#3b7cf5", 6))}${times(whole(8, 20),
        label)}</svg>${times(whole(2, 9), spot)}`;
  }

  layout("immersive-map", 1.6, () => {
    const [shape, touch] = [RAISED + pick(CIRCLE, CIRCLE, "border-radius:8px;"), whole(38, 50)];
    const round = (meaning) => tapIcon(meaning, shape, touch);
    const search = `<div ${kind("input")} class="across" style="height:48px;padding:0 8px;gap:6px;${shape}">${pick(tapIcon("menu"), glyph("search"))}
      ${grow(line(phrase("hint"), "color:var(--muted)"))}${tapIcon("microphone")}${maybe(0.5, () => tapAvatar(30))}</div>`;
    const kinds = carousel(() => tapText(glyph(null, 16) + words(1), `height:32px;padding:0 12px;font-size:13px;${RAISED}${CIRCLE}`), 8);
    const ends = across(`padding:8px;${RAISED}`, tapIcon("back"), grow(times(2, () => ui.field({ hint: phrase("hint"), value: words(1, 3) }))),
      tapIcon("sort"));
    const top = pick(inset(search) + kinds, inset(search) + kinds, inset(search), inset(spread("", round("back"), round(null))), ends);
    const place = () => inset(spread("", bold(words(1, 3), 1.3), tapIcon("close", `${CIRCLE}background:var(--fill)`, 32)), rating(), note()) +
      carousel((index) => action(index ? "outlined" : "filled", { small: true, icon: glyph(null, 16) }), 8) +
      maybe(0.5, () => carousel(() => item("", photo(square(104) + ROUNDED)), 6));
    const rides = () =>
      times(2, () => ui.row({ lead: thing(40), title: words(1, 2), note: clock(), trail: cost() })) + inset(action("filled", { wide: true }));
    const explore = () => inset(ui.search({ hint: phrase("hint") })) + tileGrid(1);
    const handle = box(`width:36px;height:4px;margin:0 auto 4px;background:var(--line);${CIRCLE}`);
    const sheet = maybe(innerHeight > 520 ? 0.7 : 0, () => box(`padding:8px 0;border-radius:16px 16px 0 0;${RAISED}`, handle, pick(place, rides, explore)()));
    const side = down("gap:10px", ...pick(["locate"], ["add", "minus", "locate"], ["compass", "locate"], [null, null]).map(round));
    const corner = at("right:12px;bottom:calc(100% + 14px)", side) + maybe(0.4, () => at("left:12px;bottom:calc(100% + 14px)", round(null)));
    const layers = maybe(innerHeight > 640 ? 0.6 : 0, () => at("right:12px;top:124px", down("gap:8px", times(whole(1, 2), () => round(null)))));
    const body = at("inset:0;overflow:hidden", streetMap(), at("inset:0 0 auto", top), layers, at("inset:auto 0 0", corner, sheet));
    return page({ body, bottom: maybe(0.4, bottomTabs) });
  });

  layout("immersive-camera", 1, () => {
    const [band, ground] = [pick("background:#000", "background:#0007", ""), pick("", "", GLASS)];
    const icon = () => tapIcon(pick("flash", "settings", "clock", "close", null, null), ground);
    const zoom = evenly("justify-content:center;gap:8px;padding:10px",
      ...["0.5", "1x", "2"].map((text) => tapText(text, `${square(34)}font-size:12px;${GLASS}`)));
    const shutter = iconArea(`${square(whole(64, 82))}${CIRCLE}border:4px solid #fff;padding:${whole(0, 5)}px`,
      box(`width:100%;height:100%;${CIRCLE}background:${pick("#fff", "#fff", "#f33", "#fff4")}`));
    const shots = evenly(`padding:${whole(10, 28)}px 0`, iconArea("", photo(square(46) + pick(CIRCLE, ROUNDED))), shutter,
      tapIcon("refresh", ground, 48));
    const modes = wordTabs(whole(3, 6), "justify-content:center;font-size:14px");
    const top = at(`inset:0 0 auto;padding:8px 10px;${band}`, spread("", times(whole(2, 6), icon)));
    if (chance(0.2)) {
      const finder = at(`left:50%;top:42%;translate:-50% -50%;${square(220)}border:2px solid;${ROUNDED}box-shadow:0 0 0 999px #0007`);
      const tools = evenly("", times(2, pick(() => tapIcon(pick("flash", "image"), GLASS, 52), () => tile(glyph(null, 28)))));
      return fullPage(backdrop(), [finder, top, at("inset:auto 0 40px", down("gap:20px", evenly("", words(3, 5)), tools))]);
    }
    const rail = maybe(0.35, () => at("right:8px;top:70px", down("", times(whole(3, 5), pick(icon, () => tile(glyph(), words(1), "width:56px"))))));
    return fullPage(backdrop(), [top, rail, at("inset:auto 0 0", maybe(0.6, () => zoom), box(band, pick(modes + shots, shots + modes)))]);
  });

  function appsLook() {
    const [size, radius] = [whole(46, 60), pick("50%", "24%", "32%")];
    const folder = () => grid(2, `${square(size)}gap:2px;padding:6px;border-radius:${radius};background:#fff6`,
      times(4, () => emblem(size / 2 - 7, radius).replace("glyph centre", "centre")));
    const face = () => (chance(0.08) ? folder() : emblem(size, radius));
    return { columns: columnsFor(whole(4, 5)), face, app: () => tile(face() + maybe(0.08, badge), words(1)) };
  }

  layout("immersive-launcher", 1.1, () => {
    const { columns, face, app } = appsLook();
    const search = () => `<div ${kind("input")} class="across" style="margin:8px 18px;height:48px;padding:0 6px 0 14px;${CIRCLE}${pick(RAISED, "background:#fff4")}">
      ${pick(logo(22), glyph("search"))}${grow(maybe(0.5, () => line(phrase("hint"))))}${tapIcon("microphone")}${maybe(0.6,
        () => tapIcon("camera"))}</div>`;
    const time = () => item(`margin:20px;width:fit-content;gap:0`, line(clock(), `font-size:${whole(40, 72)}px;line-height:1.1`), line(words(2, 3)));
    const widget = () => item(`padding:14px;height:120px;border-radius:22px;color:var(--text);background:${pastel()}`,
      spread("", bold(`${whole(1, 35)}°`, 2), thing(40)), note());
    const top = maybe(0.85, pick(time, time, search, () => grid(2, "gap:14px;margin:18px", times(2, widget))));
    const [rows, filled] = [whole(1, Math.max(1, Math.floor((innerHeight - 330) / 96))), pick(1, 1, 0.7)];
    const apps = grid(columns, "padding:0 8px;row-gap:10px", times(columns * rows, () => (chance(filled) ? app() : box(""))));
    const dock = evenly(`margin:8px;padding:10px 0;border-radius:26px;${pick("", "background:#fff4")}`, times(columns, () => iconArea("", face())));
    const wallpaper = pick(backdrop(), backdrop(), at(`inset:0;background:linear-gradient(${whole(0, 360)}deg,${vivid()},${vivid()})`));
    const screen = down("height:100%", top, pick(grow() + apps, apps + grow()), maybe(0.6, dots), dock, maybe(0.3, search));
    return fullPage(wallpaper, [at("inset:0;text-shadow:0 1px 2px #0006", screen)]);
  });

  layout("immersive-apps", 0.5, () => {
    const { columns, app } = appsLook();
    const top = inset(ui.search({ hint: phrase("hint"), trail: maybe(0.5, () => tapIcon("more", "", 32)) })) +
      maybe(0.3, () => inset(ui.segments({ items: titles(2), selected: 0 })));
    return page({ top, body: grid(columns, `padding:8px;row-gap:${whole(4, 24)}px`, times(whole(columns * 3, columns * 9), app)) });
  });

  layout("immersive-game", 1.5, () => {
    const [font, radius, edge, same] = [displayFont(), pick(4, 10, 16, 40), pick("#fff", "#0008", "#fd6"), pick(vivid(), null)];
    const chunky = (colour = same ?? vivid()) =>
      `border:${radius > 4 ? 3 : 2}px solid ${edge};border-radius:${radius}px;background:linear-gradient(#fff5,#0002),${colour};box-shadow:0 4px 0 #0007;`;
    const key = (size = 46) =>
      iconArea(square(size) + chunky(), pick(glyph(pick("settings", "volume", "pause", null), size * 0.55), thing(size * 0.62)));
    const big = (width) => tapText(phrase("action"), `min-width:${width}px;height:${whole(48, 58)}px;padding:0 16px;font-size:21px;${chunky()}`);
    const purse = () => across(`gap:4px;padding:0 4px;height:28px;${GLASS}`, thing(24), number(),
      maybe(0.7, () => tapIcon("add", "background:#4b3;border-radius:6px", 24)));
    const hud = at("inset:10px 10px auto", spread("", pick(tapAvatar(44, `border:2px solid ${edge}`), key()), times(whole(1, 2), purse), key(40)));
    const middle = (...parts) => at("left:50%;top:50%;translate:-50% -50%", down("gap:14px;align-items:center", ...parts));
    const title = () => line(words(1, 2), `font-size:${whole(30, 46)}px;color:${pick("#fff", "#fd4")}`);
    const foot = (make) => at("inset:auto 6px 18px", evenly("", times(whole(3, 5), make)));
    const rail = (side) =>
      at(`${side}:8px;top:84px`, down("gap:10px", times(whole(2, 4), pick(() => key(), () => tile(thing(42), words(1), "width:60px")))));
    const open = whole(3, 14);
    const level = (index) => (index < open ? tapText(index + 1, `${square(58)}font-size:22px;${chunky()}`) : tapIcon("lock", chunky("#777"), 58));
    const pad = at("left:20px;bottom:30px", across("gap:14px", tapIcon("back", chunky(), 60), tapIcon("forward", chunky(), 60)));
    const scene = pick(
      () => middle(title(), times(whole(1, innerHeight > 560 ? 4 : 2), () => big(190))) + foot(() => key(52)),
      () => rail("left") + rail("right") + middle(thing(150), big(150)) + foot(() => tile(thing(38), words(1), `width:66px;${chunky()}`)),
      () => middle(title(), grid(4, "gap:12px;width:268px", times(innerHeight > 560 ? 16 : 8, level))) +
        at("left:16px;bottom:18px", tapIcon("back", chunky(), 52)),
      () => pad + at("right:20px;bottom:30px", down("gap:12px;align-items:end", key(48), across("gap:12px;align-items:end", key(48), key(74)))),
      () => middle(down(`gap:14px;padding:20px;align-items:center;${chunky(vivid())}`, title(), stars(34), bold(number(), 2), big(170),
        across("gap:14px", times(3, () => key())))),
    )();
    const ground = pick(backdrop(), illustration(`${FILL}background:linear-gradient(${vivid()},${vivid()})`, at("inset:0;background:#0002")));
    return fullPage(ground, [at(`inset:0;font:700 15px/1.3 ${font};text-shadow:0 2px 0 #0008`, hud, scene)]);
  });
}
