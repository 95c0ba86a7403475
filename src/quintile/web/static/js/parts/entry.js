// Typing a guess: a real text field behind a row of tiles, and an on-screen keyboard.
import { fill, h, range } from "../lib/dom.js";
import { letters, upper } from "../lib/text.js";
import { VERBATIM } from "./controls.js";
import { icon } from "./icons.js";
import { COLORS, tile } from "./tiles.js";

const TAKES_KEYS = "input:not([type=checkbox]), textarea, select";
const TAKES_ENTER = "a, button, summary";

export class Entry {
  keyboard = h("div.keyboard", { role: "group", "aria-label": "Keyboard" });
  #input = h("input", {
    type: "text",
    dir: "auto",
    "aria-label": "Your guess",
    enterkeyhint: "enter",
    ...VERBATIM,
  });
  #tiles = h("span.tiles", { "aria-hidden": true });
  element = h("form.entry", this.#tiles, this.#input);
  #about = { length: 0, keyboard: [] };

  constructor(onWord) {
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#input.value) onWord(this.#input.value);
    });
    this.#input.addEventListener("input", (event) =>
      event.isComposing ? this.#drawTiles() : this.set(this.#input.value),
    );
    this.#input.addEventListener("compositionend", () => this.set(this.#input.value));
    document.addEventListener("keydown", (event) => this.#capture(event));
  }

  /** Fits the row and the keys to a game. `colors` has each board's colors by letter. */
  fit(about, colors = []) {
    this.#about = about;
    this.#tiles.dir = about.right_to_left ? "rtl" : "ltr";
    this.set(this.#input.value);
    const rows = about.keyboard.map((row) => row.map((letter) => this.#letterKey(letter, colors)));
    rows.at(-1)?.unshift(
      this.#key("Enter", icon("enter"), () => this.element.requestSubmit(), {
        class: ["wide", "enter"],
      }),
    );
    rows.at(-1)?.push(
      this.#key("Erase", icon("erase"), () => this.set(this.#typed.slice(0, -1).join("")), {
        class: "wide",
      }),
    );
    fill(
      this.keyboard,
      rows.map((keys) => h("div", keys)),
    );
  }

  set(text) {
    const kept = letters(text.replace(/[^\p{L}\p{M}]/gu, ""))
      .slice(0, this.#about.length)
      .join("");
    if (kept !== this.#input.value) this.#input.value = kept;
    this.#drawTiles();
  }

  /** Empties the row, and returns a function that puts its word back unless another was begun. */
  take() {
    const word = this.#input.value;
    this.set("");
    return () => this.#input.value || this.set(word);
  }

  /** On a touch screen the focus would raise a second keyboard over this one. */
  focus() {
    if (matchMedia("(hover: hover)").matches) this.#input.focus({ preventScroll: true });
  }

  get #typed() {
    return letters(this.#input.value);
  }

  #drawTiles() {
    const typed = this.#typed;
    fill(
      this.#tiles,
      range(this.#about.length).map((spot) =>
        tile(typed[spot], null, { class: spot === typed.length && "next" }),
      ),
    );
  }

  // The keys stay out of the tab order: whoever tabs has the real ones.
  #key(label, face, onclick, attributes) {
    const onmousedown = (event) => event.preventDefault();
    return h(
      "button.key",
      { type: "button", tabindex: -1, "aria-label": label, onclick, onmousedown, ...attributes },
      face,
    );
  }

  #letterKey(letter, colors) {
    const shown = colors.map((board) => board[letter]);
    const label = [upper(letter), ...shown.map((color) => COLORS[color])]
      .filter(Boolean)
      .join(", ");
    const alike = new Set(shown).size <= 1;
    const marks =
      !alike &&
      h(
        "span.marks",
        shown.map((color) => h("span", { "data-color": color })),
      );
    return this.#key(label, [upper(letter), marks], () => this.set(this.#input.value + letter), {
      "data-color": alike && shown[0],
    });
  }

  /** Typing anywhere on the page types a guess. */
  #capture({ key, target, ctrlKey, metaKey }) {
    if (ctrlKey || metaKey || target.matches(TAKES_KEYS)) return;
    const submits = key === "Enter" && !target.matches(TAKES_ENTER);
    if (submits || /^(\p{L}|Backspace|Dead)$/u.test(key))
      this.#input.focus({ preventScroll: true });
  }
}
