// Reads the labels off a page. An element with `data-kind` is a control, and its box is the touch area.
// `data-checked` gives its state. One with the class `glyph` is an icon that only decorates, unless a control is that icon.

const SMALLEST = { icon: 30, checkbox: 30, switch: 24, slider: 30, button: 24 };
const OWN_THEIR_ICONS = ["icon", "button", "tab", "switch", "checkbox"].map((kind) => `[data-kind=${kind}]`).join();

async function readLabels() {
  const elements = [...document.querySelectorAll("[data-kind], .glyph")].filter(
    (element) =>
      (element.dataset.kind || !element.closest(OWN_THEIR_ICONS)) &&
      element.checkVisibility({ opacityProperty: true, visibilityProperty: true }),
  );
  return (await clipped(elements)).map(labelOf).filter(Boolean);
}

// The browser knows what every scrolling ancestor cuts off.
function clipped(elements) {
  if (!elements.length) return [];
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => (observer.disconnect(), resolve(entries)));
    elements.forEach((element) => observer.observe(element));
  });
}

function labelOf({ target, intersectionRect, boundingClientRect: full }) {
  const box = uncovered(target, intersectionRect);
  const [width, height] = [box[2] - box[0], box[3] - box[1]];
  const side = Math.min(width, height);
  if (side < 7 || (width * height < 0.5 * full.width * full.height && side < 24)) return null;
  const kind = target.dataset.kind ?? "icon";
  const operable = "kind" in target.dataset;
  if (!operable && side > 64) return null;
  const least = operable ? (SMALLEST[kind] ?? 0) : side * (side > 30 ? 1 : 1.35);
  const [across, down] = [width, height].map((length) => Math.max(0, least - length) / 2);
  const stateful = ["switch", "checkbox", "tab"].includes(kind);
  return {
    kind,
    operable,
    checked: stateful ? target.dataset.checked === "true" : null,
    box: [
      Math.max(0, box[0] - across),
      Math.max(0, box[1] - down),
      Math.min(innerWidth, box[2] + across),
      Math.min(innerHeight, box[3] + down),
    ],
  };
}

// Moves each edge in until a touch there would reach the element.
function uncovered(element, { left, top, right, bottom }) {
  const holder = element.dataset.kind ? element : (element.closest("[data-kind]") ?? element);
  const reaches = (x, y) => {
    const hit = document.elementFromPoint(x, y);
    return hit && (holder.contains(hit) || hit.contains(holder));
  };
  const along = (low, high) => [0.5, 0.2, 0.8].map((share) => low + share * (high - low));
  const row = (y) => along(left, right).some((x) => reaches(x, y));
  const column = (x) => along(top, bottom).some((y) => reaches(x, y));
  while (top < bottom && !row(top + 2)) top += 4;
  while (top < bottom && !row(bottom - 2)) bottom -= 4;
  if (top >= bottom) return [0, 0, 0, 0];
  while (left < right && !column(left + 2)) left += 4;
  while (left < right && !column(right - 2)) right -= 4;
  return [left, top, right, bottom];
}

// Resolves when the page shows all that it is going to.
async function settled() {
  const frame = () => new Promise(requestAnimationFrame);
  await frame();
  await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.complete || image.decode())]);
  for (const animation of document.getAnimations()) {
    animation.effect.getComputedTiming().endTime === Infinity ? animation.pause() : animation.finish();
  }
}
