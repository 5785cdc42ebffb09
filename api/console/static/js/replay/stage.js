// A step's screenshot, with what was recognized on it and where it was touched.

import { fill, h } from "../dom.js";
import { named, t } from "../words.js";

/** `files` has `picture(route)` and `json(route)`, which give promises. */
export function createStage(files) {
  const picture = h("img", { alt: t("screenshot"), hidden: true });
  const marks = h("div.marks");
  const caption = h("p.caption", t("no_steps"));
  const camera = h("img.camera-frame", { alt: t("camera_frame"), title: t("camera_frame"), hidden: true });
  const element = h("div.phone.stage", h("div.glass", picture, marks, caption));
  let wanted = null;

  async function show(step, after) {
    const path = (after && step.screenshot_after) || step.screenshot;
    const turn = (wanted = {});
    const [address, screen, frame] = await Promise.all([
      files.picture(path).catch(() => null),
      files.json(path.replace(/\/screenshots\/([^/]+)\.png$/, "/screens/$1.json")).catch(() => null),
      step.camera_frame && files.picture(step.camera_frame).catch(() => null),
    ]);
    if (turn !== wanted) return;
    if (address) picture.src = address;
    picture.hidden = !address;
    if (frame) camera.src = frame;
    camera.hidden = !frame;
    caption.textContent = !address ? t("no_picture") : screen?.visibility === "secure" ? named("screen", "secure") : "";
    fill(marks, address && screen && [boxes(screen), path === step.screenshot && touch(step, screen)]);
    element.dataset.step = step.step_index;
  }

  return { element, camera, show };
}

const share = (part, whole) => `${(part / whole) * 100}%`;

function place([left, top, right, bottom], { width, height }) {
  return {
    left: share(left, width),
    top: share(top, height),
    width: share(right - left, width),
    height: share(bottom - top, height),
  };
}

/** The largest first, so that a pointer can reach the small ones inside them. */
function boxes(screen) {
  const area = ({ box: [left, top, right, bottom] }) => (right - left) * (bottom - top);
  const uncovered = screen.elements.filter((element) => !element.covered).sort((a, b) => area(b) - area(a));
  return uncovered.map((element) => {
    const confidence = element.confidence.toFixed(2);
    const title = [named("element", element.type), element.text || element.label || element.icon, confidence];
    const properties = { style: place(element.box, screen), title: title.filter(Boolean).join(" · ") };
    return h(element.actionable ? "div.box.actionable" : "div.box", properties, h("span", confidence));
  });
}

function touch(step, screen) {
  if (step.tool === "swipe") return swipe(step.arguments, screen);
  const { element, point } = step.policy ?? {};
  const spot = point ? [point[0] / screen.width, point[1] / screen.height] : step.arguments.target?.point;
  return [element && h("div.target", { style: place(element.box, screen) }), spot && finger(spot)];
}

function finger([x, y]) {
  return h("div.finger", { style: { left: share(x, 1), top: share(y, 1) } });
}

function swipe({ start, end }, { width, height }) {
  const [across, down] = [(end[0] - start[0]) * width, (end[1] - start[1]) * height];
  const style = {
    left: share(start[0], 1),
    top: share(start[1], 1),
    width: share(Math.hypot(across, down), width),
    rotate: `${Math.atan2(down, across)}rad`,
  };
  return [h("div.trail", { style }), finger(end)];
}
