// Review: grade a game that was pasted, typed or photographed, and save it.
//
// The game is what the board holds. The form is only a way in: what is typed there belongs to no
// game until it is read, and then it adds to this one or starts the next.
import { fill, h } from "../lib/dom.js";
import { pause } from "../lib/lifetime.js";
import { upper } from "../lib/text.js";
import { aside, card, empty, pageHead, prompt } from "../parts/blocks.js";
import { bound, boundTo, button, field, form, VERBATIM, wordInput } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { graded } from "../parts/graded.js";
import { Intake } from "../parts/intake.js";
import { Panel } from "../parts/panel.js";
import { repairs } from "../parts/repairs.js";
import { Saver } from "../parts/saving.js";
import { Settings } from "../parts/settings.js";
import { ask, askAbout } from "../state/ask.js";
import { clueFromRow, isWon } from "../state/rows.js";
import { same, watch } from "../state/store.js";

/** @import { Reply } from "api" */
/** @import { GameRecord, Row } from "../state/records.js" */
/** @import { Slice } from "../state/slice.js" */

const EXAMPLE = "crane moist hotel";
const ASSUMED = "The last word typed is taken as the answer. If you lost, type the real one.";
const NOTHING_TYPED = { answer: null, puzzle: null };
// The patterns on the way to a row's colors are no game.
const TAPPING_MS = 400;

/**
 * @param {HTMLElement} page
 * @param {Slice<any>} slice
 * @param {Reply<"options", "get">} options
 * @param {boolean} isLinked whether the address named a game, or only the page
 */
export function start(page, slice, options, isLinked) {
  const settings = new Settings(slice, options);
  const editor = new Editor(slice, { alwaysKeys: false });
  const intake = new Intake(slice, { complete: withTyped, taken: emptyForm, onText: read });
  const results = new Panel((/** @type {Error} */ error) =>
    repairs(error, editor.repair.bind(editor)),
  );
  const saver = new Saver(slice);
  let justRead = false;

  const text = h("textarea", {
    rows: 3,
    placeholder: `Your guesses (${EXAMPLE}), or a shared grid`,
    oninput: (/** @type {InputEvent} */ { inputType, data }) => {
      const wholeBox = (data ?? "").trim().length >= text.value.trim().length;
      if (inputType === "insertFromPaste" && wholeBox) read(text.value);
    },
    ...VERBATIM,
  });
  const answerInput = wordInput({ placeholder: "if you lost" });
  const puzzleInput = wordInput({ placeholder: "today's", class: "day-input" });
  const entry = card(
    ["Your game", intake.button],
    field("Paste or type it, or drop a screenshot", boundTo(slice, "text", text)),
    form(
      "Review",
      submit,
      field("Answer", typedOver("answer", "answer", answerInput)),
      field("Puzzle number or date", typedOver("puzzle", "number", puzzleInput)),
    ),
    intake.element,
  );
  const board = card(
    "On the board",
    aside("Tap a tile or change a word to correct it."),
    editor.element,
    h("div.cluster", editor.buttons),
  );
  board.hidden = true;
  const columns = h("div.columns", entry, board, h("div.results", results.element));
  fill(
    page,
    pageHead("How did I do?", "Every row judged on what you knew then: skill apart from luck."),
    settings.element,
    settings.notices.element,
    columns,
  );

  // On a phone, a game that a link brings shows its grades first. Anyone else is after the form.
  const isBrought = isLinked && slice.inProgress(slice.now) && !slice.now.source;
  columns.classList.toggle("results-first", isBrought);
  settings.eachGame((about, signal) => {
    editor.fit(about, signal);
    watch(
      () => slice.now.rows.length + slice.now.earlier.length === 0,
      (/** @type {boolean} */ unused) => board.toggleAttribute("hidden", unused),
      signal,
    );
    watch(() => [slice.now.rows, slice.now.stated, slice.now.source, isUnread()], grade, signal);
  });

  /**
   * A field shows what the game states, but not beside a text, which may be of another game.
   * @param {string} name
   * @param {string} statedAs
   * @param {HTMLInputElement} input
   */
  function typedOver(name, statedAs, input) {
    const stated = () => (slice.now.text ? "" : String(slice.now.stated[statedAs] ?? ""));
    const write = (/** @type {string} */ typed) =>
      slice.change({ [name]: typed === stated() ? null : typed });
    return bound(input, () => slice.now[name] ?? stated(), write);
  }

  function isUnread() {
    const { text, answer, puzzle } = slice.now;
    return Boolean(text.trim()) || answer !== null || puzzle !== null;
  }

  /** With no text, an answer or a date corrects the game on the board. */
  function submit() {
    const { text, rows, stated, answer, puzzle } = slice.now;
    if (text.trim()) return read(text);
    if (!rows.length) return;
    slice.change(NOTHING_TYPED);
    state({
      answer: String(answer ?? stated.answer ?? "").trim() || null,
      number: String(puzzle ?? stated.number ?? "").trim() || null,
    });
  }

  /** @param {GameRecord["stated"]} changes */
  function state(changes) {
    justRead = true;
    slice.step({ stated: { ...slice.now.stated, ...changes } });
  }

  /** @param {string} text */
  function read(text) {
    slice.change({ text });
    if (text.trim()) intake.takeText(text, slice.now.answer?.trim() || null);
  }

  /**
   * What a game says of itself stands in place of what was typed.
   * @param {GameRecord} brought
   * @returns {GameRecord}
   */
  function withTyped({ rows, stated }) {
    const last = rows.at(-1);
    const showsAnswer = last?.guess && !last.bare && isWon(last.patterns[0]);
    const answer = stated.answer ?? ((!showsAnswer && slice.now.answer?.trim()) || null);
    const number = stated.number ?? (slice.now.puzzle?.trim() || null);
    return { rows, stated: { ...stated, answer, number } };
  }

  /** @param {{text?: string}} source */
  function emptyForm(source) {
    justRead = true;
    if (columns.classList.contains("results-first")) {
      columns.classList.remove("results-first");
      entry.scrollIntoView();
    }
    slice.change({ ...NOTHING_TYPED, text: source.text === slice.now.text ? "" : slice.now.text });
  }

  function grade() {
    const { game, now } = slice;
    if (!now.rows.length)
      return results.show(now.source ? aside("Pick a game to review.") : invitation());
    if (isUnread()) return results.show(askToRead());
    if (mayBeLost()) return askForAnswer();
    if (justRead && editor.rows.wordless >= 0) requestAnimationFrame(revealKeys);
    results.load("Grading", async (/** @type {AbortSignal} */ signal) => {
      if (document.activeElement?.matches(".tile")) await pause(TAPPING_MS);
      const rows = await colored(now, signal);
      signal.throwIfAborted();
      if (!same(rows, now.rows)) return slice.change({ rows });
      if (rows.some((row) => row.doubtful))
        return prompt(
          "One moment",
          "Settle the rows that were hard to read, and the grades follow.",
        );
      return editor.askForColors() ?? gradesOf(now, game, signal);
    });
  }

  /**
   * @param {GameRecord} record
   * @param {typeof slice.game} game
   * @param {AbortSignal} signal
   */
  async function gradesOf({ rows, stated: { answer, number, title } }, game, signal) {
    const played = {
      game,
      rows: rows.map(({ guess, patterns }) => ({ guess: guess || null, pattern: patterns[0] })),
      title,
    };
    const review = await ask("review", { ...played, answer, date: number?.toString() }, signal);
    signal.throwIfAborted();
    // Exactly what is shown: an ended game's answer may be one that only its colors implied.
    const shown = {
      ...played,
      answer: review.finished ? review.answer : answer,
      number: review.number,
    };
    const assumed = rows.at(-1)?.bare && !answer ? [ASSUMED] : [];
    // The next game may have come meanwhile, and be waiting for its list.
    if (justRead && same(rows, slice.now.rows)) {
      if (!review.ungraded.length) requestAnimationFrame(revealGrades);
      justRead = false;
    }
    const notices = [...assumed, ...review.notices];
    // On a phone, the form may lie below all the grades.
    const toAnswer =
      review.finished &&
      !review.answer &&
      button("Type the answer", () => answerInput.focus(), { "data-once": true });
    return graded({ ...review, notices }, game, [saver.controls(shown), toAnswer]);
  }

  /**
   * The rows, with the colors of any bare words worked out again from the answer or the last word.
   * @param {GameRecord} record
   * @param {AbortSignal} signal
   * @returns {Promise<Row[]>}
   */
  async function colored({ rows, stated: { answer } }, signal) {
    const isSettled = !rows.some((row) => row.bare) || !(answer || rows.at(-1)?.bare);
    if (isSettled) return rows;
    const typed = rows.map((row) => (row.bare ? row.guess : clueFromRow(row))).join(" ");
    const { games } = await askAbout("read", typed, { ...slice.game, answer }, signal);
    return rows.map((row, index) => ({ ...row, patterns: [games[0].rows[index].pattern] }));
  }

  /** Words without colors that fill every turn do not show whether the last one won. */
  function mayBeLost() {
    const { all, turns } = editor.rows;
    return all.length === turns && all.at(-1).bare && !slice.now.stated.answer;
  }

  function askForAnswer() {
    /** @type {Row[]} */
    const rows = slice.now.rows;
    const uncolored = rows.map((row) => (row.bare ? { ...row, patterns: [] } : row));
    if (!same(rows, uncolored)) return slice.change({ rows: uncolored });
    const answer = rows[rows.length - 1].guess;
    const once = { "data-once": true };
    results.show(
      prompt(
        `Was ${upper(answer)} the answer?`,
        "Your words fill every turn, so the game may have been lost.",
        button("Yes, I won", () => state({ answer }), { class: "primary", ...once }),
        button("No, I will type it", () => answerInput.focus(), once),
      ),
    );
    if (justRead) requestAnimationFrame(revealGrades);
  }

  function askToRead() {
    return prompt(
      "Not read yet",
      "Words or a grid add to the game on the board if their colors agree, and else start the next. An answer or a date by itself corrects it.",
      button("Read what I typed", submit, { class: "primary", "data-once": true }),
    );
  }

  function invitation() {
    return empty(
      "No game yet",
      "Bring a game in any form: the words, the shared grid with its words, or a screenshot.",
      !slice.now.text && button("Try an example", () => read(EXAMPLE), { "data-once": true }),
    );
  }

  /** On a phone, the form and the board can fill the screen, above the grades or below them. */
  function revealGrades() {
    const { top } = results.element.getBoundingClientRect();
    if (top < 0 || top > innerHeight * 0.75) results.element.scrollIntoView();
  }

  /** A shared grid has no letters, so typing them comes next. */
  function revealKeys() {
    board.scrollIntoView({ block: "nearest" });
  }
}
