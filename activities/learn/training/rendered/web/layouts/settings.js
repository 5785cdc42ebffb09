// Settings of every age of Android, and the profile and about pages that lead to them.
{
  const { gap, spring, column, line, grid, grown, middle, control, item, rule, link, tap, action } = everyday;
  const { heading, prose, legal, brand, sectionHeaders, anyBar } = everyday;

  const leads = () => pick(() => "", () => "", () => "", () => glyph(), () => glyph(null, 24, "color:var(--accent)"),
    () => glyph(null, 22, "color:var(--muted)"), () => emblem(32, "50%"), () => colouredGlyph(26));
  const slider = () => padded(words(1, 3), line("gap:14px", maybe(0.5, glyph), grown(ui.slider({ value: whole(0, 100) })), maybe(0.3, number)));
  const signOut = () => pick(() => padded(action({ wide: true, look: pick("outlined", "tonal", "filled") })),
    () => middle(link(phrase("action"), "color:#d33")))();

  layout("settings-rows", 2.7, () => {
    const [lead, header, headed, inset] = [leads(), sectionHeaders(), chance(0.65), chance(0.4)];
    const [arrow, notes, switches] = [chance(0.5), pick(0, 0, 0.4, 0.9), pick(0, 0.25, 0.5, 0.9)];
    const row = () => {
      const more = chance(switches) ? { trail: ui.toggle({ on: chance(0.5) }) } : { arrow, value: maybe(0.25, () => words(1)) };
      return ui.row({ title: pick(phrase("title"), words(2, 4)), note: maybe(notes, () => words(2, 10)), lead: lead(), ...more });
    };
    const section = () => (headed ? header() : gap(8)) + ui.list({ body: times(whole(1, 5), row), inset }) + maybe(0.12, () => padded(prose(6, 18)));
    const search = maybe(0.15, () => padded(ui.search({ hint: phrase("hint") })));
    return page({ top: anyBar(), body: search + times(whole(1, 5), section) + maybe(0.3, signOut), bottom: maybe(0.15, bottomTabs) });
  });

  const holoSwitch = (on) => control("switch", `width:88px;height:24px;background:#8885;justify-content:${on ? "end" : "start"}`,
    `<span class="centre" style="width:44px;height:24px;font-size:12px;color:#fff;
      background:${on ? "var(--accent)" : "#888"}">${on ? "ON" : "OFF"}</span>`, on);
  const thinSwitch = (on) => control("switch", `width:40px;height:24px;justify-content:${on ? "end" : "start"};position:relative`,
    `<i style="position:absolute;inset:5px 3px;border-radius:9px;opacity:0.45;background:${on ? "var(--accent)" : "#888"}"></i>
      <i style="${square(20)}position:relative;border-radius:50%;box-shadow:0 1px 3px #0007;background:${on ? "var(--accent)" : "#eee"}"></i>`, on);
  const roundSwitch = (on) => control("switch",
    `width:52px;height:32px;border-radius:20px;padding:0 ${on ? 4 : 6}px;justify-content:${on ? "end" : "start"};
    ${on ? "background:var(--accent)" : "background:var(--fill);border:2px solid var(--muted)"}`,
    `<i style="${square(on ? 24 : 16)}border-radius:50%;background:${on ? "var(--background)" : "var(--muted)"}"></i>`, on);

  // The platform's preference screens, whose rows are often nothing but text.
  layout("settings-preferences", 2.7, () => {
    const toggle = pick(holoSwitch, thinSwitch, thinSwitch, thinSwitch, roundSwitch, roundSwitch);
    const [lead, indent, padding, notes] = [leads(), pick(16, 16, 24, 72), whole(11, 18), pick(0.2, 0.6, 0.95)];
    const [ruled, switches, size] = [toggle === holoSwitch || chance(0.3), pick(0, 0.3, 0.6), toggle === roundSwitch ? whole(17, 20) : whole(15, 18)];
    const mark = chance(0.65) ? toggle : (on) => ui.checkbox({ on });
    const header = toggle !== holoSwitch ? sectionHeaders() :
      () => `<b style="margin:14px 10px 0;padding:4px 6px;font-size:13px;text-transform:uppercase;border-bottom:2px solid #8888">${phrase("title")}</b>`;
    const row = () => {
      const [icon, text] = [lead(), `<div style="font-size:${size}px">${pick(phrase("title"), words(2, 4))}</div>`];
      const note = maybe(notes, () => `<div class="muted" style="font-size:14px">${words(1, 12)}</div>`);
      return item(`gap:${icon ? 26 : 16}px;padding:${padding}px 16px ${padding}px ${icon ? 18 : indent}px;opacity:${chance(0.07) ? 0.4 : 1}`,
        icon, grown(text + note), chance(switches) ? mark(chance(0.5)) : maybe(0.04, () => tap("settings"))) + (ruled ? rule() : "");
    };
    const banner = toggle === roundSwitch ? `margin:16px;border-radius:28px;background:${pastel()}` : "background:#6b7278;color:#fff";
    const master = maybe(0.2, () => item(`padding:16px 20px;font-size:${size}px;${banner}`, grown(words(1, 3)), toggle(chance(0.6))));
    const section = () => maybe(0.75, () => `<div class="down" style="--margin:${indent}px">${header()}</div>`) + times(whole(1, 5), row) +
      maybe(0.12, slider) + (ruled ? "" : maybe(0.5, rule));
    const footnote = maybe(0.3, () => padded(glyph("info", 22, "color:var(--muted)"), prose(12, 30)));
    return page({ top: toggle === roundSwitch ? anyBar() : titleBar(), body: master + times(whole(1, 5), section) + footnote });
  });

  layout("settings-choices", 0.8, () => {
    const [mark, before, chosen, noted] = [pick(ui.radio, ui.radio, ui.checkbox, null), chance(0.5), whole(0, 3), chance(0.3)];
    const row = (index) => {
      const shown = mark ? mark({ on: index === chosen }) : index === chosen ? glyph("check", 22, "color:var(--accent)") : "";
      return ui.row({ title: words(1, 3), note: noted ? words(2, 6) : "", [before && mark ? "lead" : "trail"]: shown });
    };
    const body = maybe(0.3, () => padded(prose(6, 20))) + ui.list({ body: times(whole(2, 14), row), inset: chance(0.3) }) +
      maybe(0.3, () => times(3, slider));
    return page({ top: anyBar(), body, bottom: maybe(0.3, () => padded(action({ wide: true }))) });
  });

  layout("settings-profile", 1.5, () => {
    const [centred, size, lead, arrow, inset] = [chance(0.45), whole(56, 92), leads(), chance(0.7), chance(0.5)];
    const name = `<b style="font-size:1.3em">${words(1, 2)}</b><div class="small" style="opacity:0.7">${words(2, 4)}</div>`;
    const head = centred
      ? column("align-items:center;text-align:center;gap:6px;padding:12px", control("icon", "", avatar(size)), name,
        pick("", link(), action({ small: true })))
      : item("gap:14px;padding:18px var(--margin)", avatar(size * 0.8), grown(name), pick("", chevron(), tap("edit"), action({ small: true })));
    const cell = (top) => item("flex-direction:column;gap:4px;padding:10px 0", top,
      `<span class="small line" style="max-width:100%">${phrase("title")}</span>`);
    const cells = (count, top) => grid(count, "", times(count, () => cell(top())));
    const bar = line("padding:4px", maybe(0.5, () => iconButton("back")), spring(),
      times(whole(1, 3), () => tap(pick("settings", "notifications", null), 24)));
    const shortcuts = maybe(0.5, () => padded(ui.card({ inert: true, body: cells(whole(3, 5), pick(() => glyph(null, 26), colouredGlyph)) })));
    const rows = () => gap(8) + ui.list({ inset, body: times(whole(2, 5), () => ui.row({ title: phrase("title"), lead: lead(), arrow })) });
    const body = column(maybe(0.3, () => `background:${pastel()}`), bar, head, maybe(0.5, () => cells(whole(3, 4), () => `<b>${number()}</b>`)));
    return page({ body: body + shortcuts + times(whole(1, 3), rows) + maybe(0.3, signOut), bottom: maybe(0.6, bottomTabs) });
  });

  layout("settings-about", 0.8, () => {
    const arrow = chance(0.6);
    const head = column("align-items:center;text-align:center;gap:8px;padding:30px", brand(), heading(),
      `<span class="muted">v${whole(1, 9)}.${number()}</span>`);
    const rows = () => ui.list({ body: times(whole(2, 6), () => ui.row({ title: phrase("link"), arrow })), inset: chance(0.4) });
    const links = () => column("align-items:center;text-align:center;padding:0 24px", prose(10, 40),
      times(whole(1, 4), () => link(undefined, "color:var(--accent)")));
    const foot = column("align-items:center;text-align:center;gap:8px;padding:16px", maybe(0.4, () => middle(times(3, () => tap()))), maybe(0.6, legal),
      `<span class="muted small">© ${whole(2010, 2026)} ${words(2, 4)}</span>`);
    return page({ top: titleBar(), body: head + pick(rows, rows, links)() + spring() + foot });
  });
}
