// Explore: rank and compare openers, see any guess's split, and walk down the tree of best play.
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { address, keepInAddress } from "../lib/state.js";
import { fixed, percent, plural, upper, whole } from "../lib/text.js";
import { aside, card, empty, pageHead, proof, table, word } from "../parts/blocks.js";
import { histogram } from "../parts/charts.js";
import { chip, field, form, select, wordInput } from "../parts/controls.js";
import { Panel } from "../parts/panel.js";
import { Setup } from "../parts/setup.js";
import { groupTable, splitFigures, treemap } from "../parts/split.js";
import { tiles } from "../parts/tiles.js";

const RANKINGS = [
  ["best", "best play"],
  ["bits", "most bits"],
  ["worst", "fewest bits"],
];

function claim({ proven, first_proven, openers }) {
  if (proven) return "Proven: no other opener does better than these.";
  if (!first_proven) return "Best found: an opener that is not listed may do better.";
  return `${upper(openers[0].guess)} is proven the best opener. The rest are the best found: one that is not listed may belong among them.`;
}

export function start(page, options) {
  const setup = new Setup(options, () => go({ clues: [], guess: null }, loadGame));
  const [notices, ranking, comparison, split, value] = Array.from({ length: 5 }, () => new Panel());
  const path = h("nav.cluster", { "aria-label": "Rows played" });
  const compared = wordInput({ placeholder: "adieu, audio", maxlength: 200, class: "words-input" });
  const named = wordInput({ placeholder: "any guess" });
  let place = fromAddress();
  let order = "best";
  let about;
  let shown;

  const compare = () =>
    go({ compared: compared.value.split(/[\s,;]+/).filter(Boolean) }, loadComparison);
  const rankBy = (chosen) => {
    order = chosen;
    loadRanking();
  };
  const tree = h(
    "section.stack",
    { "aria-label": "The tree of best play" },
    h(
      "div.card",
      h(
        "div.cluster.apart",
        path,
        form("Split", () => go({ guess: named.value.trim() || null }), field("Guess", named)),
      ),
    ),
    split.element,
    value.element,
  );
  fill(
    page,
    pageHead(
      "Where should I start?",
      "Openers ranked by best play, and every line that follows.",
      setup.bar,
    ),
    setup.more,
    notices.element,
    h(
      "div.columns",
      h(
        "div.stack",
        card(["Openers", select("Ranked by", RANKINGS, order, rankBy)], ranking.element),
        card(
          "Compare your own",
          form("Compare", compare, field("Openers", compared)),
          comparison.element,
        ),
      ),
      tree,
    ),
  );
  // A jump to a fragment counts as a step back too, and changes nothing.
  addEventListener("popstate", () => location.search === shown || location.reload());
  compared.value = place.compared.join(", ");
  go({}, loadGame, false);

  function fromAddress() {
    const given = address();
    return {
      clues: given.getAll("clue"),
      guess: given.get("guess"),
      compared: given.getAll("compare"),
    };
  }

  function go(changes, load = loadSplit, push = true) {
    place = { ...place, ...changes };
    keepInAddress(
      { ...setup.game, clue: place.clues, guess: place.guess, compare: place.compared },
      { push },
    );
    shown = location.search;
    load();
  }

  function loadGame() {
    for (const panel of [ranking, comparison, split, value]) panel.show();
    notices.load("Loading the list", async (signal) => {
      about = await setup.describe(signal);
      loadRanking();
      loadComparison();
      loadSplit();
      return about.notices;
    });
  }

  function pickOpener({ guess }) {
    const onclick = () => {
      go({ clues: [], guess });
      if (tree.offsetTop > innerHeight / 2) tree.scrollIntoView();
    };
    return h("button.link", { type: "button", onclick }, word(guess));
  }

  async function openerTable(label, openers, signal) {
    const guesses = openers.map((one) => one.guess);
    const { guesses: scores } = await post("weigh", { game: setup.game, guesses }, signal);
    const columns = [
      ["Opener", pickOpener],
      ["Bits", (one) => fixed(scores[openers.indexOf(one)].bits), "number"],
      ["Guesses", (one) => fixed(one.mean, 4), "number"],
      openers.some((one) => one.lost) && [
        "Risk",
        (one) => percent(one.lost / about.weight),
        "number",
      ],
      ["Value", (one) => proof(one.proven), "number"],
    ];
    return table(label, columns, openers);
  }

  function loadRanking() {
    const { game } = setup;
    ranking.load("Ranking", async (signal) => {
      if (order === "best") {
        const ranked = await post("openers", { game }, signal);
        return [
          await openerTable("Openers", ranked.openers, signal),
          aside(claim(ranked), " Guesses are the average under best play."),
        ];
      }
      const { guesses } = await post("weigh", { game, worst: order === "worst" }, signal);
      const columns = [
        ["Opener", pickOpener],
        ["Bits", (one) => fixed(one.bits, 3), "number"],
        ["Groups", (one) => whole(one.groups), "number"],
        ["Largest", (one) => whole(one.largest), "number"],
      ];
      return table("Openers", columns, guesses);
    });
  }

  function loadComparison() {
    if (!place.compared.length) return comparison.show();
    comparison.load("Comparing", async (signal, interim) => {
      const ask = async (effort) => {
        const { openers } = await post(
          "openers",
          { game: setup.game, guesses: place.compared, effort },
          signal,
        );
        return openerTable("Compared openers", openers, signal);
      };
      interim(await ask("quick"), "Searching deeper");
      return ask("normal");
    });
  }

  function loadSplit() {
    const position = { game: setup.game, clues: place.clues };
    const upTo = (count) => () => go({ clues: place.clues.slice(0, count), guess: null });
    const crumb = (clue, index) =>
      chip(tiles(...clue.split("="), ...(clue.includes("=") ? ["tiny"] : [])), upTo(index + 1));
    fill(path, chip("Start", upTo(0)), place.clues.map(crumb));
    named.value = place.guess ?? "";
    value.show();
    split.load("Splitting", async (signal) => {
      const [best] = place.guess
        ? []
        : (await post("hint", { ...position, top: 1 }, signal)).suggestions;
      const guess = place.guess ?? best?.guess;
      const rank = !best ? "" : best.proven ? "Best play: " : "Best found: ";
      if (!guess) return empty("The game is over here", "Go back up a row to try another guess.");
      const {
        remaining,
        guesses: [score],
      } = await post("weigh", { ...position, guesses: [guess] }, signal);
      const descend = ({ pattern }) => {
        go({ clues: [...place.clues, `${score.guess}=${pattern}`], guess: null });
        path.lastChild.focus();
      };
      loadValue(position, score.guess);
      return card(
        [`${rank}${upper(score.guess)} on ${plural(remaining, "word")}`],
        splitFigures(score),
        treemap(score, descend),
        aside(
          "A box is a group of words that show the same colors, and its area is its chance. Pick one to see best play from there.",
        ),
        groupTable(score, { onPick: descend }),
      );
    });
  }

  function loadValue(position, guess) {
    value.load("Playing every game", async (signal) => {
      const best = await post("optimal", { ...position, guess }, signal);
      return card(
        [`${fixed(best.mean, 3)} guesses on average, from ${upper(guess)} on`, proof(best.proven)],
        histogram(best.distribution, about.turns ? about.turns - position.clues.length : Infinity),
      );
    });
  }
}
