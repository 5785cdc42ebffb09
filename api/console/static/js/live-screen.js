// A phone's screen as it is now. Frames are asked for only while it is in view.

import { request, route } from "./api.js";
import { h } from "./dom.js";
import { poll } from "./polling.js";
import { named, t } from "./words.js";

const CLOSE_MS = 200;
const WALL_MS = 1000;

export function liveScreen(signal, device, close) {
  const picture = h("img", { alt: t("live_screen"), draggable: "false", hidden: true });
  const caption = h("p.caption", named("screen", "starting"));
  const element = h("div.phone.live", h("div.glass", picture, caption));
  let known = "";
  let inView = false;

  async function fetchFrame() {
    const response = await request(`${route("devices", device, "screen")}?close=${close}`, {
      headers: known ? { "If-None-Match": known } : {},
    });
    const showing = response.headers.get("Fairy-Screen");
    known = response.headers.get("ETag");
    if (response.status === 200) {
      const previous = picture.src;
      picture.src = URL.createObjectURL(await response.blob());
      URL.revokeObjectURL(previous);
    }
    if (response.status !== 304) picture.hidden = response.status !== 200;
    caption.textContent = showing === "visible" ? "" : named("screen", showing);
  }

  function showLoss() {
    [known, picture.hidden, caption.textContent] = ["", true, named("screen", "lost")];
  }

  const hurry = poll(signal, close ? CLOSE_MS : WALL_MS, () => inView && fetchFrame().catch(showLoss));
  const watcher = new IntersectionObserver((changes) => {
    inView = changes.at(-1).isIntersecting;
    hurry();
  });
  watcher.observe(element);
  signal.addEventListener("abort", () => {
    watcher.disconnect();
    URL.revokeObjectURL(picture.src);
  });
  return element;
}
