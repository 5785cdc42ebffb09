// The widgets that layouts are made of, as an app with a design of its own would draw them.
// A kit gives its library's versions of these functions. Each returns HTML whose controls carry their labels.
// `icon`, `lead`, `trail`, `actions` and `body` are HTML, so a kit puts them into a slot.

const kind = (name, checked) => `data-kind="${name}"` + (checked === undefined ? "" : ` data-checked="${checked}"`);

function ownWidgets() {
  const round = pick(theme.radius, theme.radius, "99px");
  const tall = pick(36, 40, 44, 48, 52);
  const letters = `font-weight:${pick(400, 700, 700)};text-transform:${pick("none", "none", "none", "uppercase")};`;
  const fill = pick("background:var(--accent)", "background:var(--accent)", `background:linear-gradient(90deg,var(--accent),${vivid()})`);
  const shadow = pick("", "", "box-shadow:0 1px 4px #0005;", "box-shadow:0 4px 0 #0004;");
  const looks = {
    filled: `${fill};color:#fff;${shadow}`,
    tonal: pick("background:var(--fill)", "background:color-mix(in srgb,var(--accent) 16%,transparent);color:var(--accent)"),
    outlined: `border:${pick(1, 1, 2)}px solid ${pick("var(--line)", "currentColor")};color:${pick("var(--accent)", "inherit")}`,
    text: `color:${pick("var(--accent)", "var(--accent)", "inherit")}`,
  };
  const frame = pick(
    "border:1px solid var(--muted);border-radius:var(--radius);padding:0 12px",
    "border:1px solid var(--line);background:var(--surface);border-radius:var(--radius);padding:0 12px",
    "background:var(--fill);border-radius:var(--radius);padding:0 12px",
    "border-bottom:1px solid var(--muted)",
    "border-bottom:1px solid var(--line)",
  );
  const [touch, rowPadding, ruled] = [pick(36, 40, 44, 48, 48), pick(8, 10, 12, 14, 18), chance(0.5)];
  const bar = pick("background:var(--accent);color:#fff", "background:var(--surface)", "background:var(--surface)", "");
  const [centred, slim, pill, tabMark] = [chance(0.4), chance(0.4), chance(0.25), pick("line", "line", "bold", "pill")];
  const shown = (hint, value, password) =>
    `<span class="grow line ${value ? "" : "muted"}">${value && password ? "••••••••" : value || hint || ""}</span>`;
  const ticked = (mark, text) => (text ? `<div ${kind("list_item")} class="across" style="gap:12px;padding:8px 0">${mark}<span>${text}</span></div>` : mark);
  const tick = (on, radius, inside) =>
    `<span ${kind("checkbox", on)} class="centre" style="${square(20)}flex:none;border-radius:${radius};border:2px solid var(${on ? "--accent" : "--muted"});${inside}</span>`;

  return {
    button: ({ text, icon = "", look = "filled", wide, small, disabled }) =>
      `<span ${kind("button")} class="centre" style="${wide ? "display:flex;width:100%;" : "flex:none;"}gap:6px;white-space:nowrap;${letters}
        height:${small ? 30 : tall}px;padding:0 ${small || look === "text" ? 12 : 22}px;font-size:${small ? "13px" : "inherit"};
        border-radius:${round};opacity:${disabled ? 0.45 : 1};${looks[look]}">${icon}${text}</span>`,
    iconButton: ({ icon }) => `<span ${kind("icon")} class="centre" style="flex:none;${square(touch)}">${icon}</span>`,
    fab: ({ icon, text }) =>
      `<span ${kind(text ? "button" : "icon")} class="centre" style="height:56px;min-width:56px;gap:8px;padding:0 16px;
        border-radius:${pick(16, 99)}px;${fill};color:#fff;box-shadow:0 3px 8px #0005">${icon}${text ?? ""}</span>`,
    chip: ({ text, icon = "", selected }) =>
      `<span ${kind("button")} class="centre" style="flex:none;gap:4px;height:32px;padding:0 12px;font-size:13px;white-space:nowrap;
        border-radius:${round};${selected ? looks.filled : slim ? looks.outlined : looks.tonal}">${icon}${text}</span>`,
    toggle: ({ on }) =>
      `<span ${kind("switch", on)} class="across" style="flex:none;${slim ? "width:38px;height:22px" : "width:48px;height:28px"};padding:2px;
        justify-content:${on ? "end" : "start"};border-radius:20px;background:${on ? "var(--accent)" : "#8886"}">
        <i style="height:100%;aspect-ratio:1;border-radius:50%;background:#fff;box-shadow:0 1px 2px #0005"></i></span>`,
    checkbox: ({ on, text }) =>
      ticked(tick(on, pill ? "50%" : "3px", on ? `background:var(--accent);color:#fff">${glyph("check", 16)}` : '">'), text),
    radio: ({ on, text }) =>
      ticked(tick(on, "50%", on ? `"><i style="${square(10)}border-radius:50%;background:var(--accent)"></i>` : '">'), text),
    slider: ({ value }) =>
      `<div ${kind("slider")} class="across" style="width:100%;height:28px"><i style="width:${value}%;height:4px;background:var(--accent)"></i>
        <i style="flex:none;${square(slim ? 12 : 20)}border-radius:50%;background:var(--accent)"></i><i class="grow" style="height:4px;background:#8886"></i></div>`,
    field: ({ label, hint, value, icon = "", trail = "", password, lines = 1 }) =>
      `<div style="width:100%">${label ? `<div style="font-size:0.85em;margin-bottom:6px">${label}</div>` : ""}
        <div ${kind("input")} class="across" style="gap:10px;height:${tall + 22 * (lines - 1)}px;${frame};${lines > 1 ? "align-items:start;padding-top:10px" : ""}">
        ${icon}${shown(hint, value, password)}${trail}</div></div>`,
    search: ({ hint, value, trail = "" }) =>
      `<div ${kind("input")} class="across" style="width:100%;gap:8px;height:${tall - 4}px;padding:0 12px;border-radius:${round};color:var(--text);
        background:var(${slim ? "--surface" : "--fill"});${slim ? "border:1px solid var(--line)" : ""}">
        ${glyph("search", 20, "color:var(--muted)")}${shown(hint, value)}${trail}</div>`,
    select: ({ label, value }) =>
      `<div style="width:100%">${label ? `<div class="muted small">${label}</div>` : ""}
        <div ${kind("button")} class="across" style="height:${tall}px;${frame}">${shown("", value)}${glyph("expand", 20)}</div></div>`,
    stepper: ({ value }) => {
      const key = (meaning) => `<span ${kind("icon")} class="centre" style="${square(28)}border-radius:${round};${looks.tonal}">${glyph(meaning, 16)}</span>`;
      return `<span class="across" style="flex:none;gap:12px">${key("minus")}${value}${key("add")}</span>`;
    },
    // A row is a `list_item`, unless it is `inert`: then only what it holds can be tapped.
    row: ({ title, note, value, lead = "", trail = "", arrow, inert }) =>
      `<div ${inert ? "" : kind("list_item")} class="across" style="gap:14px;min-height:44px;padding:${rowPadding}px var(--margin);
        ${ruled ? "border-bottom:1px solid var(--line)" : ""}">${lead}<div class="grow"><div class="line">${title}</div>
        ${note ? `<div class="muted small">${note}</div>` : ""}</div>${value ? `<span class="muted small">${value}</span>` : ""}${trail}
        ${arrow ? chevron() : ""}</div>`,
    list: ({ body, inset }) =>
      `<div style="background:var(--surface);${inset ? "margin:10px var(--margin);border-radius:var(--radius);overflow:hidden" : ""}">${body}</div>`,
    card: ({ body, inert }) =>
      `<div ${inert ? "" : kind("list_item")} style="overflow:hidden;background:var(--surface);border-radius:var(--radius);
        ${ruled ? "border:1px solid var(--line)" : "box-shadow:0 1px 4px #0003"}">${body}</div>`,
    appBar: ({ title = "", lead = "", actions = "" }) =>
      `<div class="across" style="height:${slim ? 48 : 56}px;padding:0 4px;${bar};${shadow}">${lead}<div class="grow line"
        style="padding:0 12px;font-size:${slim ? 17 : 20}px;font-weight:${slim ? 700 : 400};text-align:${centred ? "center" : "left"}">${title}</div>${actions}</div>`,
    tabs: ({ items, selected }) => {
      const marks = { line: "color:var(--accent);box-shadow:inset 0 -2px", bold: "font-weight:700;font-size:1.15em", pill: `border-radius:99px;${looks.tonal}` };
      const tab = (text, index) =>
        `<span ${kind("tab", index === selected)} class="centre" style="flex:${items.length < 5 && centred ? 1 : "none"};height:42px;padding:0 14px;
          white-space:nowrap;${index === selected ? marks[tabMark] : "color:var(--muted)"}">${text}</span>`;
      return `<div class="across" style="overflow:hidden">${items.map(tab).join("")}</div>`;
    },
    segments: ({ items, selected }) => {
      const segment = (text, index) =>
        `<span ${kind("tab", index === selected)} class="centre grow line" style="height:32px;border-radius:${round};font-size:14px;
          ${index === selected ? (slim ? looks.filled : "background:var(--surface)") : ""}">${text}</span>`;
      return `<div class="across" style="width:100%;padding:2px;border-radius:${round};background:var(--fill)">${items.map(segment).join("")}</div>`;
    },
    // Its items are {icon, text}, and may have no text.
    tabBar: ({ items, selected }) => {
      const tab = ({ icon, text }, index) =>
        `<span ${kind("tab", index === selected)} class="centre grow" style="flex-direction:column;gap:2px;height:${slim ? 50 : 62}px;font-size:11px;
          color:var(${index === selected ? "--accent" : "--muted"})"><span style="padding:2px 16px;border-radius:99px;
          ${pill && index === selected ? looks.tonal : ""}">${icon}</span><span class="line" style="max-width:100%">${text ?? ""}</span></span>`;
      return `<div class="across" style="background:var(--surface);border-top:1px solid var(--line)">${items.map(tab).join("")}</div>`;
    },
    // These two bring their scrim. A dialog's `buttons` are texts.
    dialog: ({ title, body, buttons }) => {
      const look = (index) => (centred ? (index === buttons.length - 1 ? "filled" : "tonal") : "text");
      const button = (text, index) => ui.button({ text, look: look(index), wide: centred });
      return `<div class="scrim centre"><div ${kind("dialog")} class="down" style="width:min(${whole(74, 90)}%,380px);max-height:90%;overflow:hidden;gap:14px;padding:20px;
        border-radius:var(--radius);background:var(--surface);text-align:${centred ? "center" : "left"}"><b style="font-size:1.2em">${title}</b><div>${body}</div>
        <div class="across" style="gap:8px;justify-content:end;flex-direction:${centred && slim ? "column" : "row"}">${buttons.map(button).join("")}</div></div></div>`;
    },
    sheet: ({ body }) =>
      `<div class="scrim down" style="justify-content:end"><div ${kind("dialog")} style="max-height:85%;overflow:hidden;padding:10px 0;
        border-radius:var(--radius) var(--radius) 0 0;background:var(--surface)">${body}</div></div>`,
  };
}
