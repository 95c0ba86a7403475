"""The commands that read played games and grade them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Annotated

from rich.padding import Padding
from rich.text import Text

from quintile.app import reviewing
from quintile.app.options import Options, resolve
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.flags import game_flags
from quintile.cli.terminal.drawing import Cell, TextTable
from quintile.cli.terminal.screen import Screen
from quintile.cli.views.scores import grade, groups_table, opener_place, saving_summary, score
from quintile.coach.grades import PASSING, SOUND
from quintile.coach.results import GradedRow, Review
from quintile.played.records import PlayedGame, Reading
from quintile.puzzles.days import puzzle_date
from quintile.rules.patterns import GREEN, YELLOW
from quintile.support.declarations import Option
from quintile.support.errors import InputError
from quintile.support.files import file_name
from quintile.support.text import count, printable

MOST_IN_FULL = 3
_BITS = ">Bits: got/exp."


@command(reviewing.review, (*flags.SEARCH, "offensive"), arguments="guesses")
def review(
    screen: Screen,
    call: Call[reviewing.Reviews],
    share: Annotated[bool, Option("Print only the summary that spoils nothing.")] = False,
) -> None:
    """quintile review crane moist hotel
    quintile review crane=bybby moist=bbybb --answer kefir
    quintile review --file share.txt crane moist hotel --save
    quintile review --file screenshot.png
    quintile review --date yesterday
    """
    _refuse_files(call.arguments["guesses"])
    graded = call()
    screen.notices(graded.notices)
    shown = vars(graded.games[0]) if graded.alone else {"games": graded.games}
    shown = shown | {"notices": graded.notices, "saved": graded.saved}
    shares = "\n\n".join(game.share for game in graded.games)
    screen.show(shown, lambda: screen.say(shares) if share else _draw(screen, graded, call.options))
    if graded.saved:
        screen.notices((saving_summary(graded.saved), *graded.saved.notices))


def _refuse_files(guesses: Iterable[str]) -> None:
    """`read` and `league` take a file with no flag, so people try that here too."""
    for path in map(Path, guesses):
        with suppress(OSError):  # too long for a name
            if path.suffix and path.is_file():
                raise InputError(f"{file_name(path)} is a file.", "Give it with {file}.")


def _draw(screen: Screen, graded: reviewing.Reviews, options: Options) -> None:
    """A few games in full; many as a table."""
    games = list(zip(graded.games, graded.senders, strict=True))
    if len(games) <= MOST_IN_FULL:
        for at, (review, sender) in enumerate(games):
            if at:
                screen.print("")
            _draw_review(screen, review, sender, options)
            for notice in review.notices if len(games) > 1 else ():
                screen.say(notice, style="dim")
        return
    several_players = len(set(graded.senders)) > 1
    rows = [
        (
            review.number,
            score(review),
            screen.word(review.answer or ""),
            grade(review.skill),
            grade(review.luck),
            " ".join(row.verdict for row in review.rows) or "no letters",
            printable(sender or "") if several_players else None,
        )
        for review, sender in games
    ]
    headers = (">Puzzle", "Score", "Answer", ">Skill", ">Luck", "Verdicts", "Player")
    screen.print(TextTable(headers, rows, spare=("Verdicts",)), "")
    screen.say("Add --number N to see one game in full.", style="dim")


def _title(game: Review | PlayedGame, sender: str | None) -> str:
    day = "Game" if game.number is None else f"Wordle {game.number:,} ({puzzle_date(game.number)})"
    if isinstance(game, PlayedGame) and game.title:
        day = f"{printable(game.title)} {game.number}"
    mode = "" if game.mode == "normal" else f", {game.mode} mode"
    return f"{day}{f' by {printable(sender)}' if sender else ''}{mode}"


def _draw_review(screen: Screen, review: Review, sender: str | None, options: Options) -> None:
    rows = len(review.rows) + len(review.ungraded)
    end = f"won in {rows}" if review.solved else "lost" if review.finished else "unfinished"
    grades = {"Skill": review.skill, "Luck": review.luck}
    screen.say(
        f"{_title(review, sender)}: {end}.",
        *(f" {name} {grade(value)}." for name, value in grades.items() if value is not None),
        style="bold",
    )
    if review.typical:
        screen.say(_beside_people(review))
    screen.print("")
    if not review.rows:
        screen.print(*(screen.tiles(row.guess, row.pattern) for row in review.ungraded))
        return
    headers = ("", "Guess", ">Words left", _BITS, "Best", ">Skill", ">Luck", "Verdict")
    cells = [_cells(screen, place, row) for place, row in enumerate(review.rows, 1)]
    cells += [
        (str(place), screen.tiles(row.guess, row.pattern))
        for place, row in enumerate(review.ungraded, len(cells) + 1)
    ]
    screen.print(TextTable(headers, cells, spare=(_BITS, "Best", ">Words left")), "")
    for place, row in enumerate(review.rows, 1):
        screen.say(Text(f"{place}  ", "bold"), _note(screen, row))
        if row.habit and (row.regret > PASSING or row.risk_added):
            screen.print(Padding.indent(groups_table(screen, row.groups), 3))
            screen.to_copy(f"   To practice: {_drill_command(review, place - 1, options)}")
        screen.print("")
    if review.rank and review.of:
        screen.say(opener_place(screen, review.rows[0].guess, review.rank, review.of), "\n")
    _draw_ledger(screen, review)
    if replay := review.replay:
        end = f"wins in {len(replay.rows)}" if replay.solved else "loses"
        screen.say(f"\nFrom the same opener, Quintile {end}:", style="bold")
        screen.print(*(screen.tiles(row.guess, row.pattern) for row in replay.rows))
    screen.say("\nTo share, without spoilers:", style="bold")
    screen.say(review.share)


def _beside_people(review: Review) -> str:
    own = f"you took {review.guesses}" if review.solved else "you lost"
    return (
        f"People take about {review.typical:.1f} on this word (an estimate, "
        f"±{review.typical_error:.1f}){f'; {own}' if review.finished else ''}."
    )


def _drill_command(review: Review, before: int, options: Options) -> str:
    """The position as it was graded: in the game's own mode, and with its day's past answers."""
    words = [f"{row.guess}={row.pattern}" for row in review.rows[:before]]
    usual = resolve(options)
    if not words:
        words = ["--habit opener --top 0"]
    elif review.number is not None and usual.past:
        words.append(f"--number {review.number}")
    own = {name: getattr(review, name) for name in ("mode", "turns")}
    differing = {name: value for name, value in own.items() if value != getattr(usual, name)}
    return " ".join(("quintile drill", *words, *game_flags(replace(options, **differing))))


def _cells(screen: Screen, place: int, row: GradedRow) -> tuple[Cell, ...]:
    gained = "-" if row.bits_gained is None else f"{row.bits_gained:.1f}"
    return (
        str(place),
        screen.tiles(row.guess, row.pattern),
        f"{row.before:,} → {row.after:,}",
        f"{gained}/{row.bits:.1f}",
        screen.word(row.lead if row.lead == row.best else f"{row.lead} ({row.best})"),
        grade(row.skill),
        grade(row.luck),
        Text(row.verdict, screen.ink(GREEN if row.verdict in SOUND else YELLOW)),
    )


def _note(screen: Screen, row: GradedRow) -> str:
    note = row.sentence
    if row.everyday and row.guess not in (row.best, row.everyday) and row.lead != row.everyday:
        note += f" The best everyday word: {screen.word(row.everyday)}."
    if row.words_left:
        left = screen.some(row.words_left, len(row.words_left))
        note += f" {screen.word(row.guess)} left {left}."
    return note


def _draw_ledger(screen: Screen, review: Review) -> None:
    """The running total is what gets rounded, so that the terms add up as they are shown."""
    changes = (change for row in review.rows for change in (row.regret, -row.luck_guesses))
    levels = [round(level, 2) for level in accumulate(changes, initial=review.par)]
    terms = [after - before for before, after in pairwise(levels)]
    regrets, lucks = terms[::2], [-term for term in terms[1::2]]
    lines = [("Par", "", "", f"{levels[0]:.2f}")] + [
        (screen.word(row.guess), _signed(regret), _signed(luck), f"{level:.2f}")
        for row, regret, luck, level in zip(review.rows, regrets, lucks, levels[2::2], strict=True)
    ]
    screen.print(TextTable(("Ledger", ">Regret", ">Luck", ">Heading for"), lines), "")
    whole = review.finished and not review.ungraded
    total = count(review.guesses, "guess") if whole else f"{levels[-1]:.2f} guesses expected"
    sign = "− luck" if round(sum(lucks), 2) >= 0 else "+ bad luck"
    screen.say(
        f"Par {levels[0]:.2f} + regret {sum(regrets):z.2f} {sign} {abs(sum(lucks)):.2f} = {total}",
        ", as a loss counts." if whole and not review.solved else ".",
        style="bold",
    )
    unproven = [str(place) for place, row in enumerate(review.rows, 1) if not row.proven]
    if unproven:
        rows = f"{'rows' if len(unproven) > 1 else 'row'} {', '.join(unproven)}"
        screen.say(f"Best found, not proven: {rows}. A higher --effort looks further.", style="dim")


def _signed(guesses: float) -> str:
    return f"{guesses:+.2f}" if round(guesses, 2) else "0.00"


@command(reviewing.read, flags.WORDS, arguments="file")
def read(screen: Screen, result: Reading) -> None:
    """quintile read chat.txt
    quintile read screenshot.png
    quintile read - --json
    """
    for at, played in enumerate(result.games):
        lines = [Text(_title(played, played.sender), "bold")]
        for row in played.rows:
            lines.append(screen.tiles(row.guess, row.pattern))
            if row.doubtful:
                others = screen.some(row.alternatives)
                lines[-1].append(f" or {others}?" if others else " ?")
        if played.answer:
            lines.append(Text(f"The answer was {screen.word(played.answer)}."))
        screen.say("\n" if at else "", Text("\n").join(lines))
