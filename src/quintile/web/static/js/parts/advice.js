// What to play next: the best guesses and the words left, or nudges that name no word.
import { post } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { fixed, percent, plural, sentence, someWords, upper, whole } from "../lib/text.js";
import { aside, badge, card, figures, notice, proof, table, word } from "./blocks.js";
import { strip } from "./charts.js";
import { button, chip } from "./controls.js";
import { tiles } from "./tiles.js";

const FIRST_SHOWN = 24;
const MORE_SHOWN = 240;

const WIDENED =
  "No listed answer fits, so every allowed word counts now, weighted by how common it is.";

/** A quick hint through `interim`, then the refined one. `onPick` plays a word. */
export async function advice({ game, clues }, onPick, signal, interim) {
  const several = game.boards > 1;
  const ask = async (effort) => {
    const hint = await post(several ? "boards/hint" : "hint", { game, clues, effort }, signal);
    const guesses = several ? [] : hint.suggestions.map((one) => one.guess);
    const splits = guesses.length
      ? (await post("weigh", { game, clues, guesses }, signal)).guesses
      : [];
    return [hint, () => draw(hint, splits, onPick)];
  };
  let [hint, content] = await ask("quick");
  if (hint.suggestions.some((one) => !one.proven)) {
    interim(content(), "Searching deeper");
    [hint, content] = await ask("normal");
  }
  const [best] = hint.suggestions;
  if (best) announce(`${plural(hint.remaining, "word")} left. Best guess: ${upper(best.guess)}.`);
  return content();
}

function draw(hint, splits, onPick) {
  const boards = hint.boards ?? [hint];
  const left = (board, index) =>
    !board.solved &&
    card(
      `${hint.boards ? `Board ${index + 1}: ` : ""}${plural(board.remaining, "word")} left`,
      candidates(board.candidates, hint.boards ? FIRST_SHOWN / 3 : FIRST_SHOWN, onPick),
      board.unlisted?.length > 0 &&
        aside(
          `Allowed words that fit but are not listed as answers: ${someWords(board.unlisted, 12)}.`,
        ),
    );
  return [
    hint.widened && notice(null, WIDENED),
    hint.warnings.map((text) => notice("warn", text)),
    hint.suggestions.length > 0 && suggestions(hint, splits, onPick),
    boards.map(left),
  ];
}

function suggestions(
  { suggestions: all, everyday, everyday_cost, guaranteed, boards },
  splits,
  onPick,
) {
  const [best] = all;
  const pick = ({ guess }) =>
    h(
      "button.link",
      { type: "button", onclick: () => onPick(guess), "data-key": guess },
      word(guess),
    );
  const columns = [
    ["Guess", pick],
    splits.length > 0 && ["Split", (one) => strip(splits[all.indexOf(one)]), "grow"],
    ["Bits", (one) => fixed(one.bits), "number"],
    [
      "Wins now",
      (one) => (one.win_probability ? percent(one.win_probability) : "–"),
      "number roomy",
    ],
    all.some((one) => one.loss_probability) && [
      "Risk",
      (one) => percent(one.loss_probability),
      "number",
    ],
    ["Guesses", (one) => fixed(one.mean, 3), "number"],
    ["Search", (one) => proof(one.proven), "number roomy"],
  ];
  const play = {
    type: "button",
    "aria-label": `Play ${upper(best.guess)}`,
    "data-key": "best",
    onclick: () => onPick(best.guess),
  };
  return card(
    [
      "Best guess",
      h("span.cluster", guaranteed && badge("good", "safe on this list"), proof(best.proven)),
    ],
    h("button.best-guess", play, tiles(best.guess, "", "large")),
    h("p", sentence(best.reason)),
    figures(
      [fixed(best.mean), boards ? "guesses to finish all" : "guesses to go"],
      [fixed(best.bits), "bits"],
      [percent(best.win_probability), boards ? "solves a board" : "wins now"],
      best.loss_probability > 0 && [percent(best.loss_probability), "risk of losing"],
    ),
    everyday &&
      h(
        "p.small",
        "Rather an everyday word? ",
        pick(everyday),
        ` costs ${fixed(everyday_cost, 3)} of a guess more.`,
      ),
    all.length > 1 && table("Suggestions", columns, all),
  );
}

function candidates(all, first, onPick) {
  const list = h("div.cluster");
  const one = ({ word: text, probability }) =>
    chip([h("bdi", upper(text)), " ", h("small", percent(probability))], () => onPick(text), {
      "data-key": `left ${text}`,
    });
  const show = (count) =>
    fill(
      list,
      all.slice(0, count).map(one),
      all.length > count &&
        h(
          "button.link.small",
          { type: "button", "data-key": "more", onclick: () => show(count + MORE_SHOWN) },
          `${whole(all.length - count)} more`,
        ),
    );
  return show(first);
}

/** Nudges, hidden until asked for, one at a time. `then` is offered after the last. */
export async function nudges(position, signal, then = null) {
  const { widened, nudges: all } = await post("nudges", position, signal);
  const list = h("ol.nudges", { "aria-live": "polite" });
  const next = button(
    "Give me a nudge",
    () => {
      list.append(h("li", all[list.children.length]));
      next.textContent = "Another nudge";
      if (list.children.length < all.length) return;
      next.replaceWith(then ?? aside("That was the last nudge."));
      then?.focus();
    },
    { class: "primary" },
  );
  return [
    widened && notice(null, WIDENED),
    card(
      "Nudges",
      aside("Each tells a little more, and none names a word."),
      list,
      all.length > 0 && h("div", next),
    ),
  ];
}

/** For clues that fit no word: the likeliest corrections, each applied with one tap. */
export function repairs(error, editor) {
  if (error.kind !== "no_fit" && error.kind !== "bad_pattern") return null;
  const offer = (repair) => {
    const [guess, patterns] = repair.clue.split("=");
    const rows = patterns
      .split(",")
      .filter(Boolean)
      .map((pattern) => tiles(guess, pattern));
    const label = h(
      "span.cluster",
      `Row ${repair.row}`,
      rows,
      h("small", `${plural(repair.remaining, "word")} left`),
    );
    return chip(label, () => editor.repair(repair));
  };
  return card(
    "Check the colors",
    h("div", { role: "alert" }, notice("warn", error.message)),
    error.repairs.length > 0 && [
      h("h3", "Did you mean one of these?"),
      h("div.cluster.repairs", error.repairs.map(offer)),
    ],
  );
}
