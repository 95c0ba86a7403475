// Play: the game itself. The address holds a seed and the guesses; the server colors them.
import { post } from "../lib/api.js";
import { announce, fill, h } from "../lib/dom.js";
import { address, keepInAddress, link, recall, remember } from "../lib/state.js";
import { plural, upper, whole } from "../lib/text.js";
import { advice, nudges } from "../parts/advice.js";
import { aside, card, empty, figures, notice, pageHead, proof, word } from "../parts/blocks.js";
import { Board, line } from "../parts/board.js";
import { button, check } from "../parts/controls.js";
import { Entry } from "../parts/entry.js";
import { graded, verdict } from "../parts/graded.js";
import { Panel } from "../parts/panel.js";
import { Setup } from "../parts/setup.js";
import { describe, tiles } from "../parts/tiles.js";

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

export function start(page, options) {
  const setup = new Setup(options, newGame, { severalBoards: true });
  const entry = new Entry(enqueue);
  const notices = new Panel();
  const message = new Panel();
  const side = new Panel();
  const board = new Board(entry, "playing", message.element);
  const switches = h("div.cluster.apart");
  const table = h(
    "section.card",
    { "aria-label": "Your board", hidden: true },
    board.element,
    switches,
  );
  const columns = h("div.columns", table, side.element);
  const given = address();
  let round = {
    seed: given.has("seed") ? Number(given.get("seed")) : newSeed(),
    absurdle: given.has("absurdle"),
    guesses: given.getAll("guess"),
    resigned: given.has("resigned"),
  };
  let coached = recall("coach") ?? false;
  let about;
  let state;
  let typing = Promise.resolve();

  fill(
    page,
    pageHead("Play", "As many games as you like, each one graded.", setup.bar),
    setup.more,
    notices.element,
    columns,
  );
  load();

  function newGame(absurdle = round.absurdle) {
    round = {
      seed: newSeed(),
      absurdle: absurdle && setup.boards === 1,
      guesses: [],
      resigned: false,
    };
    entry.set("");
    load();
  }

  function load() {
    message.show();
    notices.load("Dealing", async (signal) => {
      about = await setup.describe(signal);
      await advance({}, signal);
      return about.notices;
    });
  }

  async function advance(changes, signal) {
    const from = round;
    const next = await post("play", { game: setup.game, ...from, ...changes }, signal);
    if (round !== from) return;
    [round, state] = [{ ...from, ...changes }, next];
    const { guesses, ...rest } = round;
    keepInAddress({ ...setup.game, ...rest, guess: guesses });
    draw(Boolean(changes.guesses));
    advise();
  }

  // Guesses go out one after another, so that fast typing keeps its order.
  function enqueue(guess) {
    const putBack = entry.take();
    const submit = () =>
      advance({ guesses: [...round.guesses, guess] }).catch((error) => {
        putBack();
        throw error;
      });
    typing = typing.then(() => state.over || message.load("Checking", submit));
  }

  function draw(fresh) {
    const played = round.guesses.length;
    const lineOf = ({ guess, pattern }, index) =>
      line(tiles(guess, pattern), null, { class: fresh && index === played - 1 && "reveal" });
    const unsolved = state.boards.filter((one) => !one.solved || about.boards === 1);
    entry.fit(
      about,
      unsolved.map((one) => one.keys),
    );
    board.draw({
      length: about.length,
      open: !state.over,
      blanks: state.turns - played - !state.over,
      boards: state.boards.map((one, index) => ({
        title: one.answer ? upper(one.answer) : `Board ${index + 1}`,
        lines: one.rows.map(lineOf),
      })),
    });
    table.hidden = false;
    columns.classList.toggle("wide-first", about.boards > 1);
    drawSwitches();
    const rows = state.boards.map((one) => one.rows[played - 1]).filter(Boolean);
    announce(
      [...rows.map((row) => describe(row.guess, row.pattern)), state.over ? outcome() : ""].join(
        ". ",
      ),
    );
  }

  function drawSwitches() {
    const again = () => {
      newGame();
      document.activeElement.blur();
    };
    const resign = () => message.load("Checking", (signal) => advance({ resigned: true }, signal));
    const setCoach = (on) => {
      remember("coach", (coached = on));
      advise();
    };
    fill(
      switches,
      h(
        "span.cluster",
        check("Coach", coached, setCoach),
        about.boards === 1 && check("Absurdle", round.absurdle, newGame),
      ),
      state.over || !round.guesses.length
        ? button("New game", again, { class: state.over && "primary", "data-key": "end" })
        : button("Give up", resign, { "data-key": "end" }),
    );
  }

  function outcome() {
    if (state.won) return `Solved in ${plural(round.guesses.length, "guess", "guesses")}.`;
    const answers = state.boards.map((one) => upper(one.answer));
    return `The ${answers.length > 1 ? "answers were" : "answer was"} ${answers.join(", ")}.`;
  }

  function advise() {
    const game = round.absurdle ? { ...setup.game, turns: state.turns } : setup.game;
    const position = { game, clues: state.clues };
    if (state.over) return conclude(position);
    if (!coached) return side.show(idle());
    const reveal = (label, work) => button(label, () => side.load("Thinking", work));
    const best = reveal("Show the best guess", (signal, interim) =>
      advice(position, (guess) => entry.set(guess), signal, interim),
    );
    if (round.absurdle)
      return side.show(
        wordsLeft(reveal("Show a shortest win", (signal) => shortestWin(position, signal))),
      );
    if (about.boards > 1) return side.show(wordsLeft(best));
    side.show();
    side.load("Thinking", (signal) =>
      Promise.all([lastRow(position, signal), nudges(position, signal, best)]),
    );
  }

  function turnsLeft() {
    if (!state.turns) return "No limit on turns";
    return `${plural(state.turns - round.guesses.length, "turn")} left`;
  }

  function idle() {
    if (round.absurdle)
      return empty(
        turnsLeft(),
        "The host has no word in mind. After each guess it keeps the largest group, until you corner it.",
      );
    return empty(
      turnsLeft(),
      "Turn on the coach for a grade after each row, and a nudge when you ask for one.",
    );
  }

  function wordsLeft(action) {
    const count = (one, index) => [
      one.solved ? "✓" : whole(one.remaining),
      about.boards > 1 ? `board ${index + 1}` : "for the host",
    ];
    return card(
      ["Words left", h("span.small.soft", turnsLeft())],
      figures(...state.boards.map(count)),
      h("div", action),
    );
  }

  // The grade alone: the row's sentence could name a word that is still in play.
  async function lastRow({ game, clues }, signal) {
    if (!clues.length) return null;
    const row = (await post("review", { game, guesses: clues }, signal)).rows.at(-1);
    return card(
      [word(row.guess), verdict(row)],
      aside(`Skill ${whole(row.skill)} and luck ${whole(row.luck)}, out of 99.`),
    );
  }

  async function shortestWin(position, signal) {
    const win = await post("absurdle", position, signal);
    const rows = win.rows.map((row) => h("div", tiles(row.guess, row.pattern)));
    return card(
      [`A win in ${win.rows.length} more`, proof(win.proven)],
      h("div.stack.tight", rows),
    );
  }

  function conclude({ game, clues }) {
    const banner = notice(state.won ? "good" : "warn", h("strong", outcome()));
    side.show(banner);
    if (about.boards > 1 || round.absurdle || !clues.length) return;
    const { answer } = state.boards[0];
    const open = h(
      "a.button",
      { href: link("/review", { ...game, clue: clues, answer }) },
      "Open in Review",
    );
    side.load("Grading", async (signal) => [
      banner,
      graded(await post("review", { game, guesses: clues, answer }, signal), game, open),
    ]);
  }
}
