// Line icons on a grid of 24.

import { svg } from "./dom.js";

const CIRCLE = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  spark: "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z",
  tasks: "M4 7l2 2 3-4M4 16l2 2 3-4M13 7h7M13 16h7",
  approvals: "M12 3l8 3v6q0 6.5-8 9-8-2.5-8-9V6zM9 12l2 2 4-4",
  phones: "M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2zM11 18h2",
  templates: "M12 4l9 4-9 4-9-4zM3 12l9 4 9-4M3 16l9 4 9-4",
  metrics: "M4 4v16h16M9 16v-4M13 16V7M17 16v-6",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  previous: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  key: "M8 11a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM11 12l8-8M16 7l3 3",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  alert: "M12 4l9 16H3zM12 10v4M12 17v.01",
  clock: `${CIRCLE}M12 7v5l3 2`,
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4 21q1-6 8-6t8 6",
  pointer: "M6 4l13 7-6 2-2 6z",
  back: "M9 5L4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  home: "M4 11l8-7 8 7v9H4zM12 20v-5",
  enter: "M9 11l-4 4 4 4M5 15h14V5",
  link: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  pin: "M8 4h8M10 4v6l-4 5h12l-4-5V4M12 15v6",
  theme: `${CIRCLE}M12 3v18M12 8h8M12 12h9M12 16h8`,
  language: `${CIRCLE}M3 12h18M12 3q-8 9 0 18M12 3q8 9 0 18`,
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
};

export function icon(name) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
}
