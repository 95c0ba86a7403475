// A board that the player fills in: type a word, tap its tiles, mend or remove any row, undo.
import { post } from "../lib/api.js";
import { announce, fill, h, range } from "../lib/dom.js";
import { letters, upper } from "../lib/text.js";
import { notice } from "./blocks.js";
import { Board, line } from "./board.js";
import { button, chip, iconButton } from "./controls.js";
import { Entry } from "./entry.js";
import { Panel } from "./panel.js";
import { COLORS, isWon, tile } from "./tiles.js";

const NEXT_COLOR = { b: "y", y: "g", g: "b" };

// A row is {guess, patterns}, with a pattern for each board. One read from a grid has no guess,
// and one read from an image may be `doubtful`, with `alternatives`.
export function rowFromClue(clue) {
  const [guess, patterns = ""] = clue.toLowerCase().split(/[=:]/);
  return { guess, patterns: patterns.split(",") };
}

export const rowsFromGame = (game) =>
  game.rows.map(({ pattern, ...row }) => ({ ...row, patterns: [pattern] }));

export class Editor {
  rows = [];
  #earlier = [];
  #editing = null;
  #about;
  #setup;
  #onChange;
  #alwaysKeys;
  #typing = Promise.resolve();
  #entry = new Entry((word) => this.#enqueue(word));
  #message = new Panel();
  #board = new Board(this.#entry, "with-tools", this.#message.element);
  #questions = h("div.stack.tight");
  #words = h("div.cluster");
  #undo = button("Undo", () => this.#restore(), { symbol: "undo" });
  #clear = button("Clear", () => this.replace([]));
  buttons = [this.#undo, this.#clear];
  element = h("div.stack", this.#questions, this.#board.element, this.#words);

  constructor(setup, onChange, { alwaysKeys = true } = {}) {
    this.#setup = setup;
    this.#onChange = onChange;
    this.#alwaysKeys = alwaysKeys;
  }

  /** Fits the board to a game. Rows of another shape than the last game's are dropped. */
  fit(about) {
    const shape = (game) => [game.length, game.boards, game.language].join();
    if (this.#about && shape(this.#about) !== shape(about)) [this.rows, this.#earlier] = [[], []];
    this.#about = about;
    this.#entry.fit(about);
    this.#draw();
  }

  /** The rows as clues, up to the first without a word. */
  get clues() {
    const known = this.rows.slice(0, this.#missing ?? Infinity);
    const patterns = (index) => this.#boards.map((board) => this.#pattern(index, board));
    return known.map(({ guess }, index) => `${guess}=${patterns(index).join(",")}`);
  }

  get complete() {
    return this.#missing === null;
  }

  get doubtful() {
    return this.rows.some((row) => row.doubtful);
  }

  replace(rows) {
    this.#earlier.push(this.rows);
    this.#adopt(rows);
  }

  /** Puts a word on the board as if it were typed. */
  play(word) {
    this.#entry.set(word);
    this.#enqueue(word);
  }

  repair({ row, clue }) {
    this.replace(this.rows.with(row - 1, rowFromClue(clue)));
  }

  get #boards() {
    return range(this.#about.boards);
  }

  get #missing() {
    const index = this.rows.findIndex((row) => !row.guess);
    return index < 0 ? null : index;
  }

  /** The row that the next word goes to, or null for a new one. */
  get #target() {
    return this.#editing ?? this.#missing;
  }

  #solvedBefore(index, board) {
    return this.rows.slice(0, index).some((row) => isWon(row.patterns[board] ?? ""));
  }

  #pattern(index, board) {
    if (this.#about.boards > 1 && this.#solvedBefore(index, board)) return "";
    return this.rows[index].patterns[board] || "b".repeat(this.#about.length);
  }

  #restore() {
    this.#adopt(this.#earlier.pop());
  }

  #adopt(rows) {
    this.rows = rows;
    this.#editing = null;
    this.#message.show();
    if (this.#about) this.#draw();
    this.#onChange();
  }

  // Words are checked one after another, so that fast typing keeps its order.
  #enqueue(word) {
    const putBack = this.#entry.take();
    const add = () =>
      this.#message.load("Checking", async () => {
        const asked = {
          game: this.#setup.game,
          clues: this.clues.slice(0, this.#target ?? Infinity),
          guess: word,
        };
        const { guess, patterns, violation } = await post("row", asked).catch((error) => {
          putBack();
          throw error;
        });
        const target = this.#target;
        this.replace(
          target === null
            ? [...this.rows, { guess, patterns }]
            : this.rows.with(target, { guess, patterns: this.rows[target].patterns }),
        );
        if (violation)
          this.#message.show(
            notice("warn", `${upper(guess)} breaks the mode's rule: ${violation}.`),
          );
      });
    this.#typing = this.#typing.then(add);
  }

  #edit(index) {
    this.#editing = this.#editing === index ? null : index;
    this.#entry.set(this.#editing === null ? "" : (this.rows[index].guess ?? ""));
    this.#draw();
    this.#entry.focus();
  }

  #recolor(index, board, spot) {
    const colors = [...this.#pattern(index, board)];
    colors[spot] = NEXT_COLOR[colors[spot]] ?? "b";
    const patterns = this.#boards.map((one) =>
      one === board ? colors.join("") : this.rows[index].patterns[one],
    );
    this.replace(this.rows.with(index, { ...this.rows[index], patterns }));
    announce(COLORS[colors[spot]]);
  }

  #tiles(index, board) {
    const shown = letters(this.rows[index].guess ?? "");
    const place = `Row ${index + 1}${this.#about.boards > 1 ? `, board ${board + 1}` : ""}`;
    const one = (color, spot) => {
      const label = `${place}, tile ${spot + 1}: ${upper(shown[spot] ?? "")} ${COLORS[color]}`;
      const onclick = () => this.#recolor(index, board, spot);
      return tile(
        shown[spot],
        color,
        { type: "button", "aria-label": label, "data-key": `${place} ${spot}`, onclick },
        "button",
      );
    };
    const pattern = this.#pattern(index, board)
      .padEnd(this.#about.length, "b")
      .slice(0, this.#about.length);
    return h(
      "span.tiles",
      { dir: this.#about.right_to_left ? "rtl" : "ltr" },
      [...pattern].map(one),
    );
  }

  #tools(index) {
    return [
      iconButton("edit", `Change the word in row ${index + 1}`, () => this.#edit(index), {
        "data-key": `edit ${index}`,
      }),
      iconButton(
        "close",
        `Remove row ${index + 1}`,
        () => this.replace(this.rows.toSpliced(index, 1)),
        { "data-key": `remove ${index}` },
      ),
    ];
  }

  #doubt({ guess, alternatives, patterns, doubtful }, index) {
    if (!doubtful) return null;
    const settle = (word) =>
      chip(upper(word), () => this.replace(this.rows.with(index, { guess: word, patterns })));
    const choices = [guess, ...alternatives].filter(Boolean).map(settle);
    const text = `Row ${index + 1} was hard to read. Pick its word, or change it on the board.`;
    return notice("warn", text, h("div.cluster", choices));
  }

  #draw() {
    const { length, turns, boards } = this.#about;
    const target = this.#target;
    const lineOf = (row, index, board) =>
      this.#pattern(index, board) &&
      line(this.#tiles(index, board), boards === 1 && this.#tools(index), {
        class: [row.doubtful && "doubtful", index === this.#editing && "editing"],
      });
    const solved = this.#boards.every((board) => this.#solvedBefore(Infinity, board));
    const open = target !== null || !(solved || (turns && this.rows.length >= turns));
    this.#board.draw({
      length,
      open,
      keys: open && (this.#alwaysKeys || target !== null),
      boards: this.#boards.map((board) => ({
        title: `Board ${board + 1}`,
        lines: this.rows.map((row, index) => lineOf(row, index, board)).filter(Boolean),
      })),
    });
    fill(
      this.#questions,
      this.rows.map((row, index) => this.#doubt(row, index)),
      target !== null && notice(null, `Type the word for row ${target + 1}, then press Enter.`),
    );
    const listed = ({ guess }, index) =>
      h("span.line", h("bdi.word", upper(guess ?? "")), this.#tools(index));
    fill(this.#words, boards > 1 && this.rows.map(listed));
    this.#words.hidden = boards === 1;
    this.#undo.disabled = !this.#earlier.length;
    this.#clear.disabled = !this.rows.length;
  }
}
