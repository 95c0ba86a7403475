// Small charts, drawn with elements so that they follow the theme and the width.
import { h, range, svg } from "../lib/dom.js";
import { fixed, percent, plural, signed, whole } from "../lib/text.js";
import { isWon } from "./tiles.js";

/** A split as a strip of slices. More and thinner slices make a better guess. */
export function strip({ split, largest }, size = null) {
  const slices = split
    .toSorted((one, other) => other.probability - one.probability)
    .map(({ pattern, probability, count }) =>
      h("span", {
        "data-color": isWon(pattern) && "g",
        title: `${plural(count, "word")}, ${percent(probability)}`,
        style: { "--share": probability * 1000, "--seam": probability > 0.012 ? "1.5px" : "0px" },
      }),
    );
  const label = `${plural(split.length, "group")}, the largest with ${plural(largest, "word")}`;
  return h("div.strip", { class: size, role: "img", "aria-label": label }, slices);
}

export const meter = (name, share, value, tone = null) =>
  h(
    "div.meter",
    { class: tone },
    h("span", name),
    h("span.track", h("span", { style: { "--share": share } })),
    h("span", value),
  );

/** How many games took each number of guesses. Past `turns`, a game is lost. */
export function histogram(distribution, turns) {
  const most = Math.max(...Object.values(distribution));
  const bars = Object.entries(distribution).map(([guesses, count]) => {
    const lost = guesses > turns;
    return meter(lost ? "Lost" : `In ${guesses}`, count / most, whole(count), lost && "bad");
  });
  return h("div.stack.tight", bars);
}

/** From `start`, through `changes` ({name, change}), to `end`; each of those is {name, value}. */
export function waterfall(start, changes, end) {
  let level = start.value;
  const steps = changes.map(({ name, change }) => ({
    name,
    change,
    from: level,
    to: (level += change),
  }));
  const levels = [start.value, end.value, ...steps.map((step) => step.to)];
  const low = Math.max(0, Math.ceil(Math.min(...levels)) - 1);
  const span = Math.ceil(Math.max(...levels) + 0.01) - low;
  const line = (name, from, to, text, tone) => {
    const bar = {
      "--from": (Math.min(from, to) - low) / span,
      "--share": Math.abs(to - from) / span,
    };
    return h(
      "div",
      { class: tone },
      h("span.name", name),
      h("span.lane", { style: { "--end": (to - low) / span } }, h("span", { style: bar })),
      h("b", text),
    );
  };
  const tone = (change) => Math.abs(change) >= 0.005 && (change < 0 ? "good" : "bad");
  return h(
    "div.waterfall",
    { role: "group", "aria-label": "The ledger, in guesses", style: { "--steps": span } },
    line(start.name, low, start.value, fixed(start.value)),
    steps.map(({ name, from, to, change }) => line(name, from, to, signed(change), tone(change))),
    line(end.name, low, end.value, fixed(end.value)),
    h(
      "p.axis",
      { "aria-hidden": true },
      range(span + 1).map((step) => h("span", low + step)),
    ),
  );
}

/** Values from `low` to `high` as a line, oldest first. */
export function trend(label, values, [low, high], tone = null) {
  const points = values.map((value, index) => {
    const across = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${across} ${(100 * (high - value)) / (high - low)}`;
  });
  return svg(
    "svg.trend",
    {
      class: tone,
      viewBox: "-2 0 104 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    svg("path", { d: `M${points.join("L")}` }),
    svg("path.dots", { d: points.map((point) => `M${point}h0`).join("") }),
  );
}
