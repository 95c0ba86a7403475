// A part of a page that waits for the server: it shows that it is working, or why it failed.
import { ApiError } from "../lib/api.js";
import { fill, h, range } from "../lib/dom.js";
import { button } from "./controls.js";
import { notice } from "./blocks.js";

const PASSING = ["busy", "offline"];

export function failure(error, retry) {
  if (!(error instanceof ApiError)) reportError(error);
  const again = PASSING.includes(error.kind) && button("Try again", retry);
  return h("div", { role: "alert" }, notice("bad", error.message, again));
}

const working = (label) =>
  h(
    "div.working",
    range(5).map((spot) => h("i", { style: { "--spot": spot } })),
    h("span", label),
  );

export class Panel {
  element = h("div.panel.stack");
  #running = new AbortController();
  #onError;

  /** `onError` may return what to show in place of the plain message. */
  constructor(onError = () => null) {
    this.#onError = onError;
  }

  /** Shows something at once, and abandons any work under way. */
  show(...children) {
    this.#running.abort();
    this.element.ariaBusy = false;
    fill(this.element, children);
  }

  /**
   * Shows what `work(signal, interim)` returns; `interim(content, label)` shows a first result
   * meanwhile. Earlier work is aborted, which stops its search, and can no longer draw.
   */
  async load(label, work) {
    this.#running.abort();
    const { signal } = (this.#running = new AbortController());
    const interim = (content, next) => signal.aborted || fill(this.element, content, working(next));
    this.element.ariaBusy = true;
    this.element.querySelector(":scope > .working")?.remove();
    this.element.append(working(label));
    try {
      const content = await work(signal, interim);
      if (!signal.aborted) this.show(content);
    } catch (error) {
      if (signal.aborted) return;
      this.show(this.#onError(error) || failure(error, () => this.load(label, work)));
    }
  }
}
