// A graded game: its scores, its ledger, and each row with what else could have been played.
import { announce, h } from "../lib/dom.js";
import { link } from "../lib/state.js";
import { fixed, percent, plural, upper, whole } from "../lib/text.js";
import { aside, badge, card, figures, notice, proof, table, word } from "./blocks.js";
import { meter, waterfall } from "./charts.js";
import { button } from "./controls.js";
import { tiles } from "./tiles.js";

const TONES = { best: "good", great: "good", good: null, weak: "warn", poor: "warn" };

export const verdict = (row) =>
  badge(row.verdict in TONES ? TONES[row.verdict] : "bad", row.verdict);

export const score = (value) => (value === null ? "–" : whole(value));

/** `actions` stand beside the button that copies the summary. */
export function graded(review, game, actions) {
  const clues = review.rows.map((row) => `${row.guess}=${row.pattern}`);
  const explore = (row, index) =>
    link("/explore", { ...game, mode: review.mode, clue: clues.slice(0, index), guess: row.guess });
  return [
    review.notices.map((text) => notice(null, text)),
    card(
      [title(review), review.rows.length > 0 && proof(review.proven)],
      figures(
        [score(review.skill), "skill, of 99"],
        [score(review.luck), "luck, of 99"],
        [fixed(review.par), "par"],
      ),
      review.rows.length > 0 && ledger(review),
      h("div.cluster", copyButton(review.share), actions),
    ),
    review.rows.length > 0 &&
      card(
        "Row by row",
        review.rows.map((row, index) => gradedRow(row, explore(row, index))),
      ),
    review.replay &&
      card(
        "Best play from your opener",
        h(
          "div.stack.tight",
          review.replay.rows.map((row) => h("div", tiles(row.guess, row.pattern))),
        ),
      ),
  ];
}

function title({ answer, solved, finished, guesses }) {
  if (solved) return `${answer ? upper(answer) : "Solved"} in ${guesses}`;
  if (!finished) return "An unfinished game";
  return answer ? `${upper(answer)} got away` : "A lost game";
}

export function ledger({ par, rows, projected, finished, solved, guesses, ungraded }) {
  const changes = rows.flatMap((row) => [
    { name: [word(row.guess), " choice"], change: row.regret },
    { name: [word(row.guess), " luck"], change: -row.luck_guesses },
  ]);
  const end = {
    name: h("strong", finished && !ungraded.length ? "Your score" : "Now expected"),
    value: projected,
  };
  return [
    waterfall({ name: h("strong", "Par"), value: par }, changes, end),
    aside(
      "Par is what best play averages. Each choice and each turn of luck adds guesses or saves them, and the sum is exact.",
      finished && !solved && ` A loss counts as ${guesses}.`,
    ),
  ];
}

function copyButton(text) {
  const control = button("Copy summary", async () => {
    const copied = await navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
    if (copied) announce((control.textContent = "Copied"));
    else control.replaceWith(h("pre.small", text));
  });
  return control;
}

function gradedRow(row, href) {
  const columns = [
    ["Guess", (one) => word(one.guess)],
    ["Bits", (one) => fixed(one.bits), "number"],
    ["Wins now", (one) => percent(one.win_probability), "number"],
    ["Guesses", (one) => fixed(one.mean, 3), "number"],
  ];
  const listed = row.alternatives.some((one) => one.guess === row.guess);
  return h(
    "div.graded",
    h(
      "div.cluster.apart",
      tiles(row.guess, row.pattern),
      h(
        "span.cluster",
        h("span.small.soft", `${whole(row.before)} → ${plural(row.after, "word")}`),
        verdict(row),
      ),
    ),
    h("p", row.sentence),
    h(
      "div.columns.even",
      meter("Skill", row.skill / 99, score(row.skill)),
      meter("Luck", row.luck / 99, score(row.luck), "good"),
    ),
    h(
      "details",
      h("summary", `Alternatives to ${upper(row.guess)}`),
      table(
        `Alternatives to ${upper(row.guess)}`,
        columns,
        listed ? row.alternatives : [...row.alternatives, row],
        (one) => one.guess === row.guess,
      ),
      h("a.small", { href }, `Explore ${upper(row.guess)} from here`),
    ),
  );
}
