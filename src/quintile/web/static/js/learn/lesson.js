// What the stages share.
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { upper } from "../lib/text.js";
import { Panel } from "../parts/panel.js";

/** Paragraphs, each a string or an array of pieces. */
export const prose = (...paragraphs) =>
  h(
    "div.prose",
    paragraphs.map((pieces) => h("p", pieces)),
  );

/** A panel, and a function that fills it with `draw(data)` from one of the lesson routes. */
export function lesson(route, draw, values = {}) {
  const panel = new Panel();
  const load = (asked) =>
    panel.load("Computing", async (signal) =>
      draw(await get(`learn/${route}`, asked, signal), signal),
    );
  load(values);
  return [panel.element, load];
}

/** A counter of letters. `tone(letter)` may mark some. */
export function counter(counts, tone = () => null) {
  const one = ([letter, count]) =>
    h(
      "span.count",
      { class: [!count && "spent", tone(letter)] },
      h("b", upper(letter)),
      ` × ${count}`,
    );
  const entries = Object.entries(counts);
  return h("div.counter", entries.length ? entries.map(one) : h("span.soft.small", "empty"));
}
