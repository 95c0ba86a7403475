"""A position and its hint, drawn for the terminal."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date, timedelta
from itertools import groupby, zip_longest

from rich.text import Text

from quintile.app.options import Options
from quintile.app.parameters import AnyPosition
from quintile.cli.flags import game_flags
from quintile.cli.terminal.drawing import Cell, TextTable, repair_lines, status
from quintile.cli.terminal.screen import Screen
from quintile.rules.clues import Clue
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN
from quintile.solver.results import Advice, Candidate, Hint, Nudges, OwnOpener, Suggestion, Tried
from quintile.support.text import count, loss_note, percent

WIDENED = "No listed answer fits, so this looks at every allowed word."
OUT_OF_TURNS = "No turns are left. To play on, add --turns 0."

_GAP = 3
_CANDIDATES_SHOWN = 8
_MONTH = timedelta(days=31)

Rows = Sequence[tuple[Word, Sequence[str | None]]]


def rows_of(position: AnyPosition) -> Rows:
    """Each guess with its pattern on every board, or None where that was solved."""
    rows = zip_longest(*(board.clues for board in position.boards))
    return [
        (next(filter(None, row)).guess, [one.pattern if one else None for one in row])
        for row in rows
    ]


def draw_boards(screen: Screen, rows: Rows, left: Sequence[Sequence[int]] = ()) -> None:
    """The boards side by side, as many to a band as fit; `left` puts a count beside each row."""
    columns = []
    for board in range(len(rows[0][1]) if rows else 0):
        column = [Text(f"Board {board + 1}", "dim")] if len(rows[0][1]) > 1 else []
        for at, (guess, patterns) in enumerate(rows):
            if pattern := patterns[board]:
                column.append(screen.tiles(guess, pattern))
                if left and set(pattern) != {GREEN}:
                    column[-1].append(f" {left[at][board]:,}", "dim")
        columns.append(column)
    width = max((cell.cell_len for column in columns for cell in column), default=0) + _GAP
    abreast = 1
    while 2 * abreast * width - _GAP <= screen.out.width:
        abreast *= 2
    for start in range(0, len(columns), abreast):
        for cells in zip_longest(*columns[start : start + abreast], fillvalue=Text()):
            *parts, _ = (part for one in cells for part in (one, " " * (width - one.cell_len)))
            screen.say(*parts)
        screen.print("")


def draw_board(screen: Screen, position: AnyPosition) -> None:
    draw_boards(screen, rows_of(position))
    if position.boards[0].widened:
        screen.say(WIDENED, style="yellow")


def draw_hint(screen: Screen, hint: Hint, turns_left: int | None) -> None:
    """The advice for a game that is not over."""
    past = hint.past_answers
    draw_widening(screen, hint)
    draw_guesses(screen, hint, count(hint.remaining, "word"), turns_left, hint.opener, past)
    draw_candidates(screen, hint.candidates, past)
    if unlisted := [_marked(screen, word, past) for word in hint.unlisted]:
        screen.say(_label("Unlisted words that also fit"), ", ".join(unlisted))
    if hint.guaranteed and turns_left is not None:
        screen.say(guarantee(hint.widened))
    draw_repairs(screen, hint)
    draw_warnings(screen, hint.warnings)
    draw_past(screen, hint.past_until, marked=bool(past))


def draw_past(screen: Screen, until: date | None, *, marked: bool) -> None:
    if until or marked:
        mark, reach = " (*)" if marked else "", f" up to {until}" if until else ""
        is_old = until and date.today() - until > _MONTH
        newer = " 'quintile update' adds newer ones." if is_old else ""
        screen.say(f"Past answers{mark}{reach} count as unlikely.{newer}", style="dim")


def draw_widening(screen: Screen, advice: Advice | Nudges) -> None:
    """A likely slip comes before all advice, which it would make worthless."""
    if advice.slip_likely:
        screen.say("No word in ordinary use fits. A tile may have slipped:", style="bold yellow")
        screen.print(*repair_lines(advice.repairs), "")
        screen.say("If the colors are right, this looks at every allowed word.", style="yellow")
    elif advice.widened:
        screen.say(WIDENED, style="yellow")


def draw_repairs(screen: Screen, advice: Advice | Nudges) -> None:
    """The slips that are only possible come after the advice."""
    if advice.repairs and not advice.slip_likely:
        lines = repair_lines(advice.repairs)
        screen.print("Or a tile slipped, and the answer is a listed one:", *lines)


def draw_guesses(
    screen: Screen,
    hint: Advice,
    left: str,
    turns_left: int | None,
    opener: OwnOpener | None = None,
    past: Collection[Word] = (),
) -> None:
    """The word to play, the table of the best, and the player's own words beside them."""
    best, everyday, shown = hint.suggestions[0], hint.everyday, hint.suggestions
    turns = "" if turns_left is None else f" and {count(turns_left, 'turn')}"
    lead = Text(screen.word(hint.lead or best.guess), f"bold {screen.ink(GREEN)}")
    screen.say(f"{left}{turns} left. Play ", lead, ".")
    if everyday and hint.lead == everyday.guess:
        margin = _guesses(hint.everyday_cost or 0)
        screen.say(f"{screen.word(best.guess)} is the best word, by {margin}.", style="dim")
        shown = (everyday, *(one for one in shown if one != everyday))
    screen.print("")
    if opener:
        screen.say(_label("Your opener"), *_priced(screen, opener, best), "\n")
    _draw_suggestions(screen, shown, turns_left, (*hint.tried, opener), past)
    screen.print("")
    if everyday and hint.lead != everyday.guess:
        screen.say(_label("Everyday word"), *_priced(screen, everyday, best))
    for one in hint.tried:
        screen.say(_label("Your word"), *_priced(screen, one, best))


def guarantee(widened: bool) -> str:
    among = "the allowed words that fit" if widened else "the listed answers"
    return f"With best play, a win is guaranteed among {among}."


def offer_review(
    screen: Screen,
    options: Options,
    clues: Sequence[Clue],
    answer: Word | None = None,
    puzzle: int | None = None,
) -> None:
    """The command that grades a finished game. Without the answer, a loss needs its colors."""
    won = clues[-1].pattern.won
    rows = [clue.guess if won or answer else str(clue) for clue in clues]
    named = [f"--answer {answer}"] if answer and not won else []
    named += [] if puzzle is None else [f"--number {puzzle}"]
    command = " ".join(("quintile review", *rows, *named, *game_flags(options)))
    screen.to_copy(f"To grade the game: {command}")


def _draw_suggestions(
    screen: Screen,
    suggestions: Sequence[Suggestion],
    turns_left: int | None,
    own: Iterable[Tried | OwnOpener | None],
    past: Collection[Word],
) -> None:
    """What holds for every row, and for the player's `own` words, is said once below."""
    mixed = len({one.proven for one in suggestions}) > 1
    rows: list[Sequence[Cell]] = [
        (
            Text(_marked(screen, one.guess, past), "bold" if one is suggestions[0] else ""),
            f"{one.mean:.3f}",
            f"{one.bits:.2f}",
            percent(one.win_probability),
            percent(one.loss_probability),
            status(one.proven) if mixed else None,
            one.reason,
        )
        for one in suggestions
    ]
    headers = ("Guess", ">Mean", ">Bits", ">Wins", ">Loses", "Value", "Why")
    screen.print(TextTable(headers, rows, spare=(">Bits", "Why")))
    every = "" if mixed else f" Values: {status(suggestions[0].proven)}."
    screen.say(f"Mean: the guesses to finish, with this one.{every}", style="dim")
    if turns_left and any(one and one.loss_probability for one in (*suggestions, *own)):
        screen.say(loss_note(turns_left), style="dim")


def draw_candidates(
    screen: Screen, candidates: Sequence[Candidate], past: Collection[Word]
) -> None:
    shown = candidates[:_CANDIDATES_SHOWN]
    parts: list[str | Text] = []
    for chance, run in groupby(shown, key=lambda one: percent(one.probability)):
        words = [_marked(screen, one.word, past) for one in run]
        each = " each" if len(words) > 1 else ""
        parts += [", ", ", ".join(words), Text(f" ({chance}{each})", "dim")]
    more = f" and {len(candidates) - len(shown):,} more" if len(shown) < len(candidates) else ""
    screen.say(_label("Likeliest"), *parts[1:], more)


def draw_warnings(screen: Screen, warnings: Iterable[str]) -> None:
    for warning in warnings:
        screen.say(Text("Careful: ", "bold yellow"), warning)


def _marked(screen: Screen, word: Word, past: Collection[Word]) -> str:
    return f"{screen.word(word)}*" if word in past else screen.word(word)


def _label(text: str) -> Text:
    return Text(f"{text}: ", "dim")


def _priced(screen: Screen, word: Suggestion | OwnOpener, best: Suggestion) -> tuple[Text, str]:
    cost = word.cost if isinstance(word, Tried | OwnOpener) else word.mean - best.mean
    if word.loss_probability > best.loss_probability:
        price = f"which loses {percent(word.loss_probability)} of games ({cost:+.3f} guesses)"
    elif cost:
        price = f"{'at a cost of' if cost > 0 else 'better by'} {_guesses(abs(cost))}"
    else:
        price = "as good as the best"
    found = "" if word.proven else " (best found)"
    return Text(screen.word(word.guess), "bold"), f", {price}{found}."


def _guesses(cost: float) -> str:
    return f"{cost:.3f} guesses" if cost >= 0.0005 else "next to nothing"
