// A board that the player fills in: type a word, tap its tiles, mend or remove any row, undo.
import { announce, fill, h } from "../lib/dom.js";
import { letters, upper } from "../lib/text.js";
import { ask } from "../state/ask.js";
import { OPEN, rowFromClue, Rows } from "../state/rows.js";
import { watch } from "../state/store.js";
import { notice, prompt } from "./blocks.js";
import { Board, line } from "./board.js";
import { button, chip, iconButton } from "./controls.js";
import { Entry } from "./entry.js";
import { failure, isPassing, Panel } from "./panel.js";
import { COLORS, tile } from "./tiles.js";

export class Editor {
  #slice;
  #alwaysKeys;
  #about;
  #entry;
  #board;
  #checking = new Panel();
  #questions = h("div.stack.tight");
  #words = h("div.cluster");
  #undo = button("Undo", () => this.#act(() => this.#slice.undo()), { symbol: "undo" });
  #clear = button("Clear", () => this.#act(() => this.#slice.clear()));
  buttons = [this.#undo, this.#clear];

  constructor(slice, { alwaysKeys = true, headline = null } = {}) {
    this.#slice = slice;
    this.#alwaysKeys = alwaysKeys;
    this.#entry = new Entry(slice, (word) => this.#enter(word, { typed: "" }));
    this.#board = new Board(this.#entry, "with-tools", headline);
    this.#checking.element.classList.add("quiet");
    this.element = h(
      "div.stack",
      this.#questions,
      this.#board.element,
      this.#checking.element,
      this.#words,
    );
  }

  /** Fits the board to a game, and draws the slice on it until `signal` aborts. */
  fit(about, signal) {
    const slice = this.#slice;
    this.#about = about;
    this.#entry.fit(about);
    watch(
      () => [slice.now.rows, slice.now.editing, slice.now.earlier.length],
      () => this.#draw(),
      signal,
    );
    watch(
      () => slice.now.rows.map((row) => row.unchecked && row.guess),
      () => this.#checkNext(),
      signal,
    );
  }

  get rows() {
    return new Rows(this.#slice.now.rows, this.#about);
  }

  /** Puts a word on the board as if it were typed, and shows it: its colors come next. */
  play(word) {
    if (this.#slice.now.editing !== null) this.#slice.change({ editing: null, typed: "" });
    this.#enter(word, {});
    if (this.element.getBoundingClientRect().top < 0)
      this.element.scrollIntoView({ block: "nearest" });
  }

  remove(index) {
    this.#replace(this.rows.all.toSpliced(index, 1));
  }

  repair({ row, clue }) {
    this.#replace(this.rows.all.with(row - 1, rowFromClue(clue)));
  }

  /** What to show in place of results while a row waits for its colors, and else null. */
  askForColors(...more) {
    const { rows } = this;
    if (rows.uncolored < 0) return null;
    const last = rows.all.length - 1;
    const win = rows.withPatterns(last, () => "g".repeat(rows.length));
    const begun = /[bgy]/.test(rows.patterns(rows.uncolored).join());
    const known = rows.uncolored > 0 ? " Known greens are filled in." : "";
    return prompt(
      `Color row ${rows.uncolored + 1}`,
      `Tap a tile once for yellow, and twice for green.${known}`,
      button(begun ? "The rest are gray" : "All gray", () => this.#replace(this.rows.grayed), {
        "data-once": true,
        "data-headline": true,
      }),
      rows.uncolored === last &&
        rows.boards.length === 1 &&
        button("That was it", () => this.#replace(rows.all.with(last, win)), { "data-once": true }),
      more,
    );
  }

  /** The row that the next word goes to, or -1 for a new one. */
  get #target() {
    const { editing, rows } = this.#slice.now;
    return rows[editing] ? editing : this.rows.wordless;
  }

  #act(change) {
    fill(this.#entry.message);
    change();
  }

  #replace(rows) {
    // What a game said of itself goes with its last row.
    const gone = !rows.length && { stated: {}, source: null };
    this.#act(() => this.#slice.step({ rows, editing: null, ...gone }));
  }

  // The word goes on the board at once, and is checked afterwards, so typing never waits.
  #enter(guess, changes) {
    const { rows } = this;
    const target = this.#target;
    if (target < 0 && rows.over) return;
    this.#slice.change(changes);
    const { patterns = [], bare } = rows.all[target] ?? {};
    const row = { guess, patterns, bare, unchecked: true };
    this.#replace(target < 0 ? [...rows.grayed, row] : rows.all.with(target, row));
  }

  #checkNext() {
    const slice = this.#slice;
    const index = slice.now.rows.findIndex((row) => row.unchecked);
    if (index < 0) return this.#checking.show();
    const { guess } = slice.now.rows[index];
    const before = this.rows.grayed.slice(0, index).filter((row) => !row.refused);
    const { clues } = new Rows(before, this.#about);
    this.#checking.load("Checking", async (signal) => {
      try {
        const asked = { game: slice.game, clues, guess };
        const checked = await ask("row", asked, signal);
        if (!signal.aborted) this.#accept(index, checked);
      } catch (error) {
        if (signal.aborted || isPassing(error)) throw error;
        this.#refuse(index, error);
      }
    });
  }

  /** Greens that earlier rows settled are filled in, on boards that are not colored yet. */
  #accept(index, { guess, patterns, violation }) {
    const { rows } = this;
    const { unchecked: _, ...row } = rows.withPatterns(index, (pattern, board) =>
      pattern.includes(OPEN) ? patterns[board].replaceAll("b", OPEN) : pattern,
    );
    this.#slice.change({ rows: rows.all.with(index, { ...row, guess }) });
    if (!violation) return;
    const warning = `${upper(guess)} breaks the mode's rule: ${violation}.`;
    fill(this.#entry.message, notice("warn", warning));
  }

  /** A refused word goes back to be mended, unless the player has gone on since. */
  #refuse(index, error) {
    const slice = this.#slice;
    const { rows, typed, earlier } = slice.now;
    const { unchecked: _, ...row } = rows[index];
    const wasLastStep = earlier.at(-1)?.rows && earlier.at(-1).rows[index]?.guess !== row.guess;
    if (wasLastStep && !typed) {
      slice.undo();
      slice.change({ typed: row.guess });
    } else slice.change({ rows: rows.with(index, { ...row, refused: true }) });
    fill(this.#entry.message, failure(error));
  }

  #edit(index) {
    const { editing, rows } = this.#slice.now;
    this.#slice.change(
      editing === index
        ? { editing: null, typed: "" }
        : { editing: index, typed: rows[index].guess ?? "" },
    );
    this.#entry.focus();
  }

  #tap(index, board, spot) {
    this.#act(() => this.#slice.step({ rows: this.rows.tapped(index, board, spot) }));
    announce(COLORS[this.rows.pattern(index, board)[spot]]);
  }

  #tiles(rows, index, board) {
    const { length, boards, right_to_left } = this.#about;
    const shown = letters(rows.all[index].guess ?? "");
    const place = `Row ${index + 1}${boards > 1 ? `, board ${board + 1}` : ""}`;
    const one = (color, spot) => {
      const label = `${place}, tile ${spot + 1}: ${upper(shown[spot] ?? "")} ${COLORS[color] ?? "not colored"}`;
      const onclick = () => this.#tap(index, board, spot);
      return tile(
        shown[spot],
        color,
        { type: "button", "aria-label": label, "data-key": `${place} ${spot}`, onclick },
        "button",
      );
    };
    const pattern = rows.pattern(index, board).padEnd(length, OPEN).slice(0, length);
    return h("span.tiles", { dir: right_to_left ? "rtl" : "ltr" }, [...pattern].map(one));
  }

  #tools(index) {
    const remove = () => this.remove(index);
    return [
      iconButton("edit", `Change the word in row ${index + 1}`, () => this.#edit(index), {
        "data-key": `edit ${index}`,
        "data-once": true,
      }),
      iconButton("close", `Remove row ${index + 1}`, remove, {
        "data-key": `remove ${index}`,
        "data-once": true,
      }),
    ];
  }

  #doubt({ guess, alternatives, patterns, doubtful }, index) {
    if (!doubtful) return null;
    const settle = (word) =>
      chip(upper(word), () => this.#replace(this.rows.all.with(index, { guess: word, patterns })), {
        "data-once": true,
      });
    const choices = [guess, ...alternatives].filter(Boolean).map(settle);
    const text = `Row ${index + 1} was hard to read. Pick its word, or change it on the board.`;
    return notice("warn", text, h("div.cluster", choices));
  }

  #draw() {
    const { length, boards } = this.#about;
    const { rows } = this;
    const target = this.#target;
    const lineOf = (row, index, board) =>
      rows.pattern(index, board) &&
      line(this.#tiles(rows, index, board), boards === 1 && this.#tools(index), {
        class: [row.doubtful && "doubtful", index === this.#slice.now.editing && "editing"],
      });
    const open = target >= 0 || !rows.over;
    this.#board.draw({
      length,
      open,
      keys: open && (this.#alwaysKeys || target >= 0),
      boards: rows.boards.map((board) => ({
        title: `Board ${board + 1}`,
        lines: rows.all.map((row, index) => lineOf(row, index, board)).filter(Boolean),
      })),
    });
    fill(
      this.#questions,
      rows.all.map((row, index) => this.#doubt(row, index)),
      target >= 0 && notice(null, `Type the word for row ${target + 1}, then press Enter.`),
    );
    const listed = ({ guess }, index) =>
      h("span.line", h("bdi.word", upper(guess ?? "")), this.#tools(index));
    fill(this.#words, boards > 1 && rows.all.map(listed));
    this.#words.hidden = boards === 1;
    this.#undo.disabled = !this.#slice.now.earlier.length;
    this.#clear.disabled = !rows.all.length;
  }
}
