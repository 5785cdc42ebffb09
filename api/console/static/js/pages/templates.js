// The list of templates.

import { getItems, route } from "../api.js";
import { h, redraw, redrawEach } from "../dom.js";
import { ago } from "../format.js";
import { poll } from "../polling.js";
import { badge, checkbox, empty, heading, meter } from "../widgets.js";
import { named, t } from "../words.js";

const REFRESH_MS = 10000;
const PAGE = 50;

export function templatesPage({ signal }) {
  const [list, nothing] = [h("ul.rows"), h("div")];
  const more = h("button.button.more", { hidden: true, onclick: showMore }, t("show_more"));
  let [count, archived] = [PAGE, false];

  const refresh = poll(signal, REFRESH_MS, async () => {
    const { items, next } = await getItems(route("templates"), { archived }, count);
    redrawEach(list, items, () => h("li"), templateRow);
    redraw(
      nothing,
      !items.length,
      () => !items.length && empty("templates", t("no_templates"), t("no_templates_hint")),
    );
    more.hidden = !next;
  });

  function showMore() {
    count += PAGE;
    refresh();
  }

  function onchange(event) {
    archived = event.target.checked;
    refresh();
  }

  return [
    heading(named("section", "templates"), t("templates_hint"), checkbox(t("with_archived"), { onchange })),
    h("section.card", list, nothing),
    more,
  ];
}

export function templateBadges({ status, owner, pinned, stale }) {
  const marks = [status !== "active" && status, owner && "unpublished", pinned && "pinned", stale && "stale"];
  return marks.filter(Boolean).map((mark) => badge("template", mark));
}

function templateRow(template) {
  const about = [named("origin", template.origin), template.app].filter(Boolean).join(" · ");
  return h(
    "a.row",
    { href: `#/templates/${template.id}` },
    h("span.subject", h("strong", template.goal), h("small.muted", about)),
    templateBadges(template),
    h("span.score", { title: t("score") }, meter(template.quality_score), template.quality_score.toFixed(2)),
    h("span.cell.muted", t("use_count", { n: template.uses })),
    h("span.cell.muted.minor", ago(template.last_used_at ?? template.created_at)),
  );
}
