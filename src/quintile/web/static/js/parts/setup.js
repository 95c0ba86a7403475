// The choice of game: list, mode, past answers, language, length, boards, or a list of one's own.
import { post, upload } from "../lib/api.js";
import { fill, h, range } from "../lib/dom.js";
import { address, recall, remember } from "../lib/state.js";
import { plural, sentence, useCapitals } from "../lib/text.js";
import { aside, notice } from "./blocks.js";
import { button, check, field, fileButton, select, VERBATIM } from "./controls.js";
import { Panel } from "./panel.js";

const NUMBERS = ["length", "boards", "turns"];
const TEXTS = ["words", "upload", "language", "keep_letters", "mode"];
const PAST = { nyt: "Past Times answers are unlikely", history: "My saved answers are unlikely" };
const BOARD_NAMES = { 2: "Dordle", 4: "Quordle", 8: "Octordle", 16: "Sedecordle" };
const USUAL_LENGTH = 5;
const MADE = "language";
const OWN = "upload";
const NO_LIST = {
  upload: null,
  language: null,
  length: null,
  fold_accents: false,
  keep_letters: null,
};

const given = (game) =>
  Object.fromEntries(Object.entries(game).filter(([, value]) => value || value === 0));

/** An address that names a game is taken as it is, so a link means the same to everyone. */
function initial(defaults) {
  const values = address();
  const named = given({
    ...Object.fromEntries(TEXTS.map((name) => [name, values.get(name)])),
    ...Object.fromEntries(
      NUMBERS.map((name) => [name, values.has(name) ? Number(values.get(name)) : null]),
    ),
    fold_accents: values.has("fold_accents"),
    past: values.has("past") && values.getAll("past"),
  });
  if (Object.keys(named).length) return { words: "nyt", mode: "normal", ...named };
  return recall("game") ?? given(defaults.game);
}

export class Setup {
  /** The game, as the API takes it. */
  game;
  /** The list and the mode, for a page's head. */
  bar = h("div.setup");
  /** Everything else, shown on request. */
  more = h("section.card.setup-more", { id: "more", "aria-label": "More options", hidden: true });
  #options;
  #onChange;
  #severalBoards;
  #file = null;
  #about = new Panel();

  constructor(options, onChange, { severalBoards = false } = {}) {
    this.#options = options;
    this.#onChange = onChange;
    this.#severalBoards = severalBoards;
    this.game = initial(options.defaults);
    if (!severalBoards || this.boards === 1) delete this.game.boards;
    this.#draw();
  }

  get boards() {
    return this.game.boards ?? 1;
  }

  /** Asks the server about the game: its length, limit and keyboard. */
  async describe(signal) {
    const about = await post("game", { game: this.game }, signal);
    useCapitals(about.capitals);
    this.#about.show(
      aside(
        `${plural(about.answers, "answer")} and ${plural(about.guesses, "allowed guess", "allowed guesses")}. `,
        about.description && sentence(about.description),
      ),
    );
    return { ...about, notices: about.notices.map((text) => notice(null, text)) };
  }

  change(changes) {
    this.game = given({ ...this.game, ...changes });
    if (this.boards > 1) this.game.mode = "normal";
    const { boards, turns, ...lasting } = this.game;
    if (!lasting.upload) remember("game", lasting);
    this.#draw();
    this.#onChange();
  }

  #chooseList(name) {
    if (name === MADE) this.more.hidden = false;
    const list =
      name === MADE ? { words: "nyt", language: "en", length: USUAL_LENGTH } : { words: name };
    if (name !== OWN) this.change({ ...NO_LIST, ...list });
  }

  /** A file of one length is taken as it is. From any other, the chosen length is picked. */
  #upload(file, game = this.game) {
    this.#about.load("Reading the list", async (signal) => {
      const { language, length = USUAL_LENGTH, fold_accents, keep_letters } = game;
      const send = (length) =>
        upload("lists", file, { language, length, fold_accents, keep_letters }, signal);
      const list = await send(null).catch((error) => {
        if (error.kind !== "wrong_length") throw error;
        return send(length);
      });
      this.#file = file;
      this.change({ ...game, words: "nyt", ...list });
    });
  }

  /** Changes how the list is made, whether from word frequencies or from the player's file. */
  #remake(changes) {
    if (this.game.upload && this.#file) this.#upload(this.#file, { ...this.game, ...changes });
    else this.change({ words: "nyt", upload: null, ...changes });
  }

  #draw() {
    const { game, more } = this;
    const made = (game.language || game.length) && MADE;
    const lists = [
      ...Object.keys(this.#options.lists).map((name) => [name, name]),
      [MADE, "by language"],
      ...(game.upload ? [[OWN, "your list"]] : []),
    ];
    const modes = (this.boards > 1 ? ["normal"] : this.#options.modes).map((mode) => [mode, mode]);
    const toggle = () => {
      more.hidden = !more.hidden;
      this.#draw();
    };
    fill(
      this.bar,
      select("List", lists, game.upload ? OWN : made || game.words, (name) =>
        this.#chooseList(name),
      ),
      select("Mode", modes, game.mode, (mode) => this.change({ mode })),
      button("More", toggle, {
        symbol: "more",
        "aria-expanded": !more.hidden,
        "aria-controls": "more",
        "data-key": "more",
      }),
    );
    fill(
      more,
      h("div.cluster.fields", this.#shapeFields()),
      h("div.cluster", this.#switches()),
      this.#about.element,
    );
  }

  #shapeFields() {
    const { game } = this;
    const { languages, shortest, longest, max_boards } = this.#options;
    const names = Object.entries(languages).sort(([, one], [, other]) => one.localeCompare(other));
    const lengths = range(longest - shortest + 1).map((step) => [shortest + step, shortest + step]);
    const boards = range(max_boards).map((less) => [
      less + 1,
      [less + 1, BOARD_NAMES[less + 1]].filter(Boolean).join(" · "),
    ]);
    const keep = h("input.word-input", {
      value: game.keep_letters,
      placeholder: "such as ñ",
      onchange: (event) => this.#remake({ keep_letters: event.target.value }),
      ...VERBATIM,
    });
    return [
      select("Language", names, game.language ?? "en", (language) => this.#remake({ language })),
      select("Letters", lengths, game.length ?? USUAL_LENGTH, (length) =>
        this.#remake({ length: Number(length) }),
      ),
      this.#severalBoards &&
        select("Boards", boards, this.boards, (count) =>
          this.change({ boards: Number(count), turns: null }),
        ),
      game.fold_accents && field("Letters to keep", keep),
      fileButton("Upload a list", (file) => this.#upload(file), { "data-key": "upload" }),
    ];
  }

  #switches() {
    const { past = [], language, upload: own, fold_accents } = this.game;
    const setPast = (source, on) =>
      this.change({ past: on ? [...past, source] : past.filter((one) => one !== source) });
    const setFold = (on) => this.#remake({ fold_accents: on, keep_letters: null });
    return [
      Object.entries(PAST).map(([source, label]) =>
        check(label, past.includes(source), (on) => setPast(source, on)),
      ),
      (language || own) && check("Ignore accents", fold_accents, setFold),
    ];
  }
}
