// Hint: enter today's rows and see what to play next.
import { announce, fill, h } from "../lib/dom.js";
import { pause } from "../lib/lifetime.js";
import { link } from "../lib/links.js";
import { longDate, plural } from "../lib/text.js";
import { advice, hintRoute, REFUSED } from "../parts/advice.js";
import { aside, card, pageHead, prompt } from "../parts/blocks.js";
import { boundTo, button, check, field, form, wordInput } from "../parts/controls.js";
import { Editor } from "../parts/editor.js";
import { headline } from "../parts/headline.js";
import { Intake } from "../parts/intake.js";
import { nudges } from "../parts/nudges.js";
import { favoriteOpener, openerLeftOut, triedWord } from "../parts/own-words.js";
import { isPassing, Panel } from "../parts/panel.js";
import { isAboutColors, repairs } from "../parts/repairs.js";
import { Settings } from "../parts/settings.js";
import { ask } from "../state/ask.js";
import { gameToAddress } from "../state/game.js";
import { statedInAddress } from "../state/slices.js";
import { set, store, watch } from "../state/store.js";

// Coloring a row takes several taps. The patterns on the way are not worth a search, and still
// less a complaint.
const SEARCH_AFTER_MS = 250;
const COMPLAIN_AFTER_MS = 2000;

const pastNote = (until) =>
  `Answers up to ${longDate(until)} count as unlikely, and are marked “used”.`;

const today = () => new Date().toLocaleDateString("sv"); // Sweden writes 2024-11-04

export function start(page, slice, options) {
  const settings = new Settings(slice, options);
  const results = new Panel((error) => repairs(error, onRepair));
  const repeated = headline(results.element);
  const editor = new Editor(slice, { headline: repeated });
  const intake = new Intake(slice, {
    // With no answer to go by, bare words wait to be colored.
    complete: ({ rows, stated }) => ({
      rows: rows.map((row) => (row.bare ? { guess: row.guess, patterns: [] } : row)),
      stated,
    }),
  });
  const onPick = (word) => editor.play(word);
  const onRepair = (repair) => editor.repair(repair);
  const onRefuse = (word) => settings.refuse(word);
  const pastLine = h("div");
  const opener = new Panel((error) => !isPassing(error) && openerLeftOut(error));
  const tried = new Panel();
  let lastTap = -Infinity;

  const welcome = aside("Type a guess and press Enter, then tap its tiles to match your game.");
  const spoilers = check("Spoiler-free", store["spoiler-free"], (on) =>
    set({ "spoiler-free": on }),
  );
  const board = h(
    "section.card",
    { "aria-label": "Your board", hidden: true },
    welcome,
    editor.element,
    h("div.cluster.tools-row", editor.buttons, intake.button, spoilers),
    intake.element,
  );
  const noteTap = (event) => event.target.matches(".tile") && (lastTap = performance.now());
  board.addEventListener("click", noteTap, { capture: true });
  const trying = card(
    "Try a word of your own",
    form(
      "Try it",
      () => slice.change({ tried: slice.now.trying.trim() }),
      field("Word", boundTo(slice, "trying", wordInput())),
    ),
    tried.element,
  );
  trying.hidden = true;
  const side = h("div.stack.results", opener.element, results.element, pastLine, settings.notices.element);
  const columns = h("div.columns", board, side, trying);
  fill(
    page,
    pageHead("What should I play?", "The guess that finishes soonest, and why."),
    settings.element,
    columns,
  );

  settings.eachGame((about, signal) => {
    editor.fit(about, signal);
    board.hidden = false;
    fill(pastLine, about.past_until && aside(pastNote(about.past_until)));
    intake.button.hidden = about.boards > 1;
    repeated.hidden = about.boards === 1;
    columns.classList.toggle("wide-first", about.boards > 1);
    watch(() => [editor.rows.clues, editor.rows.all.length, store["spoiler-free"]], advise, signal);
    watch(() => [named(), slice.now.tried], valueTried, signal);
    watch(() => [named(), store.opener.trim()], valueOpener, signal);
  });

  /** The position, if advice that names words is in order. */
  function named() {
    const { rows } = editor;
    const ready = rows.wordless < 0 && rows.uncolored < 0 && !rows.over;
    return ready && !store["spoiler-free"] && { game: slice.game, clues: rows.clues };
  }

  function advise() {
    const { rows } = editor;
    const position = { game: slice.game, clues: rows.clues };
    announce("");
    welcome.hidden = rows.all.length > 0;
    noteDay(rows.clues);
    const instead = beforeAdvice(rows);
    if (instead) return results.show(instead);
    const sinceTap = (milliseconds) => pause(lastTap + milliseconds - performance.now());
    results.load("Thinking", async (signal, interim) => {
      // Yesterday's game must give way at once, so its ending does not wait for the engine.
      const end = rows.over && ending(rows, position);
      if (end) interim(end, "Checking");
      const patience = sinceTap(COMPLAIN_AFTER_MS);
      await sinceTap(SEARCH_AFTER_MS);
      try {
        if (end) {
          await ask(hintRoute(position.game), position, signal); // which refuses impossible colors
          return end;
        }
        if (store["spoiler-free"]) return await nudges(position, signal, { onRepair, patience });
        return await advice(position, { onPick, onRefuse, onRepair, patience })(signal, interim);
      } catch (error) {
        if (isAboutColors(error)) await patience;
        throw error;
      }
    });
  }

  /** A game keeps its day while any of its rows stands, so that one can be corrected later. */
  function noteDay(clues) {
    const { begun } = slice.now;
    const clue = clues.join(" ");
    if (!clue || clue === begun?.clue) return;
    const goesOn = begun?.clue.split(" ").some((earlier) => clues.includes(earlier));
    slice.change({ begun: { clue, day: goesOn ? begun.day : today() } });
  }

  function beforeAdvice(rows) {
    if (rows.wordless >= 0)
      return prompt("Some rows have no letters", "Type their words to get a hint.");
    const { uncolored, all } = rows;
    const refuse = () => {
      editor.remove(uncolored);
      onRefuse(all[uncolored].guess);
    };
    return editor.askForColors(button(REFUSED, refuse, { "data-once": true }));
  }

  function ending(rows, { game, clues }) {
    const stated = statedInAddress(slice.now.stated);
    const { day } = slice.now.begun;
    const isOld = day !== today();
    // Only with its day is a game graded on the past answers that it was advised on.
    stated.number ??= (game.past.includes("nyt") || isOld) && !stated.title && day;
    const href = link("review", { ...gameToAddress(game), clue: clues, ...stated });
    const review = { href, "data-once": true, "data-key": "review" };
    const buttons = [
      game.boards === 1 && h("a.button.primary", review, "Review this game"),
      button("New game", () => slice.clear(), { "data-once": true, "data-key": "new" }),
    ];
    const [title, remark] = rows.won
      ? [`Solved in ${plural(clues.length, "guess", "guesses")}`, "Well played."]
      : ["No turns left", "Undo a row to see what else you could have played."];
    return prompt(title, isOld ? `You began this game on ${longDate(day)}.` : remark, buttons);
  }

  function valueTried([position, word]) {
    trying.hidden = !position;
    if (position && word) tried.load("Trying", triedWord(position, word, onPick));
    else tried.show();
  }

  function valueOpener([position, words]) {
    const work = position && favoriteOpener(position, words, onPick);
    if (work) opener.load("Valuing your opener", work);
    else opener.show();
  }
}
