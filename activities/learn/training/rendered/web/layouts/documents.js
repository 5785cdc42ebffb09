// Lists of mail, files, notes and people; editors; and pages that are mostly text.
{
  const { gap, column, line, grid, grown, apart, control, item, rule, link, inlineLook, inlineLink, tap, action, textButton } = everyday;
  const { heading, prose, consent, sectionHeaders, textBar, anyBar, floating } = everyday;

  const searchBar = () => padded(line("padding:2px 6px;border-radius:28px;background:var(--fill)", tap("menu", 24),
    `<div ${kind("input")} class="across grow line muted" style="height:44px;padding:0 8px">${phrase("hint")}</div>`,
    maybe(0.4, tap), control("icon", square(42), avatar(30))));
  const toolbar = (count, size = whole(18, 24)) =>
    line("justify-content:space-around;padding:2px;overflow:hidden;background:var(--surface)", times(count, () => tap(null, size)));

  function listPage(body) {
    const bottom = pick(() => "", () => "", bottomTabs, () => rule() + toolbar(whole(3, 5), 24))();
    const top = pick(titleBar, titleBar, searchBar)() + maybe(0.25, () => ui.tabs({ items: titles(whole(2, 4)), selected: 0 }));
    return page({ top, body, bottom, over: maybe(0.6, () => floating(bottom ? 88 : 18)) });
  }

  layout("documents-list", 2.3, () => {
    const [faint, colour, padding, header] = ["color:var(--muted)", pick(vivid(), "#f4b400", "var(--muted)"), whole(8, 14), sectionHeaders()];
    const mail = () => item(`gap:14px;align-items:start;padding:${padding}px var(--margin)`, avatar(),
      grown(apart(`<b class="line">${words(1, 3)}</b>`, `<span class="small muted">${clock()}</span>`) +
        line("", grown(`<div class="line">${words(3, 7)}</div><div class="line muted small">${words(8, 12)}</div>`), tap("star", 20, faint))));
    const file = () => ui.row({ title: words(1, 2) + pick("", "", ".pdf", ".txt"), note: `${number()} KB · ${clock()}`,
      lead: glyph(pick("folder", "folder", "document", "image"), 36, `color:${colour}`), trail: tap("more", 20, faint) });
    const task = () => ui.row({ title: words(1, 5), note: maybe(0.4, clock), lead: ui.checkbox({ on: chance(0.3) }),
      trail: padding > 11 ? tap("star") : "" });
    const contact = () => ui.row({ title: words(2), lead: avatar(), trail: padding > 10 ? tap("phone") + (padding > 12 ? tap("chat") : "") : "" });
    const alarm = () => item(`padding:${padding}px var(--margin)`, grown(`<div style="font-size:36px">${clock()}</div>${words(1, 3)}`),
      ui.toggle({ on: chance(0.5) })) + rule();
    const event = () => line("gap:12px;padding:4px var(--margin)", `<span class="muted small" style="width:40px">${clock()}</span>`,
      item(`flex:1;padding:10px;border-radius:6px;background:${pastel()}`, grown(`<b>${words(1, 4)}</b><div class="small">${words(2, 3)}</div>`)));
    const bare = () => ui.row({ title: words(1, 4) });
    const [row, headed] = [pick(mail, file, file, task, task, contact, alarm, event, bare), chance(0.4)];
    const rows = () => ([mail, alarm, event].includes(row) ? times(whole(1, 5), row) : ui.list({ body: times(whole(1, 5), row) }));
    const sorting = maybe(0.25, () => line("padding:0 8px", apart(link(phrase("title") + glyph("expand", 16), "")), grown(""), tap("sort"),
      tap("grid")));
    return listPage(sorting + times(whole(1, 4), () => (headed ? header() : "") + rows()));
  });

  layout("documents-notes", 0.6, () => {
    const [coloured, columns] = [chance(0.5), pick(1, 2, 2)];
    const note = () => item(`padding:12px;border-radius:var(--radius);${coloured ? `background:${pastel()}` : "border:1px solid var(--line)"}`,
      grown(`<b>${words(1, 3)}</b><div class="small">${words(3, 26)}</div>${maybe(0.3, tag)}`));
    return listPage(grid(columns, "gap:10px;padding:10px", times(columns, () => column("gap:10px", times(whole(1, 5), note)))));
  });

  layout("documents-editor", 1.2, () => {
    const area = (style, text) =>
      `<div ${kind("input")} style="padding:12px var(--margin);${style}">${text || `<span class="muted">${phrase("hint")}</span>`}</div>`;
    const letter = (text, style) => control("icon", `${square(36)}font-size:19px;${style}`, text);
    const formats = () => line("justify-content:space-around;overflow:hidden;background:var(--fill)", letter("B", "font-weight:700"),
      letter("I", "font-style:italic"), letter("U", "text-decoration:underline"), times(whole(3, 5), () => tap(null, 20)));
    const address = () => line("padding:0 8px 0 var(--margin)", `<span class="muted">${words(1)}</span>`,
      area("flex:1", maybe(0.5, () => words(1, 2))), maybe(0.4, () => tap(pick("expand", "add")))) + rule();
    const tools = pick(formats, () => toolbar(whole(4, 8)), () => toolbar(7, 20) + formats())();
    const dense = () => ui.appBar({ lead: iconButton(pick("back", "check")),
      actions: times(whole(3, 5), () => iconButton(pick("undo", "attach", null, null))) });
    const [typing, head] = [chance(0.5), chance(0.3) ? times(whole(1, 3), address) : maybe(0.8,
      () => area("font-size:22px", maybe(0.5, () => words(1, 3))))];
    const above = typing || chance(0.3);
    const body = head + area("flex:1", maybe(0.6, () => words(5, 70)));
    return page({ top: pick(dense, textBar)() + (above ? tools : ""), body, bottom: above ? "" : tools, typing });
  });

  function passages(count, links, look = inlineLook()) {
    const sentence = () => `${words(8, 24)} ${maybe(links, () => inlineLink(words(1, 3), look))} `;
    const title = (index) => `<div style="font-weight:700;font-size:${pick(1, 1.15)}em">${pick("", `${index + 1}. `)}${words(1, 5)}</div>`;
    const bullets = () => times(whole(2, 4), () => `<div style="padding-left:14px">• ${words(3, 10)}</div>`);
    return times(count, (index) => maybe(0.5, () => title(index)) + `<div>${times(whole(1, 3), sentence)}</div>` + maybe(0.2, bullets));
  }

  layout("documents-text", 1.4, () => {
    const body = padded(maybe(0.7, heading), maybe(0.4, () => prose(2, 5)), maybe(0.25, () => picture("height:180px")),
      passages(whole(2, 8), pick(0, 0.15, 0.4)));
    const answer = pick(() => action({ wide: true }), () => apart(textButton(), textButton()), () => apart(textButton(), action()));
    const bottom = pick(() => "", () => rule() + toolbar(whole(3, 5)), () => padded(answer()), () => rule() + padded(maybe(0.6, consent), answer()))();
    return page({ top: anyBar(), body, bottom });
  });

  layout("documents-browser", 1.2, () => {
    const site = () => `${pick("", "www.", "m.")}${words(1).toLowerCase()}.${pick("com", "org", "net")}`;
    const address = `<div ${kind("input")} class="across grow" style="height:40px;gap:8px;padding:0 4px 0 12px;border-radius:${pick(4, 10, 99)}px;
      background:var(--fill)">${glyph("lock", 15)}<span class="grow line">${site()}</span>${maybe(0.4, () => tap("refresh", 18))}</div>`;
    const count = control("icon", square(42),
      `<b class="centre" style="${square(20)}border:2px solid;border-radius:4px;font-size:11px">${whole(1, 9)}</b>`);
    const bar = line("padding:6px;gap:2px;background:var(--surface)", tap(pick("home", "close", "back"), 24), address, maybe(0.7, () => count),
      tap("more", 24));
    const look = `color:${theme.dark ? "#8ab4f8" : pick("#00e", "#1a5fd0", "#06a")};${pick("", "text-decoration:underline")}`;
    const anchors = (count) => times(count, () => `<div>${inlineLink(words(1, 3), look)}</div>`);
    const result = () => `<div><div class="small muted">${site()}</div>${inlineLink(words(2, 4), `${look};font-size:1.15em`)}${prose(12, 24)}</div>`;
    const masthead = apart(everyday.brand(36), line("", maybe(0.5, link), maybe(0.5, () => tap("search")), tap("menu", 24)));
    const content = pick(() => heading() + passages(5, 0.5, look), () => ui.search({ value: words(1, 3), trail: tap("close") }) + times(6, result),
      () => times(4, () => `<b>${words(1, 3)}</b>${anchors(whole(2, 5))}${gap(4)}`))();
    const body = padded(masthead, maybe(0.4, () => line("gap:6px 16px;flex-wrap:wrap", anchors(whole(3, 5)))), content);
    const cookies = maybe(0.25, () => column("background:var(--fill)", padded(everyday.legal(), apart(action({ look: "outlined" }), action()))));
    return page(chance(0.8) ? { top: bar + rule(), body, bottom: cookies + maybe(0.3, () => toolbar(5, 24)) } : { body, bottom: rule() + bar });
  });
}
