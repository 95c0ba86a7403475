// Hint: enter today's rows and see what to play next.
import { pause } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { address, keepInAddress, link, recall, remember } from "../lib/state.js";
import { plural } from "../lib/text.js";
import { advice, nudges, repairs } from "../parts/advice.js";
import { aside, empty, pageHead } from "../parts/blocks.js";
import { check } from "../parts/controls.js";
import { Editor, rowFromClue, rowsFromGame } from "../parts/editor.js";
import { Intake } from "../parts/intake.js";
import { Panel } from "../parts/panel.js";
import { Setup } from "../parts/setup.js";
import { isWon } from "../parts/tiles.js";

// Coloring a row takes several taps, and the patterns on the way are not worth a search.
const PAUSE_MS = 250;

export function start(page, options) {
  const setup = new Setup(options, loadGame, { severalBoards: true });
  const editor = new Editor(setup, () => refresh(pause(PAUSE_MS)));
  const intake = new Intake(setup, (game) => editor.replace(rowsFromGame(game)));
  const notices = new Panel();
  const results = new Panel((error) => repairs(error, editor));
  let about = null;
  let spoilerFree = recall("spoiler-free") ?? false;

  const spoilers = check("Spoiler-free: nudges only", spoilerFree, (on) => {
    remember("spoiler-free", (spoilerFree = on));
    refresh();
  });
  const board = h(
    "section.card",
    { "aria-label": "Your board", hidden: true },
    aside("Type a guess and press Enter, then tap its tiles to match your game."),
    editor.element,
    h("div.cluster", editor.buttons, intake.button),
    intake.element,
    spoilers,
  );
  const columns = h("div.columns", board, results.element);
  fill(
    page,
    pageHead("What should I play?", "The guess that finishes soonest, and why.", setup.bar),
    setup.more,
    notices.element,
    columns,
  );
  editor.rows = address().getAll("clue").map(rowFromClue);
  loadGame();

  function loadGame() {
    about = null;
    results.show();
    notices.load("Loading the list", async (signal) => {
      about = await setup.describe(signal);
      editor.fit(about);
      board.hidden = false;
      spoilers.hidden = intake.button.hidden = about.boards > 1;
      columns.classList.toggle("wide-first", about.boards > 1);
      refresh();
      return about.notices;
    });
  }

  function refresh(delay) {
    if (!about) return;
    announce("");
    const position = { game: setup.game, clues: editor.clues };
    keepInAddress({ ...setup.game, clue: position.clues });
    results.load("Thinking", async (signal, interim) => {
      await delay;
      if (!editor.complete)
        return empty("Some rows have no letters", "Type their words to get a hint.");
      const ended = ending(position);
      if (ended) return ended;
      if (spoilerFree && about.boards === 1) return nudges(position, signal);
      return advice(position, (word) => editor.play(word), signal, interim);
    });
  }

  function ending({ game, clues }) {
    const last = clues.at(-1)?.split("=")[1].split(",").filter(Boolean);
    if (!last?.length) return null;
    const won = last.every(isWon);
    if (!won && clues.length !== about.turns) return null;
    const review =
      about.boards === 1 &&
      h(
        "a.button.primary",
        { href: link("/review", { ...game, clue: clues }) },
        "Review this game",
      );
    return won
      ? empty(
          `Solved in ${plural(clues.length, "guess", "guesses")}`,
          "Nothing is left to hint at.",
          review,
        )
      : empty("No turns left", "Undo a row to see what else you could have played.", review);
  }
}
