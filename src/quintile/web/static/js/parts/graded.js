// A graded game: its scores, its ledger, and each row with what else could have been played.
import { h } from "../lib/dom.js";
import { link } from "../lib/links.js";
import { fixed, percent, plural, signed, someWords, upper, whole } from "../lib/text.js";
import { gameToAddress } from "../state/game.js";
import { aside, badge, card, figures, notice, placeOf, proof, table, withTiles, word } from "./blocks.js";
import { meter, waterfall } from "./charts.js";
import { copyButton } from "./controls.js";
import { tiles } from "./tiles.js";
import { groupsBeside, practiceLink } from "./why.js";

const TONES = { best: "good", great: "good", good: null, weak: "warn", poor: "warn" };

export const verdict = (row) =>
  badge(row.verdict in TONES ? TONES[row.verdict] : "bad", row.verdict);

export const score = (value) => (value === null ? "–" : whole(value));

/** `actions` stand beside the button that copies the summary. */
export function graded(review, game, actions) {
  const clues = review.rows.map((row) => `${row.guess}=${row.pattern}`);
  const explore = (row, index) =>
    link("explore", {
      ...gameToAddress({ ...game, mode: review.mode }),
      clue: clues.slice(0, index),
      guess: row.guess,
    });
  const practice = (index) =>
    practiceLink({
      ...gameToAddress({ ...game, mode: review.mode }),
      ...(index ? { clue: clues.slice(0, index), number: review.number } : { practice: "opener" }),
    });
  return [
    card(
      [title(review), review.rows.length > 0 && proof(review.proven)],
      figures(
        [score(review.skill), "skill, of 99"],
        [score(review.luck), "luck, of 99"],
        [fixed(review.par), "par"],
      ),
      review.typical && h("p", besidePeople(review)),
      h("div.cluster", actions, copyButton("Copy summary", review.share)),
      review.notices.map((text) => notice(null, text)),
      review.rows.length > 0 && ledger(review),
    ),
    review.rows.length > 0 &&
      card(
        "Row by row",
        placeOf(review.rows[0].guess, review),
        review.rows.map((row, index) => gradedRow(row, explore(row, index), practice(index))),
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

function title({ number, mode, ...review }) {
  const facts = [number !== null && `puzzle ${whole(number)}`, mode !== "normal" && `${mode} mode`];
  return [result(review), ...facts].filter(Boolean).join(", ");
}

function besidePeople({ typical, typical_error, solved, finished, guesses }) {
  const own = finished ? `; you ${solved ? `took ${guesses}` : "lost"}` : "";
  return `People take about ${fixed(typical, 1)} on this word (an estimate, ±${fixed(typical_error, 1)})${own}.`;
}

function result({ answer, solved, finished, guesses }) {
  if (solved) return `${answer ? upper(answer) : "Solved"} in ${guesses}`;
  if (!finished) return "An unfinished game";
  return answer ? `${upper(answer)} got away` : "A lost game";
}

/** Luck is the guesses that it saves, here as in the terminal and in JSON. */
export const luckBadge = (saved) =>
  badge(Math.abs(saved) >= 0.005 && (saved > 0 ? "good" : "bad"), signed(saved));

export function ledger({ par, rows, finished, turns, ungraded }) {
  const changes = rows.flatMap((row) => [
    { name: [word(row.guess), " regret"], change: row.regret },
    { name: [word(row.guess), " luck"], change: -row.luck_guesses, subtracted: true },
  ]);
  const end = h("strong", finished && !ungraded.length ? "Your score" : "Now expected");
  return [
    waterfall({ name: h("strong", "Par"), value: par }, changes, end),
    aside(
      "Your score is par + regret − luck. Par is what best play averages, regret the guesses that a choice cost, and luck those that the colors saved. The last column is the score that you were heading for.",
      turns > 0 && ` In every average, a lost game counts as ${turns + 1} guesses.`,
    ),
  ];
}

function gradedRow(row, href, practice) {
  const columns = [
    ["Guess", (one) => word(one.guess)],
    ["Bits", (one) => fixed(one.bits), "number"],
    ["Wins now", (one) => percent(one.win_probability), "number roomy"],
    ["Guesses", (one) => fixed(one.mean, 3), "number"],
    ["Search", (one) => proof(one.proven), "number"],
  ];
  const listed = row.alternatives.some((one) => one.guess === row.guess);
  const lesson = row.habit && [
    groupsBeside(row.groups),
    h("a.small", { href: practice }, "Practice this position"),
  ];
  const isSlight = row.verdict === "great";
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
    h("p", withTiles(row.sentence)),
    !isSlight && lesson,
    row.words_left.length > 0 &&
      h("p.small", "Words left: ", h("span.words", someWords(row.words_left, Infinity))),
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
      isSlight && h("div.stack.tight", lesson),
      h("a.small", { href }, `Explore ${upper(row.guess)} from here`),
    ),
  );
}
