// Pages that are filled in: forms, carts, filters and searches.
{
  const { gap, spring, column, line, grid, grown, middle, apart, wrapped, control, item, rule, link, tap, action, textButton } = everyday;
  const { prose, legal, consent, sectionHeaders, anyBar, textBar } = everyday;

  const caption = () => `<b style="margin-top:6px">${phrase("title")}</b>`;
  const pair = (left, right) => grid(2, "gap:12px;align-items:end", left + right);
  const clear = () => (chance(0.5) ? tap("close", whole(14, 20)) :
    control("icon", square(34), `<span class="centre" style="${square(17)}border-radius:50%;background:#999;color:#fff">${glyph("close", 12)}</span>`));
  const prefix = () => link(`+${whole(1, 99)}${glyph("expand", 16)}`, "");
  const bareInput = (value, style = "") =>
    `<div ${kind("input")} class="across grow line ${value ? "" : "muted"}" style="min-height:42px;${style}">${value || phrase("hint")}</div>`;
  const submit = () => pick(() => action({ wide: true, disabled: chance(0.35) }), () => action({ wide: true }),
    () => pair(action({ wide: true, look: "outlined" }), action({ wide: true })), () => line("justify-content:end;gap:8px", textButton(), action()))();

  layout("forms-fields", 2.3, () => {
    const [labelled, filled, icons] = [chance(0.65), pick(0, 0.5, 1), pick("", "", "", "inside", "beside")];
    const field = (more) => {
      const value = maybe(filled, () => pick(words(1, 2), number()));
      const trail = maybe(0.3, () => (value ? clear() : tap(pick("calendar", "scan", "locate", "help", "person"))));
      const [label, hint] = labelled ? [phrase("hint") + pick("", "", " *"), maybe(0.5, () => words(1, 3))] : [undefined, phrase("hint")];
      return ui.field({ label, hint, value, trail, icon: icons === "inside" ? glyph(null, 20) : "", ...more });
    };
    const select = () => ui.select({ label: labelled ? phrase("hint") : undefined, value: words(1, 2) });
    const helped = () => `<div>${field()}<div style="font-size:12px;margin-top:4px;color:${pick("var(--muted)", "#d33")}">${words(3, 7)}</div></div>`;
    const entry = () => pick(field, field, field, field, helped, select, () => pair(field({ trail: "" }), pick(select, field)()),
      () => field({ lines: whole(2, 4) }),
      () => line("gap:8px;align-items:end", prefix(), grown(field())), () => line("gap:8px;align-items:end", grown(field()), pick(tap, textButton)()),
      () => line("gap:20px", times(2, (index) => ui.radio({ on: !index, text: words(1) }))), () => apart(words(2, 4), ui.toggle({ on: chance(0.5) })))();
    const placed = () => maybe(0.12, caption) + (icons === "beside" ? line("gap:20px", glyph(null, 24, "color:var(--muted)"), grown(entry())) : entry());
    const portrait = maybe(0.15, () => middle(control("icon", `${square(80)}border-radius:50%;background:var(--fill)`, glyph("camera", 30))));
    const pinned = chance(0.4);
    const body = column(`gap:${whole(10, 24)}px;padding:16px var(--margin)`, portrait, maybe(0.25, () => prose(6, 18)), times(whole(2, 9), placed),
      maybe(0.3, consent), pinned ? "" : submit());
    return page({ top: anyBar(), body, bottom: pinned ? padded(submit()) : "", typing: chance(0.25) });
  });

  layout("forms-borderless", 1.4, () => {
    const [lead, filled, inset] = [pick("caption", "caption", "icon", "none"), pick(0, 0.3, 0.8), chance(0.4)];
    const [height, align] = [whole(46, 60), lead === "caption" && chance(0.3) ? "justify-content:end" : ""];
    const name = () => ({ caption: `<span class="line" style="width:90px">${phrase("hint")}</span>`, icon: glyph(null, 22), none: "" })[lead];
    const style = `gap:12px;min-height:${height}px;padding:0 var(--margin)`;
    const typed = () => {
      const value = maybe(filled, () => words(1, 2));
      return line(style, chance(0.15) ? prefix() : name(), bareInput(value, align), maybe(0.4, () => (value ? clear() : pick(tap, link)())));
    };
    const chosen = () => item(style, grown(phrase("title")), pick(`<span class="muted">${words(1)}</span>${chevron()}`, ui.toggle({ on: chance(0.5) })));
    const group = (row) => column(`background:var(--surface);margin:10px ${inset ? "12px;border-radius:10px" : 0}`,
      times(whole(2, 4), () => row() + rule()));
    const body = group(typed) + maybe(0.5, () => group(chosen)) + maybe(0.3, () => group(typed)) + gap(4, 30) +
      padded(maybe(0.8, submit), maybe(0.3, () => apart(link(), link())), maybe(0.3, consent));
    return page({ top: pick(textBar, anyBar)(), body, typing: chance(0.35) });
  });

  layout("forms-checkout", 1.4, () => {
    const [cart, ticks, size] = [chance(0.55), chance(0.4), whole(60, 92)];
    const goods = () => item("gap:10px;padding:12px var(--margin);background:var(--surface)", ticks ? ui.checkbox({ on: chance(0.5) }) : "",
      pick(product, photo)(`flex:none;${square(size)}border-radius:6px`),
      grown(apart(`<span class="line">${words(2, 6)}</span>`, ticks ? "" : tap("delete", 18)) + prose(1, 3) +
        apart(`<b>${price()}</b>`, ui.stepper({ value: whole(1, 5) })))) + rule();
    const payment = (index) => ui.row({ title: words(1, 3), lead: emblem(28), trail: ui.radio({ on: !index }) });
    const header = sectionHeaders();
    const delivery = () => padded(apart(caption(), link()), prose(5, 12)) + header() +
      ui.list({ body: times(whole(2, 4), payment), inset: chance(0.5) });
    const coupon = maybe(0.5, () => line("gap:8px", grown(ui.field({ hint: phrase("hint") })), pick(action, textButton)()));
    const sums = padded(coupon, times(whole(2, 4), () => apart(prose(1, 2), price())), rule(), apart(caption(), `<b>${price()}</b>`), maybe(0.3, legal));
    const total = apart(ticks ? ui.checkbox({ on: false, text: words(1) }) : "", `<b style="color:var(--accent)">${price()}</b>`, action());
    const bottom = column("background:var(--surface)", rule(), padded(pick(total, action({ wide: true }))));
    return page({ top: anyBar(), body: (cart ? times(whole(1, 4), goods) : delivery()) + sums, bottom });
  });

  layout("forms-filters", 0.9, () => {
    const part = () => apart(caption(), maybe(0.3, () => pick(link, () => tap("collapse"))())) + pick(
      () => wrapped(times(whole(3, 9), () => ui.chip({ text: words(1), selected: chance(0.25) }))),
      () => ui.slider({ value: whole(0, 100) }) + apart(price(), price()),
      () => pair(ui.field({ hint: price() }), ui.field({ hint: price() })),
      () => ui.segments({ items: titles(whole(2, 3)), selected: 0 }),
      () => times(whole(2, 4), () => ui.checkbox({ on: chance(0.3), text: words(1, 3) })),
      () => times(2, () => apart(words(1, 2), ui.stepper({ value: whole(0, 4) }))),
      () => line("gap:12px", times(whole(4, 6), () => control("icon", `${square(34)}border-radius:50%;background:${vivid()}`, ""))),
    )();
    return page({ top: textBar(), body: padded(times(whole(3, 6), part)), bottom: padded(submit()) });
  });

  layout("forms-search", 1.7, () => {
    const value = maybe(0.5, () => words(1, 2));
    const inside = value ? clear() : maybe(0.6, () => tap(pick("microphone", "camera", "scan")));
    const box = chance(0.6) ? grown(ui.search({ hint: phrase("hint"), value, trail: inside })) : bareInput(value, "font-size:18px") + inside;
    const top = line("gap:6px;padding:6px 8px", maybe(0.8, () => iconButton("back")), box, maybe(0.4, textButton)) + maybe(0.5, rule);
    const [lead, trail, noted] = [pick("history", "search", "location", ""), pick("close", "forward", "", ""), chance(0.25)];
    const row = () => ui.row({ title: words(1, 4), note: noted ? words(2, 5) : "", lead: lead && glyph(lead, 20, "color:var(--muted)"),
      trail: trail && tap(trail, 18, "color:var(--muted)") });
    const head = () => apart(caption(), pick("", link(), tap(pick("delete", "refresh"), 18)));
    const chips = () => padded(head(), wrapped(times(whole(3, 10), () => ui.chip({ text: words(1, 2) }))));
    const ranked = (index) => item("gap:8px;height:36px", `<b style="color:#e64">${index + 1}</b><span class="line">${words(1, 3)}</span>`,
      maybe(0.2, tag));
    const popular = () => padded(head(), grid(2, "gap:0 12px", times(whole(6, 10), ranked)));
    const rows = () => maybe(0.4, () => padded(head())) + ui.list({ body: times(whole(2, 10), row) });
    return page({ top, body: (value ? rows() : times(whole(1, 2), () => pick(chips, popular, rows)())) + spring(), typing: chance(0.65) });
  });
}
