// The pages before an app proper: welcome, sign-in, codes, paywalls and quizzes; and pages that are nearly empty.
{
  const { gap, spring, column, line, grid, grown, middle, apart, control, item, unlabelled, linkLook, link, inlineLink } = everyday;
  const { tap, action, textButton, heading, prose, legal, consent, brand, keypad, bareBar, anyBar } = everyday;

  const sheet = (...parts) =>
    column(`flex:1 0 auto;width:100%;max-width:560px;margin:0 auto;gap:${whole(8, 20)}px;padding:12px ${whole(16, 38)}px;
      text-align:${pick("center", "center", "left")}`, ...parts);
  const ground = () => pick(`background:${hsl(between(0, 360), 70, between(12, 42))}`, `background:linear-gradient(${vivid()},#111)`,
    `background:linear-gradient(#0005,#000c),url(${oneOf(stock.photos)}) center/cover`) + ";color:#fff;--text:#fff;--muted:#fffb;--accent:#fff";
  const pill = (look, radius, text = phrase("action")) =>
    control("button", `height:46px;gap:10px;font-weight:700;border-radius:${radius}px;${look}`, text);

  function dots() {
    const [size, wide, current] = [whole(6, 10), pick(1, 1, 3), whole(0, 2)];
    const dot = (on) => `<i style="width:${size * (on ? wide : 1)}px;height:${size}px;border-radius:9px;
      background:${on ? "var(--accent)" : "#8886"}"></i>`;
    return line("justify-content:center;gap:7px", times(whole(3, 6), (index) => dot(index === current)));
  }

  function phonePicture(height) {
    const own = ownWidgets();
    const part = () => pick(own.row({ title: words(1, 3), note: words(2, 4), lead: avatar() }), picture("height:130px;margin:10px"),
      own.row({ title: words(2), lead: glyph(), trail: own.toggle({ on: true }) }), padded(own.button({ text: phrase("action"), wide: true })));
    return unlabelled(`<div style="height:${height}px;width:${height * between(0.5, 0.7)}px;overflow:hidden;border:${whole(3, 8)}px solid #222;
      border-radius:20px;rotate:${pick(0, 0, whole(-12, 12))}deg;background:${theme.background};color:${theme.text};--accent:${theme.accent};
        text-align:left">
      <div style="zoom:${height / 640}">${own.appBar({ title: phrase("title"), lead: glyph("menu"), actions: glyph() })}${times(9, part)}</div></div>`);
  }

  function artwork(share = between(0.22, 0.42)) {
    const height = innerHeight * share;
    const drawn = () => illustration(`width:${whole(65, 100)}%;height:${height}px`);
    const framed = () => photo(`width:${pick("100%", `${height}px`)};height:${height}px;border-radius:${pick(0, 16, 999)}px`);
    const phone = () => phonePicture(height * 1.2);
    return middle(pick(drawn, drawn, framed, phone, phone, () => thing(height * 0.7), brand)());
  }

  function features() {
    const [size, noted, colour] = [whole(18, 34), chance(0.4), pick("var(--accent)", vivid(), "inherit")];
    const mark = pick(() => glyph("check", 20, `color:${colour}`), () => glyph(null, size, `color:${colour}`), () => colouredGlyph(size),
      () => emblem(36));
    const feature = () => line("gap:14px", mark(), grown(noted ? `<b>${words(1, 3)}</b><div class="muted small">${words(4, 10)}</div>` : words(2, 6)));
    return column(`gap:${whole(8, 20)}px;text-align:left`, times(whole(3, 5), feature));
  }

  function socialButtons() {
    const look = pick("border:1px solid var(--line)", "background:var(--fill)", "", "background:#fff;box-shadow:0 1px 4px #0004");
    const [size, radius] = [whole(40, 56), pick(4, 10, 99)];
    const round = () => control("icon", `${square(size)}border-radius:${radius}px;${look}`, logo(24, "width:24px"));
    const wide = () => ui.button({ text: words(2, 3), icon: logo(20, "width:20px"), look: "outlined", wide: true });
    const branded = () => pill(`position:relative;background:${vivid()};color:#fff`, radius, glyph(null, 22, "position:absolute;left:16px") +
      words(2, 3));
    return pick(() => middle(times(whole(2, 4), round)), () => times(whole(1, 3), wide), () => times(whole(1, 3), branded))();
  }

  const otherWay = () => `<div style="text-align:center;padding:6px"><span class="${pick("muted", "")}">${words(3, 4)}?</span> ${inlineLink()}</div>`;
  const either = () => line("gap:12px;color:var(--muted);font-size:13px", grown(everyday.rule()), words(1, 2), grown(everyday.rule()));
  const mainButton = (more) => (chance(0.8) ? action({ wide: true, ...more }) : line(`justify-content:${pick("center", "end")}`, action(more)));
  const waysOn = () => mainButton() + pick("", middle(textButton()), middle(link()), action({ wide: true, look: pick("outlined", "tonal") }),
    otherWay());

  layout("accounts-onboarding", 2.3, () => {
    const look = linkLook();
    const next = pick(link(phrase("action"), look), iconButton("forward"), ui.fab({ icon: glyph("forward") }), action());
    const foot = chance(0.45) ? apart(link(phrase("action"), look), dots(), next) : maybe(0.7, dots) + waysOn();
    const parts = [artwork(), heading() + (chance(0.25) ? features() : prose(6, 20))];
    return page({ top: maybe(0.5, bareBar), body: sheet(spring(), ...(chance(0.25) ? parts.reverse() : parts), spring(), foot, gap(0, 24)) });
  });

  layout("accounts-welcome", 1.9, () => {
    const [coloured, radius] = [chance(0.6), pick(2, 8, 99)];
    const own = () => pill(pick("background:#fff;color:#222", `background:${vivid()}`, "background:#fff3"), radius) +
      pick("", pill("border:1px solid", radius), middle(link()), otherWay(), apart(link(), link()));
    const ways = coloured ? own() : maybe(0.5, socialButtons) + waysOn();
    const body = sheet(spring(), middle(brand()), maybe(0.8, heading), maybe(0.6, () => prose(4, 14)), spring(between(0.3, 2)), ways, maybe(0.5, legal));
    return page({ top: maybe(0.35, () => line("padding:8px", spring(), pick(link(), tap("close")))), body, style: coloured ? ground() : "" });
  });

  layout("accounts-sign-in", 3.1, () => {
    const [labelled, icons, filled] = [chance(0.45), chance(0.4), chance(0.4)];
    const field = (password) => ui.field({
      label: labelled ? phrase("hint") : undefined,
      hint: labelled && chance(0.5) ? "" : phrase("hint"),
      value: filled ? words(1, 2) : "",
      icon: icons ? glyph(password ? "lock" : pick("mail", "person", "phone"), 20) : "",
      trail: maybe(0.65, () => (password ? tap(pick("eye", "eye_off")) : filled ? tap("close", 16) : "")),
      password,
    });
    const forgot = pick("", line(`justify-content:${pick("end", "end", "start", "center")}`, link()),
      apart(ui.checkbox({ on: filled, text: words(2) }), link()));
    const form = times(pick(1, 1, 1, 2, 3), () => field(false)) + maybe(0.8, () => field(true)) + forgot + maybe(0.2, consent);
    const [first, social] = [chance(0.25), maybe(0.55, socialButtons)];
    const body = sheet(gap(0, 40), maybe(0.5, () => middle(brand())), maybe(0.7, heading), maybe(0.3, () => prose(4, 12)),
      first && social ? social + either() : "", form, mainButton({ disabled: !filled && chance(0.4) }), maybe(0.3, () => apart(link(), link())),
      !first && social ? either() + social : "", maybe(0.6, spring), maybe(0.6, otherWay), maybe(0.4, legal));
    return page({ top: pick(bareBar, bareBar, titleBar, () => "")(), body, typing: chance(0.2) });
  });

  layout("accounts-code", 0.9, () => {
    const [count, typed, padded] = [pick(4, 6), whole(0, 4), chance(0.5)];
    const look = pick("border:1px solid var(--muted);border-radius:6px", "border-bottom:2px solid var(--muted)",
      "background:var(--fill);border-radius:8px");
    const cell = (index) => control("input", `width:${count > 4 ? 38 : 52}px;height:50px;font-size:22px;${look}`, index < typed ? whole(0, 9) : "");
    const entry = padded && chance(0.5) ? dots() : line("justify-content:center;gap:8px", times(count, cell));
    const body = sheet(gap(0, 30), heading(), prose(5, 14), entry, pick(otherWay(), middle(link())),
      padded ? "" : mainButton({ disabled: chance(0.5) }));
    const bottom = padded ? keypad([pick("", ".", glyph()), "0", glyph("backspace")]) : "";
    return page({ top: bareBar(), body, bottom, typing: !padded && chance(0.6) });
  });

  layout("accounts-paywall", 1.4, () => {
    const [upright, radios, count] = [chance(0.45), chance(0.5), whole(2, 3)];
    const frame = (index) => `position:relative;border-radius:var(--radius);padding:14px 10px;gap:10px;background:var(--surface);
      border:2px solid var(${index ? "--line" : "--accent"});${upright ? "flex-direction:column" : "text-align:left"}`;
    const plan = (index) => item(frame(index), radios && !upright ? ui.radio({ on: !index }) : "", grown(`<b>${words(1)}</b>${prose(1, 3)}`),
      `<b>${price()}</b>`, maybe(0.3, () => `<div style="position:absolute;top:-12px;right:10px">${tag()}</div>`));
    const small = "font-size:12px;color:var(--muted);" + pick("", "text-decoration:underline");
    const body = sheet(maybe(0.5, () => artwork(0.15)), heading(), features(), spring(), grid(upright ? count : 1, "gap:10px", times(count, plan)),
      mainButton(), maybe(0.5, () => prose(5, 14)), line("justify-content:space-around", times(whole(1, 3), () => link(undefined, small))));
    return page({ top: line(`padding:4px;justify-content:${pick("start", "end")}`, tap("close", undefined, `opacity:${pick(1, 0.5)}`)), body });
  });

  layout("accounts-quiz", 1.4, () => {
    const [columns, chosen, padding] = [pick(1, 1, 1, 2, 3), whole(0, 6), whole(12, 20)];
    const look = pick("border:1px solid var(--line)", "background:var(--fill)", "background:var(--surface);box-shadow:0 1px 5px #0003");
    const lead = columns > 1 ? pick(() => thing(52), () => glyph(null, 38), () => picture("width:100%;height:70px")) : pick(() => "", () => thing(30),
      glyph);
    const mark = columns > 1 ? () => "" : pick(() => "", ui.radio, ui.checkbox);
    const choice = (index) => item(`gap:12px;padding:${padding}px;
      border-radius:var(--radius);${look};${columns > 1 ? "flex-direction:column" : "text-align:left"};
      ${index === chosen ? "outline:2px solid var(--accent)" : ""}`, lead(), grown(words(1, columns > 1 ? 1 : 4)), mark({ on: index === chosen }));
    const chips = () => everyday.wrapped(times(whole(8, 20), () => ui.chip({ text: words(1, 2), selected: chance(0.2) })));
    const progress = `<div style="height:${whole(3, 10)}px;border-radius:9px;
      background:linear-gradient(90deg,var(--accent) ${whole(10, 90)}%,#8884 0)"></div>`;
    const choices = chance(0.2) ? chips() : grid(columns, "gap:12px", times(columns > 1 ? columns * whole(1, 3) : whole(2, 6), choice));
    const body = sheet(maybe(0.6, () => progress), heading(), maybe(0.5, () => prose(4, 12)), maybe(0.3, spring), choices, spring());
    return page({ top: bareBar(), body, bottom: maybe(0.75, () => padded(mainButton({ disabled: chance(0.3) }))) });
  });

  layout("accounts-empty", 1.5, () => {
    const symbol = pick(() => artwork(0.22), () => middle(unlabelled(glyph(null, whole(56, 120), "color:var(--muted)"))), () => "")();
    const way = pick("", middle(action({ look: pick("filled", "outlined") })), middle(textButton()), waysOn());
    const message = column("gap:12px;text-align:center", symbol, maybe(0.6, () => heading("font-size:20px")), prose(3, 16), way);
    const [tabbed, top] = [chance(0.3), titleBar() + maybe(0.25, () => ui.tabs({ items: titles(whole(2, 4)), selected: 0 }))];
    const over = maybe(0.3, () => everyday.floating(tabbed ? 90 : 18));
    return page({ top, body: sheet(spring(), message, spring(1.4)), bottom: tabbed ? bottomTabs() : "", over });
  });

  layout("accounts-sparse", 1.5, () => {
    const field = () => ui.field({ label: maybe(0.5, () => phrase("hint")), hint: phrase("hint"), trail: maybe(0.3, () => tap(pick("close", null))) });
    const asks = chance(0.45);
    const foot = pick(waysOn, () => apart(textButton(), pick(action, textButton)()),
      () => line("justify-content:end;gap:8px", textButton(), textButton()))();
    const body = sheet(gap(0, 70), maybe(0.4, () => middle(brand())), heading(), prose(6, 30), asks ? field() : maybe(0.5, features),
      maybe(0.3, () => line("", link())), maybe(0.7, spring), maybe(0.25, consent), foot);
    return page({ top: pick(bareBar, anyBar, () => "")(), body, typing: asks && chance(0.5) });
  });
}
