// Learn: eight short stages, from coloring a row to best play.
import { fill, h } from "../lib/dom.js";
import { address, link } from "../lib/state.js";
import { tile } from "../parts/tiles.js";

const STAGES = {
  coloring: "Coloring, pass by pass",
  weigh: "Weigh a guess",
  solver: "A solver that plays for information",
  trap: "Why the best guess may be one that cannot win",
  greedy: "Greedy against optimal",
  grading: "How a game is graded",
  elsewhere: "Where else it matters",
  anagrams: "The same counter",
};

export async function start(page) {
  const names = Object.keys(STAGES);
  const at = Math.max(0, names.indexOf(address().get("stage")));
  const to = (index) => link("/learn", { stage: names[index] });
  const step = (name, index) =>
    h(
      "a",
      { href: to(index), "aria-current": index === at ? "step" : null },
      tile(String(index + 1), index < at ? "g" : index === at && "y"),
      h("span.name", STAGES[name]),
    );
  const { stage } = await import(`../learn/${names[at]}.js`);
  document.title = `${STAGES[names[at]]} · Quintile`;
  fill(
    page,
    h(
      "div.course",
      h("nav.stages", { "aria-label": "Stages" }, names.map(step)),
      h(
        "article.stack",
        h("h1", STAGES[names[at]]),
        stage(),
        h(
          "div.cluster.apart",
          at > 0 ? h("a.button", { href: to(at - 1) }, "Back") : h("span"),
          at + 1 < names.length
            ? h("a.button.primary", { href: to(at + 1) }, `Next: ${STAGES[names[at + 1]]}`)
            : h("a.button.primary", { href: "/play" }, "Play a game"),
        ),
      ),
    ),
  );
}
