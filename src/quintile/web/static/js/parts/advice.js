// What to play next: the best guesses, and the words left.
import { announce, fill, h } from "../lib/dom.js";
import { fixed, percent, plural, risk, someWords, upper, whole } from "../lib/text.js";
import { ask, deepening } from "../state/ask.js";
import { keepAdvice, takeAdvice } from "../state/last-advice.js";
import { aside, badge, card, figures, lossNote, notice, proof, table, word } from "./blocks.js";
import { strip } from "./charts.js";
import { chip } from "./controls.js";
import { slipCard } from "./repairs.js";
import { tiles } from "./tiles.js";

const FIRST_SHOWN = 24;
const MORE_SHOWN = 240;

export const WIDENED =
  "No listed answer fits, so every allowed word counts now, weighted by how common it is.";

export const REFUSED = "The game refused this word";

export const hintRoute = (game) => (game.boards > 1 ? "boards/hint" : "hint");

/**
 * The work of a panel that advises on a position. `onPick` plays a word, `onRefuse` leaves one
 * out, and `onRepair` mends a row. Advice that doubts the colors waits for `patience`.
 */
export function advice(position, { onPick, onRefuse, onRepair, patience }) {
  const draw = (hint, splits) => {
    const slips = onRepair && hint.repairs.length > 0 && slipCard(hint, onRepair);
    return [
      hint.slip_likely && slips,
      hint.suggestions.length > 0 && suggestions(hint, splits, onPick, onRefuse),
      !hint.slip_likely && slips,
      (hint.boards ?? [hint]).map((board, index) => wordsLeft(hint, board, index, onPick)),
    ];
  };
  const isProven = (hint) => hint.suggestions.every((one) => one.proven);
  const search = deepening(hintRoute(position.game), position, isProven, async (hint, signal) => {
    const guesses = hint.boards ? [] : hint.suggestions.map((one) => one.guess);
    const weighing = guesses.length > 0 && (await ask("weigh", { ...position, guesses }, signal));
    if (hint.widened) await patience;
    if (!signal.aborted) keepAdvice(position, hint, weighing.guesses);
    return draw(hint, weighing.guesses);
  });
  return (signal, interim) => {
    const last = takeAdvice(position);
    if (!last) return search(signal, interim);
    interim(draw(last.hint, last.splits), "Checking");
    return search(signal, () => {});
  };
}

const pastMark = (hint, text) =>
  hint.past_answers?.includes(text) && h("small.past", { title: "This was an answer before" }, "used");

const wordsLeft = (hint, board, index, onPick) =>
  !board.solved &&
  card(
    `${hint.boards ? `Board ${index + 1}: ` : ""}${plural(board.remaining, "word")} left`,
    candidates(hint, board.candidates, onPick),
    board.unlisted?.length > 0 &&
      aside(
        `Allowed words that fit but are not listed as answers: ${someWords(board.unlisted, 12)}.`,
      ),
  );

/** A word in large tiles, which a tap plays. */
export const playButton = (guess, onPick, key) =>
  h(
    "button.best-guess",
    {
      type: "button",
      "aria-label": `Play ${upper(guess)}`,
      "data-key": key,
      "data-headline": true,
      "data-once": true,
      onclick: () => onPick(guess),
    },
    tiles(guess, "", "large"),
  );

/** What a guess costs beside the `best` one. */
export function price({ guess, cost, loss_probability }, best) {
  const [own, other] = [upper(guess), upper(best.guess)];
  const gap = `${fixed(Math.abs(cost), 3)} guesses ${cost < 0 ? "fewer" : "more"}`;
  if (own === other) return `${own} is the best guess.`;
  if (loss_probability > best.loss_probability)
    return `${own} loses ${risk(loss_probability)} of games, and ${other}, the best guess, ${best.loss_probability ? risk(best.loss_probability) : "none"}. On average it takes ${gap}, if a loss counts as the limit + 1.`;
  if (Math.abs(cost) < 0.0005) return `${own} is as good as ${other}, the best guess.`;
  return `On average ${own} takes ${gap} than ${other}, the best guess.`;
}

function suggestions(hint, splits, onPick, onRefuse) {
  const { suggestions: all, everyday, everyday_cost, guaranteed, boards } = hint;
  const [best] = all;
  const pick = ({ guess }) =>
    h(
      "button.link",
      { type: "button", onclick: () => onPick(guess), "data-key": guess, "data-once": true },
      word(guess),
    );
  const columns = [
    ["Guess", (one) => [pick(one), " ", pastMark(hint, one.guess)]],
    splits && ["Split", (one) => strip(splits[all.indexOf(one)]), "grow roomy"],
    ["Bits", (one) => fixed(one.bits), "number roomy"],
    [
      "Wins now",
      (one) => (one.win_probability ? percent(one.win_probability) : "–"),
      "number roomy",
    ],
    all.some((one) => one.loss_probability) && [
      "Loses",
      (one) => risk(one.loss_probability),
      "number",
    ],
    ["Guesses", (one) => fixed(one.mean, 3), "number"],
    ["Search", (one) => proof(one.proven), "number"],
  ];
  announce(`${plural(hint.remaining, "word")} left. Best guess: ${upper(best.guess)}.`);
  return card(
    [
      "Best guess",
      h("span.cluster", guaranteed && badge("good", "safe on this list"), proof(best.proven)),
    ],
    h(
      "div.cluster.lead",
      playButton(best.guess, onPick, "best"),
      h("span.small.soft", `for ${plural(hint.remaining, "word")}`),
      pastMark(hint, best.guess),
      onRefuse &&
        h(
          "button.link.small.underlined",
          { type: "button", "data-once": true, onclick: () => onRefuse(best.guess) },
          REFUSED,
        ),
    ),
    hint.warnings.map((text) => notice("warn", text)),
    h("p", `${upper(best.guess)}: ${best.reason}.`),
    hint.widened && notice(null, WIDENED),
    figures(
      [fixed(best.mean), boards ? "guesses to finish all" : "guesses to go"],
      [fixed(best.bits), "bits"],
      [percent(best.win_probability), boards ? "solves a board" : "wins now"],
      best.loss_probability > 0 && [risk(best.loss_probability), "risk of losing"],
    ),
    everyday &&
      h(
        "p.small",
        "Rather an everyday word? ",
        pick(everyday),
        ` costs ${fixed(everyday_cost, 3)} of a guess more.`,
      ),
    all.length > 1 && table("Suggestions", columns, all),
    all.some((one) => one.loss_probability) && lossNote(),
  );
}

function candidates(hint, all, onPick) {
  const list = h("div.cluster");
  const one = ({ word: text, probability }) =>
    chip([h("bdi", upper(text)), " ", h("small", percent(probability)), pastMark(hint, text)], () => onPick(text), {
      "data-key": `left ${text}`,
      "data-once": true,
    });
  const show = (count) =>
    fill(
      list,
      all.slice(0, count).map(one),
      all.length > count &&
        h(
          "button.link.small",
          {
            type: "button",
            "data-key": "more",
            "data-once": true,
            onclick: () => show(count + MORE_SHOWN),
          },
          `${whole(all.length - count)} more`,
        ),
    );
  return show(hint.boards ? FIRST_SHOWN / 3 : FIRST_SHOWN);
}
