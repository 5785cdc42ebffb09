// Small tools: calculators, dialers, pickers, remote controls, dashboards and apps that nobody styled.
{
  const { gap, spring, column, line, grid, grown, middle, apart, control, item, tap, action, textButton } = everyday;
  const { heading, prose, keys, keypad, bareBar, textBar } = everyday;

  const readout = (text, align) => `<div class="line" style="padding:12px 24px;font-size:${whole(30, 60)}px;text-align:${align}">${text}</div>`;
  const disc = (meaning, size, look) => control("icon", `${square(size)}border-radius:50%;${look}`, glyph(meaning, Math.max(22, size * 0.42)));

  layout("tools-calculator", 0.5, () => {
    const [key, sign] = [keys(), pick("color:var(--accent)", "background:var(--accent);color:#fff", `background:${pastel()}`)];
    const texts = ["C", pick("( )", "±"), "%", "÷", ..."789×456−123+0.", glyph("backspace"), "="];
    const science = maybe(0.4, () => ["sin", "cos", "tan", "log"].map((text) => key(text, "font-size:16px")).join(""));
    const cells = science + texts.map((text, index) => key(text, index % 4 === 3 ? sign : "")).join("");
    const bottom = grid(4, `height:${whole(50, 68)}%;grid-auto-rows:1fr;gap:${pick(1, 6, 10)}px;padding:6px`, cells);
    return page({ top: pick(titleBar, bareBar)(), body: spring() + readout(`${number()}${pick("", "+", "×")}${number()}`, "right"), bottom });
  });

  layout("tools-dialer", 0.4, () => {
    const call = line("justify-content:space-evenly;padding:8px", tap(null, 24), disc("phone", 60, "background:#2a4;color:#fff"), tap("backspace", 24));
    const body = spring() + readout(number() + number(), "center");
    return page({ top: maybe(0.6, bareBar), body, bottom: keypad(["*", "0", "#"]) + call + maybe(0.5, bottomTabs) });
  });

  function month() {
    const [first, chosen, height] = [whole(0, 6), whole(1, 28), whole(34, 46)];
    const marked = `<span class="centre" style="${square(32)}border-radius:50%;background:var(--accent);color:#fff">${chosen}</span>`;
    const names = [..."SMTWTFS"].map((name) => `<span class="centre muted small" style="height:28px">${name}</span>`).join("");
    const days = times(whole(28, 31), (index) => control("button", `height:${height}px;font-size:14px`, index + 1 === chosen ? marked : index + 1));
    return apart(tap("back"), `<b>${words(1)} ${whole(2015, 2030)}</b>`, tap("forward")) + grid(7, "", names + "<i></i>".repeat(first) + days);
  }

  function clockFace() {
    const chosen = whole(0, 11);
    const hour = (index) => control("button", `position:absolute;${square(36)}border-radius:50%;
      ${index === chosen ? "background:var(--accent);color:#fff" : ""};
      left:${97 + 92 * Math.sin((index * Math.PI) / 6)}px;top:${97 - 92 * Math.cos((index * Math.PI) / 6)}px`, index || 12);
    const hand = `<i style="position:absolute;left:114px;top:40px;width:2px;height:75px;background:var(--accent);transform-origin:bottom;
      rotate:${chosen * 30}deg"></i>`;
    const part = () => control("button", "font-size:44px;padding:0 12px;border-radius:8px;background:var(--fill)", whole(10, 23));
    return middle(part(), ":", part()) + gap(14) +
      middle(`<div style="position:relative;flex:none;${square(230)}border-radius:50%;background:var(--fill)">${hand}${times(12, hour)}</div>`);
  }

  function wheels() {
    const near = (value) => control("button", "height:48px;color:var(--muted)", value);
    const wheel = (value) => column("width:64px", near(value - 1), control("input", "height:48px;border-block:2px solid var(--accent)", value),
      near(value + 1));
    return middle(times(whole(2, 3), () => wheel(whole(2, 27))));
  }

  layout("tools-picker", 0.8, () => {
    const picker = pick(month, month, clockFace, wheels)();
    const rows = ui.list({ body: times(whole(2, 6), () => ui.row({ title: words(1, 3), value: clock() })) });
    if (chance(0.45)) return page({ top: textBar(), body: padded(picker) + rows });
    return page({ top: titleBar(), body: rows, over: ui.dialog({ title: words(1, 3), body: picker, buttons: listOf(2, () => phrase("action")) }) });
  });

  layout("tools-remote", 0.6, () => {
    const [size, look] = [whole(44, 64), pick("", "background:var(--fill)", "border:1px solid var(--muted)", "box-shadow:0 2px 6px #0006")];
    const [count, key] = [whole(3, 4), () => disc(pick("power", "mute", "home", "play", null, null, null), size, look)];
    const row = () => line("justify-content:space-around",
      times(count, () => (chance(0.8) ? key() : action({ text: words(1), look: "tonal", small: true }))));
    const pad = ["", "collapse", "", "back", "OK", "forward", "", "expand", ""].map((meaning) =>
      meaning === "OK" ? control("button", "border-radius:50%;background:var(--surface)", "OK")
        : meaning ? control("icon", "", glyph(meaning, 28)) : "<i></i>");
    const rocker = () => column("align-items:center;gap:16px;border-radius:30px;background:var(--fill)", tap("add", 24), "VOL", tap("minus", 24));
    const cross = grid(3, `${square(whole(160, 200))}grid-auto-rows:1fr;border-radius:50%;background:var(--fill)`, pad.join(""));
    const gauge = `<div class="centre" style="${square(190)}border-radius:50%;border:${whole(3, 14)}px solid var(--accent);
      font-size:40px">${clock()}</div>`;
    const centre = pick(middle(cross), middle(rocker(), cross, rocker()), middle(gauge));
    const body = column("flex:1;justify-content:space-evenly;gap:10px;padding:10px", maybe(0.7, row), centre, times(whole(1, 3), row));
    return page({ top: pick(titleBar, bareBar)(), body, bottom: maybe(0.3, bottomTabs) });
  });

  layout("tools-dashboard", 1.2, () => {
    const [columns, look, figures] = [pick(2, 2, 3), pick("vivid", "pastel", "card", "card", "bare"), chance(0.4)];
    const ground = () => ({ vivid: `background:${vivid()};color:#fff`, pastel: `background:${pastel()}`, bare: "",
      card: "background:var(--surface);box-shadow:0 1px 4px #0004" })[look];
    const [symbol, padding] = [pick(() => glyph(null, 34), () => colouredGlyph(44), () => emblem(44, "50%")), whole(10, 22)];
    const tile = () => item(`flex-direction:column;gap:8px;padding:${padding}px 10px;
      border-radius:var(--radius);${figures ? "align-items:stretch;" : ""}${ground()}`,
      figures ? apart(glyph(), columns === 2 ? maybe(0.3, () => ui.toggle({ on: chance(0.5) })) : "") +
        `<b style="font-size:22px">${number()}</b>` : symbol(),
      `<span class="line" style="max-width:100%">${phrase("title")}</span>`);
    const bar = () => `<i class="grow" style="height:${whole(10, 100)}%;border-radius:4px;background:var(--accent)"></i>`;
    const chart = () => heading() + line("height:110px;gap:12px;align-items:end", times(whole(6, 12), bar));
    const summary = pick(() => "", chart, () => prose(1, 3) + readout(price(), "center") + middle(action(), action({ look: "outlined" })))();
    const body = padded(summary, maybe(0.4, () => apart(`<b>${phrase("title")}</b>`, textButton())),
      grid(columns, "gap:10px", times(columns * whole(2, 4), tile)));
    return page({ top: titleBar(), body, bottom: maybe(0.4, bottomTabs) });
  });

  layout("tools-unstyled", 1.2, () => {
    const grey = theme.dark ? "background:#5a595b;color:#fff" : "background:#d6d7d7;color:#111";
    const look = pick(`${grey};text-transform:uppercase;font-weight:700;font-size:14px`, grey, "background:linear-gradient(#f4f4f4,#bbb);color:#111");
    const button = (style = "") => control("button",
      `min-width:80px;height:40px;padding:0 12px;margin:4px;border-radius:2px;white-space:nowrap;overflow:hidden;
      box-shadow:0 1px 2px #0006;${look};${style}`, phrase("action"));
    const input = () => `<div ${kind("input")} class="across grow line" style="height:40px;margin:4px;border-bottom:1px solid var(--muted)">
      ${pick("", number(), `<span class="muted">${phrase("hint")}</span>`)}</div>`;
    const spinner = () => control("button", "height:42px;gap:30px;padding:0 10px",
      `${words(1, 2)}<i style="border:5px solid #0000;border-top-color:#888"></i>`);
    const part = () => pick(button, button, () => line("", button()), () => middle(button()), () => line("", times(whole(2, 3), () => button("flex:1"))),
      () => line("gap:8px", `${phrase("hint")}:`, input()), () => line("", input(), button()), () => prose(1, 3) + line("", input()),
      () => line("gap:8px", `${words(1)}:`, spinner()), () => ui.checkbox({ on: chance(0.5), text: words(1, 4) }), () => prose(3, 24),
      () => line("gap:14px", times(2, (index) => ui.radio({ on: !index, text: words(1) }))), () => ui.slider({ value: whole(0, 100) }),
      () => line("", times(whole(2, 5), () => tap(null, 26, `margin:4px;${look}`))))();
    const top = chance(0.75) ? ui.appBar({ title: words(1, 3), actions: maybe(0.5, () => iconButton("more")) }) :
      `<b style="padding:3px 8px;font-size:14px;color:#fff;background:linear-gradient(#888,#555)">${words(1, 3)}</b>`;
    return page({ top, body: column(`gap:${whole(0, 14)}px;padding:${pick(2, 8, 16)}px`, times(whole(3, 13), part)) });
  });
}
