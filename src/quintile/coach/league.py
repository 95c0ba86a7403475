"""A group's league. It compares players on the same puzzles, so skipping hard days does not pay."""

import datetime
import math
import statistics
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations

from quintile.coach.grades import average
from quintile.played.records import Result
from quintile.puzzles.days import puzzle_date
from quintile.support.tabular import Tabular
from quintile.support.text import count, printable

LEAST_SHARED = 5
HARDEST_SHOWN, PLAYERS_SHARED, MOST_PAIRED = 5, 10, 50
# A normal variable lies further from its mean than this one time in twenty.
_BEYOND_CHANCE = 1.96

Games = Mapping[str, Mapping[int, Result]]
Scores = Mapping[int, int]
Grades = Sequence[tuple[float | None, float | None]]


@dataclass(frozen=True)
class LeaguePlayer:
    """`edge` is the mean of the player's score less the others' mean, over `shared` puzzles.

    A negative edge is good, and `edge_error` is its standard error. `skill` and `luck` are means
    over the `graded` games, whose words were pasted.
    """

    name: str
    games: int
    mean: float
    losses: int
    days_won: int
    edge: float | None
    edge_error: float | None
    shared: int
    graded: int
    skill: float | None
    luck: float | None


@dataclass(frozen=True)
class HeadToHead:
    """How `player`, the higher in the table, did against `rival` on the puzzles both played."""

    player: str
    rival: str
    wins: int
    ties: int
    losses: int


@dataclass(frozen=True)
class HardDay:
    number: int
    date: datetime.date
    players: int
    mean: float
    losses: int


@dataclass(frozen=True)
class League(Tabular):
    """The players, best first. `unattributed` counts the games whose sender is not known.

    `lead` says whether first place is beyond chance, and `unranked` who is last for want of games,
    if anyone is. `share` is a few lines to post back.
    """

    _ROWS = "players"

    players: tuple[LeaguePlayer, ...]
    puzzles: int
    lead: str
    head_to_head: tuple[HeadToHead, ...]
    hardest: tuple[HardDay, ...]
    share: str
    unranked: str
    unattributed: int = 0
    notices: tuple[str, ...] = ()


def rank(games: Games, turns: int, grades: Mapping[str, Grades]) -> League:
    """The league of each player's finished games, by puzzle. `grades` are (skill, luck)."""
    scores = {
        name: {day: one.score(turns) for day, one in own.items()} for name, own in games.items()
    }
    days: defaultdict[int, list[int]] = defaultdict(list)
    for own in scores.values():
        for day, score in own.items():
            days[day].append(score)
    totals = {day: (sum(all_), len(all_), min(all_)) for day, all_ in days.items()}
    players = sorted(
        (_player(name, games[name], scores[name], totals, grades.get(name, ())) for name in games),
        key=lambda one: (one.shared < LEAST_SHARED, one.edge is None, one.edge, one.mean, one.name),
    )
    names = [player.name for player in players]
    records = (_record(*pair, scores) for pair in combinations(names[:MOST_PAIRED], 2))
    contested = [day for day in days if len(days[day]) > 1]
    contested.sort(key=lambda day: (-statistics.fmean(days[day]), -len(days[day]), day))
    lead = _lead(players, scores)
    return League(
        players=tuple(players),
        puzzles=len(days),
        lead=lead,
        head_to_head=tuple(one for one in records if one.wins + one.ties + one.losses),
        hardest=tuple(_hard_day(day, days[day], games) for day in contested[:HARDEST_SHOWN]),
        share=_share(players, sorted(days), lead),
        unranked=_unranked(players),
    )


def hundredths(value: float, *, signed: bool = False) -> str:
    """Rounded as a page rounds it, with halves away from zero, so that all its forms agree."""
    rounded = Decimal(repr(value)).quantize(Decimal("0.01"), ROUND_HALF_UP)
    if not rounded:
        return "0.00"  # with no sign, which a browser's Decimal cannot be told to drop
    return f"{rounded:+}" if signed else str(rounded)


def _player(
    name: str,
    games: Mapping[int, Result],
    scores: Scores,
    totals: Mapping[int, tuple[int, int, int]],
    grades: Grades,
) -> LeaguePlayer:
    gaps, won = [], 0
    for day, score in scores.items():
        total, players, best = totals[day]
        if players > 1:
            gaps.append(score - (total - score) / (players - 1))
            won += score == best
    return LeaguePlayer(
        name=name,
        games=len(scores),
        mean=statistics.fmean(scores.values()),
        losses=sum(not game.solved for game in games.values()),
        days_won=won,
        edge=average(gaps),
        edge_error=statistics.stdev(gaps) / math.sqrt(len(gaps)) if len(gaps) > 1 else None,
        shared=len(gaps),
        graded=len(grades),
        skill=average(skill for skill, _ in grades),
        luck=average(luck for _, luck in grades),
    )


def _margins(own: Scores, other: Scores) -> list[int]:
    """The guesses saved against a rival, on each puzzle that both played."""
    return [other[day] - score for day, score in own.items() if day in other]


def _record(player: str, rival: str, scores: Mapping[str, Scores]) -> HeadToHead:
    margins = _margins(scores[player], scores[rival])
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    return HeadToHead(player, rival, wins, ties, len(margins) - wins - ties)


def _hard_day(day: int, scores: Sequence[int], games: Games) -> HardDay:
    losses = sum(day in own and not own[day].solved for own in games.values())
    return HardDay(day, puzzle_date(day), len(scores), statistics.fmean(scores), losses)


def _lead(players: Sequence[LeaguePlayer], scores: Mapping[str, Scores]) -> str:
    """Between equals each margin is as likely either way, which gives their sum a known spread."""
    if len(players) < 2 or players[1].edge is None:
        return "No two players have played the same puzzle, so nobody leads."
    first, second = (printable(player.name) for player in players[:2])
    margins = _margins(scores[players[0].name], scores[players[1].name])
    common = count(len(margins), "puzzle")
    if players[0].edge == players[1].edge:
        return f"{first} and {second} are level, and any gap between them is within chance."
    if len(margins) < LEAST_SHARED:
        return f"{first} leads {second}, but with {common} in common that is within chance."
    # Scores are whole numbers, so the normal curve needs a step's grace.
    if sum(margins) - 1 > _BEYOND_CHANCE * math.hypot(*margins):
        saved = f"{hundredths(statistics.fmean(margins))} guesses a game over {common}"
        return f"{first} leads {second} by {saved}, which is more than luck would explain."
    return f"{first} leads {second}, but over their {common} in common that is within chance."


def _unranked(players: Sequence[LeaguePlayer]) -> str:
    few = [printable(one.name) for one in players if one.shared < LEAST_SHARED <= players[0].shared]
    reason = f"Listed last, with under {LEAST_SHARED} shared puzzles, which is too few to rank"
    return f"{reason}: {', '.join(few)}." if few else ""


def _share(players: Sequence[LeaguePlayer], days: Sequence[int], lead: str) -> str:
    """It has no tiles and no header, so that posting it adds no game to the chat."""
    if not players:
        return lead
    lines = [f"Wordle league, {puzzle_date(days[0])} to {puzzle_date(days[-1])}"]
    for place, player in enumerate(players[:PLAYERS_SHARED], 1):
        line = f"{place}. {printable(player.name)}: {hundredths(player.mean)}"
        line += f" in {count(player.games, 'game')}"
        if player.edge is not None:
            line += f", edge {hundredths(player.edge, signed=True)}"
        lines.append(line)
    return "\n".join(filter(None, [*lines, _unranked(players[:PLAYERS_SHARED]), lead]))
