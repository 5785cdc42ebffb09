// What pops up over any other page: dialogs, menus, drawers, sheets, snackbars, coach marks and advertisements.
{
  const { gap, column, line, grid, grown, middle, apart, control, item, rule, linkLook, link, tap, action, textButton } = everyday;
  const { heading, prose, legal, brand, unlabelled, sectionHeaders } = everyday;

  function pageBeneath() {
    const html = weighted(layouts.filter(({ name }) => !/^(overlays|catalogue|tools-picker)/.test(name))).make();
    return /scrim|data-kind="dialog"/.test(html) ? pageBeneath() : html;
  }

  const overlay = (name, weight, make) =>
    layout(`overlays-${name}`, weight, () => {
      const [body, over] = [pageBeneath(), make()];
      const style = `--scrim:rgb(0 0 0 / ${pick(between(0.18, 0.4), between(0.4, 0.65), 0.6, between(0.6, 0.88))})`;
      return page({ body, over, style });
    });
  const panel = (style, ...parts) =>
    `<div ${kind("dialog")} class="down" style="overflow:hidden;background:var(${theme.dark ? "--fill" : "--surface"});
      box-shadow:0 4px 18px #0005;${style}">
      <div class="down" style="flex:none">${parts.join("")}</div></div>`;
  const centred = (...parts) => `<div class="scrim centre">${panel(
    `position:relative;width:min(${whole(72, 92)}%,400px);max-height:92%;border-radius:${pick(2, 4, 12, 16, 28)}px`, ...parts)}</div>`;
  const content = (align, ...parts) => column(`gap:14px;padding:22px 22px 14px;text-align:${align}`, ...parts);
  const title = () => `<div style="font-size:${whole(17, 22)}px;font-weight:${pick(400, 700)}">${words(2, 6)}</div>`;
  const answers = () => listOf(pick(1, 2, 2, 2), () => phrase("action"));
  const cross = () => `<div style="position:absolute;right:4px;top:4px">${tap("close", 20, "border-radius:50%;background:var(--surface)")}</div>`;

  function answerRow() {
    const look = `${linkLook()}text-decoration:none;`;
    const split = (text, index) => control("button", `${look}flex:1;height:48px;${index ? "border-left:1px solid var(--line)" : ""}`, text);
    const atEnd = () => line("justify-content:end;gap:12px;padding:6px 14px 10px", ...answers().map((text) => link(text, look)));
    return pick(atEnd, atEnd, () => rule() + line("", ...answers().map(split)), () => padded(action({ wide: true }), middle(textButton())))();
  }

  const ask = (body) =>
    chance(0.5) ? ui.dialog({ title: words(2, 5), body, buttons: answers() }) : centred(content("left", maybe(0.85, title), body), answerRow());

  overlay("alert", 1.9, () => ask(column("gap:12px", prose(6, pick(16, 30, 60)), pick(() => "", () => "", legal,
    () => ui.checkbox({ on: false, text: words(2, 4) }), () => ui.field({ hint: phrase("hint"), value: maybe(0.5, () => words(1)) }))())));

  overlay("permission", 0.8, () => {
    const look = pick("border-top:1px solid var(--line);color:var(--accent)",
      `margin:2px 22px;border-radius:${pick(4, 12, 99)}px;background:${pastel()}`, "");
    const capitals = pick("", "text-transform:uppercase;font-size:14px");
    const answer = () => control("button", `height:52px;font-weight:700;${capitals};${look}`, pick(phrase("action"), words(2, 4)));
    const symbol = middle(glyph(pick("location", "camera", "microphone", "folder", "notifications"), 30, "color:var(--accent)"));
    return centred(content("center", symbol, `<div style="font-size:18px">${words(1, 2)} <b>${words(1)}</b> ${words(4, 8)}?</div>`),
      times(whole(2, 3), answer), gap(0, 18));
  });

  overlay("choice", 0.8, () => {
    const [mark, chosen, height, after] = [pick(ui.radio, ui.radio, ui.checkbox, () => ""), whole(0, 2), whole(42, 54), chance(0.25)];
    const choice = (index) => item(`gap:18px;height:${height}px;padding:0 22px;${after ? "flex-direction:row-reverse" : ""}`,
      mark({ on: index === chosen }), grown(words(1, 3)));
    return centred(content("left", title()), times(whole(2, 7), choice), chance(0.7) ? answerRow() : gap(10));
  });

  overlay("offer", 0.6, () => {
    const rating = () => line("justify-content:center", times(5, () => tap("star", 30, "color:#f5a623")));
    const head = chance(0.5) ? pick(illustration, photo)("height:140px") : gap(24) + middle(brand(64));
    return centred(head, content("center", heading(), prose(6, 18), maybe(0.35, rating)), answerRow(), maybe(0.5, cross));
  });

  overlay("menu", 0.8, () => {
    const [icons, height] = [chance(0.4), whole(40, 50)];
    const entry = () => item(`gap:14px;height:${height}px;padding:0 16px`, icons ? glyph(null, 22) : "",
      `<span class="grow line">${phrase("title")}</span>`,
      maybe(0.06, () => ui.checkbox({ on: chance(0.5) })));
    const place = `position:absolute;z-index:9001;${pick("right", "right", "right", "left")}:${whole(4, 20)}px;
      top:${pick(4, 52, innerHeight * between(0.1, 0.5))}px`;
    const menu = panel(`${place};width:${whole(150, 240)}px;padding:6px 0;border-radius:${pick(2, 4, 14)}px`, times(whole(2, 7), entry));
    return maybe(0.4, () => '<div class="scrim"></div>') + menu;
  });

  overlay("drawer", 1.2, () => {
    const [icons, height, space, header] = [chance(0.8), whole(44, 56), whole(14, 32), sectionHeaders()];
    const current = `background:color-mix(in srgb,var(--accent) 16%,transparent);border-radius:${pick("0", "0 99px 99px 0", "99px")}`;
    const entry = (on) => item(`gap:${space}px;height:${height}px;padding:0 18px;${on ? current : ""}`,
      icons ? glyph(null, 24, "color:var(--muted)") : "",
      grown(phrase("title")), maybe(0.12, number));
    const account = column(`gap:6px;padding:28px 18px 16px;align-items:start;${pick("", "background:var(--accent);color:#fff")}`,
      control("icon", "", avatar(60)), `<b>${words(2)}</b>`, words(2, 3));
    const head = pick(account, account, line("padding:22px 18px", brand(52)), poster("height:150px"));
    const group = (first) => times(whole(2, 5), (index) => entry(first && !index)) + rule();
    return `<div class="scrim">${panel(`height:100%;width:min(${whole(68, 86)}%,340px)`, head, group(chance(0.6)),
      times(whole(0, 3), () => maybe(0.5, header) + group(false)))}</div>`;
  });

  overlay("sheet", 1.2, () => {
    const icons = chance(0.65);
    const rows = () => ui.list({ body: times(whole(2, 6), () => ui.row({ title: pick(phrase("action"), words(2, 3)), lead: icons ? glyph() : "" })) });
    const plain = () => times(whole(2, 5), () => rule() + control("button", "height:52px", phrase("action")));
    const target = () => item("flex-direction:column;gap:6px;padding:10px 0;font-size:12px", emblem(46, "50%"), words(1));
    const targets = () => grid(4, "padding:8px", times(pick(4, 7, 8), target)) + maybe(0.5, plain);
    const message = () => content(pick("left", "center"), maybe(0.4, () => middle(brand())), heading(), prose(8, 26), action({ wide: true }),
      middle(textButton()));
    const handle = maybe(0.5, () => middle('<i style="width:36px;height:4px;margin:4px;border-radius:4px;background:#8888"></i>'));
    const head = maybe(0.5, () => padded(apart(`<b>${words(1, 3)}</b>`, pick("", tap("close"), textButton()))));
    return ui.sheet({ body: column("", handle, head, pick(rows, rows, plain, targets, message)()) });
  });

  overlay("snackbar", 0.5, () => {
    const place = `position:absolute;z-index:9000;color:#fff;background:#323232;bottom:${pick(0, 8, 72)}px`;
    if (chance(0.25)) return `<div style="${place};bottom:90px;left:50%;translate:-50%;padding:10px 18px;border-radius:22px">${words(2, 5)}</div>`;
    return line(`${place};inset-inline:${pick(0, 8)}px;min-height:48px;padding:4px 8px 4px 16px;font-size:14px;border-radius:4px`, grown(words(2, 8)),
      link(phrase("action"), `font-weight:700;color:${hsl(between(0, 360), 80, 72)};${pick("", "text-transform:uppercase")}`),
        maybe(0.2, () => tap("close")));
  });

  overlay("coach-mark", 0.4, () => {
    const look = pick("background:var(--accent);color:#fff", "background:#fff;color:#222");
    const pointer = `<i style="position:absolute;top:-7px;left:${whole(10, 85)}%;${square(16)}rotate:45deg;${look}"></i>`;
    return `<div class="scrim"><div ${kind("dialog")} class="down" style="position:absolute;left:${whole(3, 24)}%;top:${whole(8, 60)}%;
      width:min(72%,300px);
      gap:8px;padding:16px;border-radius:10px;${look}">${pointer}${title()}<div>${words(6, 16)}</div>
      ${apart(pick(`1/${whole(2, 5)}`, "<i></i>", link(phrase("action"), "")), link(phrase("action"), "font-weight:700"))}</div></div>`;
  });

  overlay("ad", 0.8, () => {
    const [width, place] = [Math.min(innerWidth * between(0.68, 0.86), innerHeight * 0.55), pick("below", "below", "above", "inside")];
    const ring = pick("", "border:1.5px solid", "background:#0008", "background:#fff4");
    const spot = { below: "left:calc(50% - 17px);bottom:-56px", above: "right:0;top:-44px", inside: "right:6px;top:6px;background:#0008" }[place];
    const call = maybe(0.75, () => control("button", `position:absolute;inset:auto 16% 20px;height:44px;border-radius:${pick(6, 99)}px;font-weight:700;
      ${pick(`background:${vivid()};color:#fff`, "background:#fd5;color:#a20")}`, phrase("action")));
    const art = unlabelled(poster(`width:${width}px;height:${width * between(0.9, 1.35)}px;border-radius:${pick(0, 12, 20)}px`));
    return `<div class="scrim centre" style="background:rgb(0 0 0 / ${between(0.5, 0.85)})"><div ${kind("ad")} style="position:relative">${art}${call}
      ${tap("close", 18, `position:absolute;border-radius:50%;color:#fff;${ring};${spot}`)}</div></div>`;
  });
}
