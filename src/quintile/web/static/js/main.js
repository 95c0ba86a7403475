// Opens the store, and shows the page that the address names. Pages change without a reload.
import { get, onStatus } from "./lib/api.js";
import { fill, h } from "./lib/dom.js";
import { leavePage } from "./lib/lifetime.js";
import { link, pageOf, ROOT } from "./lib/links.js";
import { ignoreSecondTaps } from "./lib/taps.js";
import { start as explore } from "./pages/explore.js";
import { start as hint } from "./pages/hint.js";
import { start as history } from "./pages/history.js";
import { start as learn } from "./pages/learn.js";
import { start as play } from "./pages/play.js";
import { start as practice } from "./pages/practice.js";
import { start as review } from "./pages/review.js";
import { alertOf } from "./parts/blocks.js";
import { displayControls } from "./parts/display.js";
import { failure } from "./parts/panel.js";
import { arrive, currentSlice, dropForeignLink, followLink, mirror } from "./state/address.js";
import { forgetFilesUnless } from "./state/files.js";
import { initialStore } from "./state/slices.js";
import { openStore, store } from "./state/store.js";

const PAGES = { hint, play, review, history, explore, learn };

const FOREIGN_LINK =
  "That link is to a game on its sender's own word list, which a link cannot carry. Ask them for the file, and upload it in the settings.";

const page = document.getElementById("page");
const titleOf = (name) => name[0].toUpperCase() + name.slice(1);

/** `takeIn(slice)` lets the address change the store, before the store rewrites the address. */
function show(options, takeIn) {
  const slice = currentSlice();
  const isLinked = Boolean(location.search);
  leavePage();
  takeIn(slice);
  mirror(slice);
  document.title = `${titleOf(slice.name)} · Quintile`;
  drawTabs(slice.name === "practice" ? "play" : slice.name);
  ({ ...PAGES, practice })[slice.name](page, slice, options, isLinked);
}

function drawTabs(current) {
  const tab = (name) =>
    h(
      "a",
      { href: link(name), "aria-current": name === current ? "page" : null, "data-key": name },
      titleOf(name),
    );
  fill(document.getElementById("tabs"), Object.keys(PAGES).map(tab));
}

function followWithinApp(event, options) {
  const anchor = event.target.closest?.("a[href]");
  const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
  if (!anchor || !plain || anchor.download || anchor.origin !== location.origin) return;
  if (!(pageOf(anchor) in PAGES)) return;
  event.preventDefault();
  if (anchor.hash) return page.focus();
  if (anchor.search || pageOf(anchor) !== currentSlice().name) {
    window.history.pushState(null, "", anchor.href);
    show(options, followLink);
  }
  scrollTo(0, 0);
}

document.querySelector(".brand").href = ROOT;
drawTabs(pageOf(location));
onStatus((text) => fill(document.getElementById("status"), text));
ignoreSecondTaps();
try {
  const options = await get("options");
  openStore(initialStore(options.defaults));
  fill(document.getElementById("display"), displayControls(options.defaults.high_contrast));
  const dropped = await dropForeignLink();
  show(options, arrive);
  if (dropped) page.prepend(alertOf("warn", FOREIGN_LINK));
  addEventListener("popstate", () => show(options, arrive));
  addEventListener("click", (event) => followWithinApp(event, options));
  // A page that the browser kept alive has missed what was entered since.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  forgetFilesUnless((id) => JSON.stringify(store).includes(id));
} catch (error) {
  fill(
    page,
    failure(error, () => location.reload()),
  );
}
