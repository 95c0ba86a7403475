import { svg } from "../lib/dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  contrast: "M12 3a9 9 0 100 18 9 9 0 000-18v18M12 7h7M12 11h9M12 15h8M12 18.5h5",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  enter: "M20 5v9H5M10 9l-5 5 5 5",
  erase: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
  image: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 4M16 9h.01",
  moon: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  more: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 4l13 8-13 8z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-3",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
