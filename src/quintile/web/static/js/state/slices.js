// What each page keeps in the store, and how much of that its address mirrors.
import { isTodaysWordle, USUAL_GAME } from "./game.js";
import { clueFromRow, rowFromClue } from "./rows.js";
import { Slice } from "./slice.js";

// A board that the player fills in. `incoming` is a text or a file that waits to be read, and
// `source` the one that the rows came from, with the game `chosen` among its games. `stated` is
// what is known of that game apart from its rows: see records.js.
const board = () => ({
  rows: [],
  typed: "",
  editing: null,
  incoming: null,
  source: null,
  chosen: null,
  stated: {},
});

export const statedInAddress = ({ answer, number, title }) => ({ answer, number, title });

// `begun` is the clues so far as one text, with the day on which the first was entered.
const hint = new Slice("hint", {
  severalBoards: true,
  blank: () => ({ ...board(), trying: "", tried: "", begun: null }),
  fields: ["typed", "trying"],
  inProgress: ({ rows }) => rows.length > 0,
  toAddress: ({ rows }) => ({ clue: rows.map(clueFromRow) }),
  fromAddress: (given) => ({ ...hint.blank(), rows: given.getAll("clue").map(rowFromClue) }),
  withDefaults(game) {
    const repeatsAreRare = isTodaysWordle(game) && !game.past.includes("none");
    return { ...game, past: repeatsAreRare ? [...new Set(["nyt", ...game.past])] : game.past };
  },
});

// `pending` guesses were entered, and wait to be colored. `deal` holds the answers from the first
// guess on, since what a seed draws changes with the past answers.
const play = new Slice("play", {
  severalBoards: true,
  blank: () => ({
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    deal: null,
    date: null,
    absurdle: false,
    guesses: [],
    pending: [],
    resigned: false,
    typed: "",
  }),
  inProgress: ({ guesses, pending }) => guesses.length + pending.length > 0,
  worthLinking: (values) => play.inProgress(values) || values.date,
  toAddress: ({ seed, deal, date, absurdle, resigned, guesses }) => ({
    ...(date ? { date } : { seed, deal }),
    absurdle,
    resigned,
    guess: guesses,
  }),
  fromAddress: (given) => ({
    ...play.blank(),
    ...(given.has("seed") && { seed: Number(given.get("seed")) }),
    deal: given.get("deal"),
    date: given.get("date"),
    absurdle: given.has("absurdle"),
    resigned: given.has("resigned"),
    guesses: given.getAll("guess"),
  }),
});

// `text`, `answer` and `puzzle` are the form, which waits to be read. The last two are null until
// the player types over what the game states.
const review = new Slice("review", {
  blank: () => ({ ...board(), text: "", answer: null, puzzle: null }),
  fields: ["typed", "text", "answer", "puzzle"],
  inProgress: ({ rows }) => rows.length > 0,
  toAddress: ({ rows, stated }) => ({
    clue: rows.map(clueFromRow),
    ...statedInAddress(stated),
    saved: stated.saved,
  }),
  fromAddress(given) {
    const text = given.get("text") ?? ""; // from another app's Share button
    return {
      ...review.blank(),
      rows: given.getAll("clue").map(rowFromClue),
      text,
      incoming: text ? { text } : null,
      stated: {
        answer: given.get("answer"),
        number: given.get("number"),
        title: given.get("title"),
        saved: given.has("saved") ? Number(given.get("saved")) : null,
      },
    };
  },
});

// `offered` is a file whose games wait to be imported, and `imported` the receipt of the last import.
const history = new Slice("history", {
  blank: () => ({ chat: null, since: "", offered: null, imported: null }),
  toAddress: () => ({}),
  fromAddress: () => ({}),
});

// `naming` and `comparing` are the fields' texts, and `guess` and `compared` what they last sent.
const explore = new Slice("explore", {
  blank: () => ({
    clues: [],
    guess: null,
    naming: "",
    compared: [],
    comparing: "",
    order: "best",
    sheet: null,
  }),
  inProgress: ({ clues }) => clues.length > 0,
  worthLinking: ({ clues, guess, compared }) => clues.length + compared.length > 0 || guess,
  place: ["clues", "guess"],
  toAddress: ({ clues, guess, compared }) => ({ clue: clues, guess, compare: compared }),
  fromAddress: (given) => ({
    clues: given.getAll("clue"),
    guess: given.get("guess"),
    sheet: null,
    ...(given.has("compare") && {
      compared: given.getAll("compare"),
      comparing: given.getAll("compare").join(", "),
    }),
  }),
});

// By stage: the texts in its fields, and those that were last `asked` about.
const learn = new Slice("learn", {
  gameless: true,
  blank: () => ({ stage: null, fields: {}, asked: {} }),
  worthLinking: () => true,
  place: ["stage"],
  toAddress: ({ stage }) => ({ stage }),
  fromAddress: (given) => ({ stage: given.get("stage") }),
});

// It shares Play's page, and leaves the game there as it is. `habit` may be "all".
const practice = new Slice("practice", {
  fleeting: true,
  blank: () => ({ habit: "all", clues: [], number: null, top: 10, progress: {}, typed: "" }),
  inProgress: ({ clues }) => clues.length > 0,
  worthLinking: () => true,
  place: ["habit", "clues", "number"],
  toAddress: ({ habit, clues, number }) => ({ practice: habit, clue: clues, number }),
  fromAddress: (given) => ({
    ...practice.blank(),
    habit: given.get("practice") || "all",
    clues: given.getAll("clue"),
    number: given.get("number"),
  }),
});

export const slices = { hint, play, practice, review, history, explore, learn };

/** The whole store for a newcomer, from the server's saved defaults. */
export function initialStore({ game: { vocabulary: _, ...game }, vocabulary, opener }) {
  return {
    game: { ...USUAL_GAME, ...game },
    vocabulary,
    opener: opener?.toLowerCase() === "none" ? "" : (opener ?? ""),
    player: "",
    coach: false,
    "spoiler-free": false,
    display: {},
    ...Object.fromEntries(Object.values(slices).map((slice) => [slice.name, slice.initial])),
  };
}
