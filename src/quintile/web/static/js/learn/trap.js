import { fill, h } from "../lib/dom.js";
import { fixed, someWords, upper } from "../lib/text.js";
import { aside, card, figures, notice, proof, table, word } from "../parts/blocks.js";
import { chip } from "../parts/controls.js";
import { groupTable } from "../parts/split.js";
import { tiles } from "../parts/tiles.js";
import { lesson, prose } from "./lesson.js";

const COUNTING = "Guesses count the first row too, and a lost game counts as 7.";

export const stage = () => lesson("trap", draw).element;

function draw({ clue, words, probe, violation, one_by_one, probing, hard, deep_clue, deep }) {
  const plans = [
    ["One at a time", one_by_one],
    [`${upper(probe.guess)} first`, probing],
    ["Best in hard mode", hard],
  ];
  const escapes = [
    ["Mode", (one) => one.mode],
    ["Play", (one) => word(one.guess)],
    ["Guesses", (one) => fixed(one.mean + 1), "number"],
    ["Lost", (one) => `${one.lost} of ${one.words.length}`, "number"],
    ["Search", (one) => proof(one.proven), "number roomy"],
  ];
  return [
    prose(
      [
        "After ",
        tiles(...clue.split("="), "tiny"),
        `, ${words.length} common words are left: ${someWords(words, Infinity)}. Each of them could win, but a miss rules out only itself.`,
      ],
      [
        word(probe.guess),
        ` cannot win. But it tests several first letters at once, and splits the ${words.length} words into ${probe.groups} groups.`,
      ],
    ),
    card(`What ${upper(probe.guess)} would show`, groupTable(probe)),
    race(words, plans),
    prose(
      violation
        ? `Hard mode forbids ${upper(probe.guess)} here (${violation}). The solver must make do with words that keep every lit letter, and sometimes there are none that help.`
        : "Hard mode allows only guesses that keep every lit letter, and sometimes none of them helps.",
      [
        "On the original list, ",
        tiles(...deep_clue.split("="), "tiny"),
        ` leaves ${deep[0].words.length} words: ${someWords(deep[0].words, Infinity)}. With four greens fixed, a legal guess tests one letter.`,
      ],
    ),
    card(
      "The same trap, with no way out",
      table("Best play in each mode", escapes, deep),
      aside(COUNTING),
      notice(
        null,
        "In hard mode the time to avoid a trap is the turn before it. Quintile's hints warn you then.",
      ),
    ),
  ];
}

function race(words, plans) {
  const view = h("div.stack");
  const show = (answer) => {
    const pick = (one) =>
      chip(upper(one), () => show(one), { "aria-pressed": one === answer, "data-key": one });
    const lane = ([name, plan]) => {
      const { rows, solved } = plan.games.find((game) => game.answer === answer);
      return h(
        "div.stack",
        h("h3", `${name}: ${solved ? rows.length : `lost, so ${rows.length + 1}`}`),
        figures([fixed(plan.mean), `on average; ${plan.losses} of ${words.length} lost`]),
        h(
          "div.stack.tight",
          rows.map((row) => h("div", tiles(row.guess, row.pattern))),
        ),
      );
    };
    return fill(view, h("div.cluster", words.map(pick)), h("div.abreast", plans.map(lane)));
  };
  return card("Pick the answer, and compare", show(words.at(-1)), aside(COUNTING));
}
