// Review: grade a game that was pasted, typed or photographed, save it, and see the history.
import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { address, keepInAddress } from "../lib/state.js";
import { repairs } from "../parts/advice.js";
import { aside, card, empty, pageHead } from "../parts/blocks.js";
import { button, field, form, VERBATIM, wordInput } from "../parts/controls.js";
import { Editor, rowFromClue, rowsFromGame } from "../parts/editor.js";
import { graded } from "../parts/graded.js";
import { History } from "../parts/history.js";
import { Intake } from "../parts/intake.js";
import { Panel } from "../parts/panel.js";
import { Setup } from "../parts/setup.js";

const EXAMPLE = "crane moist hotel";

// A field holds what the player typed, or else what the last game said of itself.
const typed = (input) => (input.value === input.dataset.shown ? "" : input.value.trim());

function show(input, value) {
  input.value = value ?? typed(input);
  input.dataset.shown = value ?? "";
}

export function start(page, options) {
  const setup = new Setup(options, loadGame);
  const editor = new Editor(setup, grade, { alwaysKeys: false });
  const intake = new Intake(setup, adopt);
  const history = new History(setup, (game) => {
    intake.clear();
    text.value = answer.value = "";
    adopt(game);
  });
  const notices = new Panel();
  const results = new Panel((error) => repairs(error, editor));
  const given = address();
  const text = h("textarea", {
    rows: 4,
    placeholder: `Your guesses (${EXAMPLE}), or a shared grid`,
    ...VERBATIM,
  });
  const answer = wordInput({ placeholder: "if you lost" });
  const number = h("input.word-input", { type: "number", min: 0, placeholder: "today's" });
  const board = card(
    "What was read",
    aside("Tap a tile or change a word to correct it."),
    editor.element,
    h("div.cluster", editor.buttons),
  );
  // A shared grid says itself whether it was played in hard mode.
  let mode = given.get("played") ?? "normal";
  let title = null; // of another Wordle, whose games are never saved
  let ready = false;
  let lastRead = null;

  const entry = card(
    ["Your game", h("span.cluster", h("a.button", { href: "#history" }, "History"), intake.button)],
    field("Paste or type it, or drop a screenshot", text),
    form("Review", read, field("Answer", answer), field("Puzzle number", number)),
    intake.element,
  );
  fill(
    page,
    pageHead(
      "How did I do?",
      "Every row judged on what you knew then: skill apart from luck.",
      setup.bar,
    ),
    setup.more,
    notices.element,
    h("div.columns", h("div.stack", entry, board), results.element),
    history.element,
  );
  board.hidden = true;
  show(answer, given.get("answer"));
  show(number, given.get("number"));
  editor.rows = given.getAll("clue").map(rowFromClue);
  loadGame();

  function loadGame() {
    ready = false;
    results.show();
    notices.load("Loading the list", async (signal) => {
      const about = await setup.describe(signal);
      editor.fit(about);
      ready = true;
      grade();
      history.refresh();
      return about.notices;
    });
  }

  // A text that was read already may have been corrected on the board since.
  function read() {
    const source = text.value.trim();
    const values = { answer: typed(answer) };
    const same = lastRead === JSON.stringify([source, values]);
    lastRead = JSON.stringify([source, values]);
    if (source && !(same && editor.rows.length)) intake.read(source, values);
    else grade();
  }

  function adopt(game) {
    mode = game.mode;
    title = game.title ?? null;
    show(number, game.number);
    show(answer, game.answer);
    editor.replace(rowsFromGame(game));
    board.scrollIntoView({ block: "nearest" });
  }

  const played = () => ({
    mode,
    title,
    number: number.value === "" ? null : Number(number.value),
    answer: answer.value.trim() || null,
    rows: editor.rows.map(({ guess, patterns }) => ({ guess, pattern: patterns[0] })),
  });

  function grade() {
    if (!ready) return;
    const { rows, ...facts } = played();
    keepInAddress({
      ...setup.game,
      clue: editor.clues,
      answer: facts.answer,
      number: facts.number,
      played: mode !== "normal" && mode,
    });
    board.hidden &&= !rows.length;
    if (!rows.length) return results.show(invitation());
    if (editor.doubtful)
      return results.show(
        empty("One moment", "Settle the rows that were hard to read, and the grades follow."),
      );
    results.load("Grading", async (signal) => {
      const review = await post("review", { game: setup.game, ...played() }, signal);
      return graded(review, setup.game, history.saver(played));
    });
  }

  function invitation() {
    const example = () => intake.read((text.value = EXAMPLE));
    return empty(
      "No game yet",
      "Bring a game in any form: the words, the shared grid with its words, or a screenshot.",
      button("Try an example", example),
    );
  }
}
