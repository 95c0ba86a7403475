// A group chat's league: the table, a chart of each player's edge, and the hardest days.
import { h } from "../lib/dom.js";
import { fixed, plural, signed, whole } from "../lib/text.js";
import { aside, card, lossNote, notice, table } from "./blocks.js";
import { barsAroundZero } from "./charts.js";
import { copyButton } from "./controls.js";
import { score } from "./graded.js";

const MOST_CHARTED = 30;

export function league(result) {
  const { players, puzzles, lead, unranked, head_to_head, hardest, share, notices } = result;
  const graded = players.some((one) => one.graded);
  const columns = [
    [h("span.unseen", "Place"), (one) => players.indexOf(one) + 1, "number"],
    ["Player", (one) => h("bdi.name", one.name)],
    ["Games", (one) => whole(one.games), "number"],
    ["Mean", (one) => fixed(one.mean), "number"],
    ["Lost", (one) => whole(one.losses), "number roomy"],
    ["Days won", (one) => whole(one.days_won), "number roomy"],
    ["Edge", (one) => (one.edge === null ? "–" : signed(one.edge)), "number"],
    graded && ["Skill", (one) => score(one.skill), "number roomy"],
    graded && ["Luck", (one) => score(one.luck), "number roomy"],
  ];
  const edges = players
    .filter((one) => one.edge !== null)
    .slice(0, MOST_CHARTED)
    .map(({ name, edge, edge_error }) => ({ name, value: edge, error: edge_error ?? 0 }));
  const records = [
    ["Players", (one) => h("span.name", h("bdi", one.player), " v ", h("bdi", one.rival))],
    ["Won", (one) => whole(one.wins), "number"],
    ["Tied", (one) => whole(one.ties), "number"],
    ["Lost", (one) => whole(one.losses), "number"],
  ];
  const days = [
    ["Puzzle", (one) => whole(one.number)],
    ["Date", (one) => one.date],
    ["Mean", (one) => fixed(one.mean), "number"],
    ["Lost", (one) => `${one.losses} of ${one.players}`, "number"],
  ];
  return [
    notices.map((text) => notice(null, text)),
    h(
      "div.columns.even",
      card(
        [`The table, over ${plural(puzzles, "puzzle")}`, copyButton("Copy for the chat", share)],
        table("League", columns, players),
        h("p", lead),
        Boolean(unranked) && aside(unranked),
        players.some((one) => one.losses) && lossNote(),
      ),
      edges.length > 0 &&
        card(
          "Edge",
          barsAroundZero("Each player's edge, in guesses", edges),
          aside(
            "Guesses against the others' mean on the same puzzles, so left is better. The thin line is the standard error.",
          ),
        ),
      head_to_head.length > 0 && card("Head to head", table("Head to head", records, head_to_head)),
      hardest.length > 0 && card("The hardest days", table("The hardest days", days, hardest)),
    ),
  ];
}
