// Posts, profiles, comments and chats.
{
  const {
    box, across, down, grow, spread, evenly, at, inset, grid, columnsFor, ROUNDED, CIRCLE, line, bold, note, lines, count, shade, item,
    rowItem, centred, iconArea, tapIcon, tapText, tapAvatar, counted, action, tile, someTabs, wordTabs, carousel, chips, header, brandBar,
    anyBar, floating, tileGrid, waterfall, figures, composer,
  } = richBlocks;

  const name = (style = "") => tapText(words(1, 2), `min-height:22px;padding:0;font-weight:700;${style}`);
  const follow = () => pick(action, action, () => tapText(phrase("action"), "color:var(--accent);font-weight:700"))();

  function stories() {
    const [size, ring, captioned] = [whole(48, 68),
      `padding:2px;border:2px solid ${pick(vivid(), "transparent")};border-radius:${theme.radius === "0px" ? "10%" : "50%"};`, chance(0.65)];
    const round = () => (captioned ? tile(box(ring, across("", avatar(size))), words(1), `width:${size + 12}px`) : tapAvatar(size, ring));
    const tall = () => item("", photo(`width:100px;height:160px;${ROUNDED}`, shade() + at("top:6px;left:6px", avatar(30)) +
      at("inset:auto 6px 6px;color:#fff", line(words(1)))));
    return carousel(pick(round, round, round, tall), whole(4, 10), columnsFor(7));
  }

  // Returns a maker, so that the posts of one page look alike.
  function reactionsMaker() {
    const meanings = [pick("favorite", "like"), "chat", pick("share", "send"), ...pick([], [], ["refresh"])];
    const [size, colour, saves] = [whole(17, 24), `gap:2px;color:${pick("inherit", "var(--muted)")}`, chance(0.5)];
    const bare = (meaning) => iconArea(square(38), glyph(meaning, size + 2));
    const withCount = (meaning) => (chance(0.85) ? counted(meaning, count(), size) : bare(meaning));
    const one = pick(bare, bare, withCount, withCount, (meaning) => counted(meaning, words(1), size));
    return pick(
      () => across(colour, ...meanings.map(one), grow(), saves ? bare("bookmark") : ""),
      () => pick(evenly, spread)(colour, ...meanings.map(one)),
    );
  }

  function postMaker() {
    const [reactions, size, indented, follows, bleeds] = [reactionsMaker(), whole(32, 46), chance(0.35), pick(0, 0.7), chance(0.5)];
    const rule = pick("border-bottom:1px solid var(--line)", "background:var(--surface);margin-bottom:8px", "");
    const thumbnails = () => grid(3, "gap:3px", times(pick(2, 3, 3, 6), () => item("", photo("aspect-ratio:1"))));
    const large = () => item(bleeds && !indented ? "margin:0 -12px" : "", picture(`height:${whole(150, 340)}px;${bleeds ? "" : ROUNDED}`));
    const link = () => rowItem(`padding:8px;background:var(--fill);${ROUNDED}`, picture(`flex:none;${square(56)}`), grow(line(words(2, 6)), note()));
    return () => {
      const who = down("flex:1;min-width:0;overflow:hidden;gap:0;align-items:start", name(), note(`${clock()} · ${words(1)}`));
      const head = across("", indented ? "" : tapAvatar(size), who, maybe(follows, follow), tapIcon("more", "color:var(--muted)", 34));
      const topics = maybe(0.25, () => across("", times(whole(1, 2), () => tapText(`#${words(1)}`, "padding:0;color:var(--accent)"))));
      const content = down("flex:1;min-width:0;gap:6px", head, maybe(0.85, () => box("", words(4, 24))), topics,
        maybe(0.8, pick(large, large, thumbnails, link)), reactions());
      return across(`align-items:start;padding:10px 12px 4px;${rule}`, indented ? tapAvatar(size) : "", content);
    };
  }

  function comments(total) {
    const [size, beside, coloured] = [whole(28, 40), chance(0.5), pick("", "color:var(--muted)", "color:var(--accent)")];
    const small = (text) => tapText(text, "font-size:12px;color:var(--muted)");
    const comment = (index) => {
      const isReply = index > 0 && chance(0.25);
      const tools = across("", note(clock()), small(phrase("action")), beside ? "" : counted("like", whole(1, 99), 16) + tapIcon("dislike", "", 30));
      const text = down("flex:1;min-width:0;gap:0;align-items:start", name(`font-size:13px;${coloured}`), box("", words(3, 18)), tools,
        maybe(0.2, () => small(phrase("link") + glyph("expand", 14))));
      return across(`align-items:start;gap:10px;padding:6px 12px 4px ${isReply ? 58 : 12}px`,
        tapAvatar(isReply ? 26 : size), text, tapIcon(beside ? "favorite" : "more", "color:var(--muted)", 30));
    };
    return times(total, comment);
  }

  layout("social-posts", 2.6, () => {
    const top = pick(brandBar, anyBar)() + maybe(0.35, () => someTabs(2, 4));
    return page({ top, body: maybe(0.45, stories) + times(5, postMaker()), bottom: maybe(0.8, bottomTabs), over: floating(0.3) });
  });

  layout("social-notes", 0.8, () => {
    const details = () => lines(2, words(3, 9)) + across("gap:4px", avatar(20), grow(note(words(1))), counted("favorite", count(), 15));
    const top = spread("padding:4px 8px", tapIcon(pick("menu", "camera")), wordTabs(3), tapIcon("search")) + maybe(0.6, pick(someTabs, chips));
    return page({ top, body: waterfall(details), bottom: bottomTabs() });
  });

  layout("social-profile", 1.5, () => {
    const [size, covered, columns] = [whole(68, 96), chance(0.5), columnsFor(pick(2, 3, 3, 3))];
    const icons = across("gap:2px;color:#fff", tapIcon("back"), grow(), times(whole(1, 3), () => tapIcon(pick("share", "more", "search"))));
    const cover = covered ? photo(`height:${whole(110, 190)}px`, shade() + at("inset:6px 6px auto", icons)) : "";
    const face = tapAvatar(size, covered ? `margin-top:${-size / 2}px` : "");
    const buttons = across("", times(whole(1, 2), (index) => grow(action(index ? "tonal" : "filled", { wide: true, small: size < 82 }))),
      maybe(0.5, () => iconButton("add_person")));
    const about = bold(words(1, 2), 1.25) + note(`@${words(1)}`) + box("", words(4, 14));
    const links = across("", times(2, () => tapText(`<b>${count()}</b>${words(1)}`, "padding:0")));
    const head = pick(
      inset(across("", face, grow(figures(true))), about, buttons),
      inset(down("align-items:center;text-align:center", face, about), figures(true), buttons),
      inset(across("", face, grow(), iconButton("mail"), action()), about, links),
    );
    const iconTab = (index) => centred(kind("tab", !index), `flex:1;height:44px;${index ? "color:var(--muted)" : "box-shadow:inset 0 -2px"}`,
      glyph(index ? null : "grid"));
    const [shape, viewed] = [pick(1, 1, 0.75), pick(0, 1)];
    const shot = () => item("",
      photo(`aspect-ratio:${shape}`, maybe(viewed, () => at("left:6px;bottom:4px;color:#fff;font-size:12px", glyph("play", 14), count()))));
    const content = chance(0.75) ? grid(columns, `gap:${whole(1, 4)}px`, times(columns * 5, shot)) : times(3, postMaker());
    const body = cover + head + maybe(0.25, stories) + pick(someTabs(2, 4), across("gap:0", times(3, iconTab))) + content;
    return page({ top: covered ? "" : titleBar(), body, bottom: maybe(0.5, bottomTabs) });
  });

  layout("social-comments", 1.1, () => {
    if (chance(0.7)) return page({ top: titleBar(), body: maybe(0.5, postMaker()) + header() + comments(10), bottom: composer() });
    const head = spread("padding:4px 6px 0 14px", bold(`${number()} ${words(1)}`), tapIcon("close"));
    const sheet = `<div ${kind("dialog")} class="down" style="height:${whole(55, 80)}%;background:var(--surface);border-radius:14px 14px 0 0">
      ${head}${box("flex:1;min-height:0;overflow:hidden", comments(8))}${composer()}</div>`;
    return page({ body: photo("position:absolute;inset:0"), over: `<div class="scrim down" style="justify-content:end">${sheet}</div>` });
  });

  layout("social-chat", 1.2, () => {
    const [faces, radius, own] = [pick(0, 1, 2), pick(5, 12, 18), pick("background:var(--accent);color:#fff", `background:${pastel()}`)];
    const message = () => {
      const mine = chance(0.45);
      const bubble = `max-width:70%;padding:8px 12px;border-radius:${radius}px;${mine ? own : "background:var(--fill)"}`;
      const content = chance(0.75) ? box(bubble, words(1, 14)) : pick(
        item("", photo(`width:${whole(110, 200)}px;height:${whole(90, 170)}px;border-radius:${radius}px`)),
        across(bubble, tapIcon("play", "", 32), box("width:90px;border-top:4px dotted"), clock()),
        rowItem(bubble, emblem(38, "20%"), grow(line(words(1, 3)), line(`${number()} KB`, "font-size:11px"))),
        thing(80),
      );
      const time = maybe(0.2, () => evenly("", note(clock())));
      return time + across(`align-items:start;padding:5px 10px;flex-direction:${mine ? "row-reverse" : "row"}`,
        faces > Number(mine) ? tapAvatar(36) : "", content);
    };
    const person = across("gap:4px;padding:6px 4px;background:var(--surface)", iconButton("back"), tapAvatar(36),
      down("flex:1;min-width:0;gap:0", bold(words(1, 2)), note()),
      ...["video", "phone", "more"].slice(whole(0, 2)).map((meaning) => iconButton(meaning)));
    const bottom = maybe(0.25, chips) + composer() + maybe(0.2, () => tileGrid(2));
    return page({ top: pick(person, person, titleBar()), body: times(whole(3, 14), message), bottom });
  });

  layout("social-people", 1, () => {
    const [size, inert] = [whole(40, 56), chance(0.25)];
    const unread = () => down("align-items:end", note(clock()),
      maybe(0.4, () => box(`padding:0 6px;font-size:11px;background:var(--accent);color:#fff;${CIRCLE}`, whole(1, 30))));
    const trail = inert ? follow : pick(unread, unread, follow, () => iconButton("camera"));
    const person = () => ui.row({ lead: inert ? tapAvatar(size) : avatar(size), title: words(1, 3), note: words(2, 4), trail: trail(), inert });
    const suggested = () => item(`width:136px;padding:14px 8px 10px;align-items:center;border:1px solid var(--line);${ROUNDED}`,
      avatar(68), bold(words(1)), note(), action("filled"), at("top:0;right:0", tapIcon("close", "color:var(--muted)", 30)));
    const head = maybe(0.7, pick(stories, () => header() + carousel(suggested), () => tileGrid(1)));
    return page({ top: anyBar(), body: head + ui.list({ body: times(12, person) }), bottom: maybe(0.7, bottomTabs), over: floating(0.35) });
  });
}
