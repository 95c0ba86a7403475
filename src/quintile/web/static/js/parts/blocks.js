// The pieces that results are laid out with.
import { h } from "../lib/dom.js";
import { ordinal, upper, whole } from "../lib/text.js";
import { tiles } from "./tiles.js";

export const pageHead = (title, lede) => h("div.title", h("h1", title), h("p.soft", lede));

/** `title` is a heading, or a heading and what stands beside it. */
export function card(title, ...children) {
  const [heading, ...beside] = [title].flat();
  return h("section.card", h("div.cluster.apart", h("h2", heading), beside), children);
}

export const word = (text) => h("bdi.word", upper(text));

export const aside = (...text) => h("p.small.soft", text);

/** What stands beside a mean of games that may be lost. Without `turns`, the limit is not named. */
export const lossNote = (turns) =>
  aside(`In an average, a lost game counts as ${turns ? turns + 1 : "the limit + 1"} guesses.`);

/** `tone` is "good", "warn", "bad" or null. */
export const notice = (tone, text, ...more) =>
  h("div.notice", { class: tone }, h("p", withTiles(text)), more);

/** A notice that screen readers speak at once. */
export const alertOf = (...content) => h("div", { role: "alert" }, notice(...content));

/** The API's messages write words in capitals, so a small `bgggg` is always a pattern. */
export const withTiles = (text) =>
  typeof text === "string"
    ? text.split(/\b([bgy]{3,})\b/).map((part, at) => (at % 2 ? tiles("", part, "inline") : part))
    : text;

export const badge = (tone, text) => h("span.badge", { class: tone }, text);

export const proof = (proven) => (proven ? badge("good", "proven") : badge(null, "best found"));

/** An opener's place, where the book has ranked them all. */
export const placeOf = (opener, { rank, of }) =>
  rank &&
  h(
    "p.small",
    `${upper(opener)} is ${ordinal(rank)} of ${whole(of)} openers, by best play on the plain list with all words.`,
  );

/** What to do next, where a phone has no room for more. */
export const prompt = (title, text, ...buttons) =>
  card(title, h("p.soft", text), h("div.cluster", buttons));

export const empty = (title, text, ...more) =>
  h(
    "div.empty",
    h("img", { src: new URL("../../logo.svg", import.meta.url).href, alt: "" }),
    h("h2", title),
    h("p", text),
    more,
  );

/** Large numbers over their names, from pairs of the two. */
export const figures = (...pairs) =>
  h(
    "dl.figures",
    pairs.filter(Boolean).map(([value, name]) => h("div", h("dt", name), h("dd", value))),
  );

/**
 * A column is `[heading, item => cell, classes]`. The classes: "number" aligns to the end, "grow"
 * takes spare width, and "roomy" moves to a line of its own on a phone.
 */
export function table(label, columns, items, isCurrent = () => false) {
  const isPhone = matchMedia("(max-width: 46rem)").matches;
  const isFolded = ([, , classes]) => isPhone && classes?.includes("roomy");
  const shown = columns.filter((column) => column && !isFolded(column));
  const folded = columns.filter((column) => column && isFolded(column));
  const cell = (tag, classes, content) => h(tag, { class: classes?.split(" ") }, content);
  const rest = (item) =>
    h(
      "dl",
      folded.map(([heading, content]) => h("div", h("dt", heading), h("dd", content(item)))),
    );
  const row = (item) => [
    h(
      "tr",
      { class: isCurrent(item) && "current" },
      shown.map(([, content, classes]) => cell("td", classes, content(item))),
    ),
    folded.length > 0 &&
      h(
        "tr.folded",
        { class: isCurrent(item) && "current" },
        h("td", { colspan: shown.length }, rest(item)),
      ),
  ];
  return h(
    "div.scroll",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table",
      { "aria-label": label },
      h(
        "thead",
        h(
          "tr",
          shown.map(([heading, , classes]) => cell("th", classes, heading)),
        ),
      ),
      h("tbody", items.map(row)),
    ),
  );
}
