// What outlives a reload: the address holds the position, and the browser holds preferences.
import { query } from "./api.js";

export const address = () => new URLSearchParams(location.search);

/** A link whose clues stay readable: `/hint?clue=crane=bygbg`. */
export const link = (path, values) =>
  `${path}?${query(values)}`.replaceAll("%3D", "=").replaceAll("%2C", ",");

export function keepInAddress(values, { push = false } = {}) {
  history[push ? "pushState" : "replaceState"](null, "", link(location.pathname, values));
}

// The number is the version of what is stored; first-paint.js reads one of these keys too.
const PREFIX = "quintile.1.";

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name));
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // With storage switched off, a preference lasts as long as the page.
  }
}
