// Saved games and their trends.
import { get, pause, post, remove, upload } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { fixed, plural, upper, whole } from "../lib/text.js";
import { aside, card, empty, figures, notice, table, word } from "./blocks.js";
import { histogram, trend } from "./charts.js";
import { button, field, fileButton, iconButton, VERBATIM } from "./controls.js";
import { score } from "./graded.js";
import { Panel } from "./panel.js";

const TURNS = 6;
const DAYS_CHARTED = 60;
const MOST_CALLS = 60;

/** A long history takes several calls to grade: each keeps its work when its time runs out. */
async function statsOf(game, signal, calls = MOST_CALLS) {
  try {
    return await post("stats", { game }, signal);
  } catch (error) {
    if (error.kind !== "busy" || calls === 1) throw error;
    await pause(1000);
    return statsOf(game, signal, calls - 1);
  }
}

function savingNotice({ added, updated, unchanged, conflicts, notices }) {
  const counts = Object.entries({ saved: added, updated, "already saved": unchanged })
    .filter(([, count]) => count)
    .map(([what, count]) => `${plural(count, "game")} ${what}.`);
  return h(
    "div",
    { role: "status" },
    notice(conflicts.length ? "warn" : "good", [...counts, ...notices].join(" ")),
  );
}

export class History {
  #setup;
  #onOpen;
  #games = new Panel();
  #stats = new Panel();
  #news = new Panel();
  #player = h("input", { type: "text", placeholder: "your name in a chat", ...VERBATIM });
  element = h(
    "section.stack.history",
    { id: "history", "aria-label": "History" },
    h(
      "div.page-head",
      h("h2", "Your history"),
      h(
        "div.cluster.fields",
        field("Player", this.#player),
        fileButton("Import", (file) => this.#import(file)),
        ["csv", "json"].map((format) =>
          h(
            "a.button",
            { href: `/api/v1/history/export?format=${format}`, download: "" },
            `Export ${format.toUpperCase()}`,
          ),
        ),
      ),
    ),
    this.#news.element,
    this.#stats.element,
    this.#games.element,
  );

  /** `onOpen` gets a saved game that the player wants to see again. */
  constructor(setup, onOpen) {
    this.#setup = setup;
    this.#onOpen = onOpen;
  }

  refresh() {
    this.#games.load("Loading", async (signal) => {
      const { games } = await get("history", {}, signal);
      if (!games.length) {
        this.#stats.show();
        return empty(
          "Nothing saved yet",
          "Save a review, or import a chat full of grids, and your trends appear here. Games stay on this computer.",
        );
      }
      this.#stats.load("Grading your games", async (signal) =>
        trends(await statsOf(this.#setup.game, signal)),
      );
      return card(plural(games.length, "saved game"), this.#table(games.toReversed()));
    });
  }

  /** A button that saves the game that `played()` returns, and tells how that went. */
  saver(played) {
    const panel = new Panel();
    const save = (replace) =>
      panel.load("Saving", async () => {
        const saving = await post("history", { game: this.#setup.game, ...played(), replace });
        this.refresh();
        const [taken] = saving.conflicts;
        if (taken === undefined) return savingNotice(saving);
        const text = `Puzzle ${whole(taken)} already has another game. Replace that one, or give this one its own puzzle number.`;
        return h(
          "div",
          { role: "alert" },
          notice(
            "warn",
            text,
            button("Replace it", () => save(true)),
          ),
        );
      });
    return [button("Save to history", () => save(false), { class: "primary" }), panel.element];
  }

  #import(file) {
    this.#news.load("Importing", async () => {
      const saving = await upload("history/import", file, {
        ...this.#setup.game,
        player: this.#player.value.trim(),
      });
      this.refresh();
      return savingNotice(saving);
    });
  }

  #confirmDelete({ number }) {
    const erase = () =>
      this.#news.load("Deleting", async () => {
        await remove(`history/${number}`);
        this.refresh();
      });
    const keep = button("Keep it", () => this.#news.show());
    this.#news.show(
      notice(
        "warn",
        `Delete puzzle ${whole(number)} for good?`,
        h("div.cluster", button("Delete", erase), keep),
      ),
    );
    keep.focus();
  }

  #table(games) {
    const open = (game) =>
      h(
        "button.link",
        {
          type: "button",
          "aria-label": `Open puzzle ${game.number}`,
          onclick: () => this.#onOpen(game),
        },
        whole(game.number),
      );
    const result = (game) => (game.solved ? game.guesses : game.finished ? "lost" : "open");
    return table(
      "Saved games",
      [
        ["Puzzle", open],
        ["Date", (game) => game.date, "roomy"],
        ["Answer", (game) => (game.answer ? word(game.answer) : "–")],
        [
          "Guesses",
          (game) => h("span.words", game.rows.map((row) => upper(row.guess ?? "?")).join(" ")),
          "roomy",
        ],
        ["Score", result, "number"],
        [
          h("span.unseen", "Delete"),
          (game) =>
            iconButton("close", `Delete puzzle ${game.number}`, () => this.#confirmDelete(game)),
          "number",
        ],
      ],
      games,
    );
  }
}

function trends(stats) {
  if (!stats.games) return aside("No saved game is finished yet.");
  const days = stats.days.slice(-DAYS_CHARTED);
  const chart = (name, title, bounds, tone) => {
    const values = days.map((day) => day[name]).filter((value) => value !== null);
    const label = `${title}: ${values.map(whole).join(", ")}`;
    return (
      values.length > 1 &&
      h(
        "figure",
        h("figcaption.small.soft", `${title}, from ${bounds[0]} to ${bounds[1]}`),
        trend(label, values, bounds, tone),
      )
    );
  };
  const tallies = (title, heading, items, name) =>
    items.length > 0 &&
    card(
      title,
      table(
        title,
        [
          [heading, (tally) => name(tally.name)],
          ["Games", (tally) => whole(tally.games), "number"],
          ["Mean", (tally) => fixed(tally.mean), "number"],
          ["Skill", (tally) => score(tally.skill), "number"],
          ["Luck", (tally) => score(tally.luck), "number"],
        ],
        items,
      ),
    );
  const habits = [
    ["Habit", (habit) => habit.description],
    ["Rows", (habit) => whole(habit.rows), "number"],
    ["Guesses a game", (habit) => fixed(habit.cost), "number"],
  ];
  const most = Math.max(TURNS + 1, ...days.map((day) => day.guesses));
  return [
    stats.notices.map((text) => notice(null, text)),
    h(
      "div.columns.even",
      h(
        "div.stack",
        card(
          "Results",
          figures(
            [whole(stats.games), "played"],
            [fixed(stats.mean), "mean"],
            [whole(stats.streak), "streak"],
            [whole(stats.longest_streak), "best streak"],
            [score(stats.skill), "skill"],
            [score(stats.luck), "luck"],
          ),
          histogram(stats.distribution, TURNS),
        ),
        tallies("By opener", "Opener", stats.openers, word),
      ),
      h(
        "div.stack",
        card(
          days.length < stats.games ? `Trends, in the last ${days.length} games` : "Trends",
          days.length < 2 && aside("Trends appear with your second game."),
          chart("guesses", "Guesses", [1, most], "warn"),
          chart("skill", "Skill", [0, 99]),
          chart("luck", "Luck", [0, 99], "good"),
        ),
        tallies("By month", "Month", stats.months, String),
      ),
    ),
    stats.habits.length > 0 && card("What costs you most", table("Habits", habits, stats.habits)),
  ];
}
