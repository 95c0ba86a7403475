// Games that arrive whole: a screenshot or a text, by paste, drop or upload.
import { upload } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plural } from "../lib/text.js";
import { notice } from "./blocks.js";
import { fileButton, select } from "./controls.js";
import { Panel } from "./panel.js";

const gameName = ({ number, rows, sender, title }, index) =>
  `${index + 1}. ${number === null ? "No number" : `${title ?? "Wordle"} ${number}`}` +
  `${sender ? ` by ${sender}` : ""}, ${plural(rows.length, "row")}`;

export class Intake {
  #panel = new Panel();
  element = this.#panel.element;
  button = fileButton("Screenshot", (file) => this.read(file), {
    symbol: "image",
    accept: "image/*,text/*",
  });
  #setup;
  #onGame;
  #imageUrl = "";

  /** `onGame(game, all)` gets the game that was read, or the one picked from several. */
  constructor(setup, onGame) {
    this.#setup = setup;
    this.#onGame = onGame;
    document.addEventListener("paste", (event) => this.#pasted(event));
    document.addEventListener("dragover", (event) => this.#dragged(event, true));
    document.addEventListener("dragleave", (event) => this.#dragged(event, false));
    document.addEventListener("drop", (event) => {
      if (this.#dragged(event, false)) this.read(event.dataTransfer.files[0]);
    });
  }

  /** Reads a file or a string. `values` go to the server with it. */
  read(source, values = {}) {
    this.#panel.load("Reading", async (signal) => {
      const { games, notices } = await upload(
        "read",
        source,
        { ...this.#setup.game, ...values },
        signal,
      );
      const pick = (index) => this.#onGame(games[index], games);
      pick(games.length - 1);
      return [
        notices.map((text) => notice(null, text)),
        games.length > 1 &&
          select(
            `${games.length} games found`,
            games.map((game, index) => [index, gameName(game, index)]),
            games.length - 1,
            pick,
          ),
        source.type?.startsWith("image/") && this.#preview(source, games[0]),
      ];
    });
  }

  clear() {
    this.#panel.show();
  }

  #preview(image, { rows }) {
    URL.revokeObjectURL(this.#imageUrl);
    this.#imageUrl = URL.createObjectURL(image);
    return h(
      "details",
      { open: rows.some((row) => row.doubtful) },
      h("summary", `Read ${plural(rows.length, "row")}. Compare with your screenshot`),
      h("div.stack", h("img.shot", { src: this.#imageUrl, alt: "The screenshot that was read" })),
    );
  }

  #dragged(event, over) {
    if (!event.dataTransfer.types.includes("Files")) return false;
    event.preventDefault();
    document.body.classList.toggle("dropping", over);
    return true;
  }

  // A lone word is left for the field that it was pasted into.
  #pasted(event) {
    const [file] = event.clipboardData.files;
    const text = event.clipboardData.getData("text").trim();
    const forField =
      event.target.matches?.("textarea, .field input") || /^[\p{L}\p{M}]*$/u.test(text);
    if (!file && forField) return;
    event.preventDefault();
    this.read(file ?? text);
  }
}
