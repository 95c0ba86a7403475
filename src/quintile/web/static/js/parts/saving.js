// Saving games to the history, and saying how that went.
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { link } from "../lib/links.js";
import { longDate, plural, whole } from "../lib/text.js";
import { ask } from "../state/ask.js";
import { same } from "../state/store.js";
import { alertOf, notice } from "./blocks.js";
import { button } from "./controls.js";
import { Panel } from "./panel.js";

/** @import { Receipt, Reply } from "api" */
/** @import { Game } from "../state/game.js" */
/** @import { Slice } from "../state/slice.js" */
/** @typedef {{game: Game, number: number | null}} Shown */

/**
 * @param {Receipt} receipt
 * @param {unknown[]} more
 */
export function savingNotice({ added, updated, unchanged, conflicts, notices }, ...more) {
  const counts = Object.entries({ saved: added, updated, "already saved": unchanged })
    .filter(([, count]) => count)
    .map(([what, count]) => `${plural(count, "game")} ${what}.`);
  const tone = conflicts.length || !counts.length ? "warn" : "good";
  return h("div", { role: "status" }, notice(tone, [...counts, ...notices].join(" "), more));
}

/**
 * The latest other puzzle that is saved with the same rows. The board's mark of where it is saved
 * is lost by a reload during the save, by Undo and by a link, but the history still knows.
 * @param {Receipt["games"][number]} saved
 */
async function twinOf({ number, rows, answer }) {
  /** @type {Reply<"history", "get">} */
  const { games } = await get("history").catch(() => ({ games: [] })); // the save stands
  return games.findLast(
    (one) => one.number !== number && same([one.rows, one.answer], [rows, answer]),
  );
}

/** Saves the game on Review's board. What it says of that stays while the same game is shown. */
export class Saver {
  #news = new Panel();
  /** @type {Shown | null} */
  #newsOf = null;
  #slice;

  /** @param {Slice<any>} slice */
  constructor(slice) {
    this.#slice = slice;
    this.#news.element.classList.add("whole-line");
  }

  /** @param {Shown} shown */
  controls(shown) {
    if (!same(shown, this.#newsOf)) this.#news.show();
    const label = shown.number === null ? "Save as today's puzzle" : "Save to history";
    const save = () => this.#save(shown, false);
    return [button(label, save, { class: "primary", "data-once": true }), this.#news.element];
  }

  /**
   * It takes no signal, so that leaving the page does not call a save off.
   * @param {Shown} shown
   * @param {boolean} replace
   * @param {number | null} [movedFrom]
   */
  #save(shown, replace, movedFrom = this.#slice.now.stated.saved) {
    const slice = this.#slice;
    const { rows, stated } = slice.now;
    this.#newsOf = shown;
    this.#news.load("Saving", async () => {
      const asked = { ...shown, replace, exactly: true, moved_from: movedFrom };
      const receipt = await ask("history", asked);
      const [taken] = receipt.conflicts;
      if (taken !== undefined)
        return alertOf(
          "warn",
          `Puzzle ${whole(taken)} is saved already, and differs from this. Replace it, or give this game its own puzzle number.`,
          button("Replace it", () => this.#save(shown, true), { "data-once": true }),
        );
      const seeHistory = h("a", { href: link("history") }, "See your history");
      const [saved] = receipt.games;
      if (!saved) return savingNotice(receipt, seeHistory);
      const { number } = saved;
      // Asked before the mark has the game graded again, as the site answers one request at a time.
      const twin = twinOf(saved);
      if (same([rows, stated], [slice.now.rows, slice.now.stated])) {
        this.#newsOf = { ...shown, number };
        slice.change({ stated: { ...stated, number, saved: number } });
      }
      return [savingNotice(receipt, seeHistory), this.#offerMove({ ...shown, number }, await twin)];
    });
  }

  /**
   * It is only offered, since an answer can come again and be found in the same way.
   * @param {Shown} shown
   * @param {Awaited<ReturnType<typeof twinOf>>} twin
   */
  #offerMove(shown, twin) {
    if (!twin) return null;
    const move = () => this.#save(shown, false, twin.number);
    return alertOf(
      "warn",
      `Puzzle ${whole(twin.number)}, of ${longDate(twin.date)}, is saved with the same rows. Is that this game under a wrong date?`,
      button(`Remove puzzle ${whole(twin.number)}`, move, { "data-once": true }),
    );
  }
}
