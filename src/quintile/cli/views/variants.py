"""How several boards and Absurdle look in the terminal."""

from collections.abc import Iterable

from rich.text import Text

from quintile.app.parameters import AnyPosition
from quintile.cli.terminal.drawing import TextTable
from quintile.cli.terminal.screen import Screen
from quintile.cli.views import hints
from quintile.solver.results import Row
from quintile.support.text import count
from quintile.variants.results import AbsurdleWin, Board, BoardsHint, BoardsSolution

_CANDIDATES_SHOWN = 6


def draw_win(
    screen: Screen, position: AnyPosition, win: AbsurdleWin, opener: str | None = None
) -> None:
    if win.widened:
        screen.say(hints.WIDENED, style="yellow")
    draw_rows(screen, win.rows)
    guesses = count(len(win.rows), "more guess" if position.clues else "guess")
    screen.say(f"\nCorners the host in {guesses}.", style="bold")
    opening = f" that opens with {screen.word(opener)}" if opener else ""
    if win.proven:
        screen.say(f"Proven: no win{opening} is shorter.")
    else:
        more = "More --effort may find a shorter one, or prove this one."
        screen.say(f"Best found: a win{opening} takes at least {win.lower_bound}. {more}")
    _name_list(screen, position)
    if not win.solved:
        screen.say(f"That is past the limit of {count(position.game.turns, 'turn')}.")


def draw_boards_hint(screen: Screen, position: AnyPosition, hint: BoardsHint) -> None:
    if hint.slip_likely:  # otherwise the table says which board has widened
        hints.draw_widening(screen, hint)
    if position.over:
        screen.say(hints.OUT_OF_TURNS, "\n", style="bold")
    else:
        left = count(sum(not board.solved for board in hint.boards), "board")
        hints.draw_guesses(screen, hint, left, hint.turns_left)
    rows = [(str(number), *_standing(screen, one)) for number, one in enumerate(hint.boards, 1)]
    screen.print(TextTable((">Board", ">Words", "Likeliest"), rows))
    if hint.guaranteed and hint.turns_left is not None:
        widened = any(board.widened and not board.solved for board in hint.boards)
        screen.print("", hints.guarantee(widened))
    hints.draw_repairs(screen, hint)
    hints.draw_warnings(screen, hint.warnings)
    _name_list(screen, position)


def _name_list(screen: Screen, position: AnyPosition) -> None:
    screen.say(f"The words are those of the {position.game.words.name} list.", style="dim")


def _standing(screen: Screen, board: Board) -> tuple[str, Text]:
    if board.answer:
        return "", Text(f"solved: {screen.word(board.answer)}", "dim")
    words = Text(screen.some([one.word for one in board.candidates], _CANDIDATES_SHOWN))
    if board.widened:
        words.append(" (no listed answer fits, so these are from every allowed word)", "yellow")
    return f"{board.remaining:,}", words


def draw_solution(screen: Screen, start: AnyPosition, solution: BoardsSolution) -> None:
    rows = [(row.guess, row.patterns) for row in solution.rows]
    hints.draw_boards(screen, rows, [row.remaining for row in solution.rows])
    won = f"Solved every board in {count(len(solution.rows), 'guess')}."
    screen.say(won if solution.solved else missed(screen, solution), style="bold")
    screen.say("The number beside a row is the words that it left.", style="dim")
    _name_list(screen, start)
    if solution.widened:
        screen.say("An answer is not a listed one, so its board widened to every allowed word.")


def missed(screen: Screen, solution: BoardsSolution) -> str:
    played = {row.guess for row in solution.rows}
    boards = [
        f"board {number} was {screen.word(answer)}"
        for number, answer in enumerate(solution.answers, 1)
        if answer not in played
    ]
    return f"Lost: {', '.join(boards)}."


def draw_rows(screen: Screen, rows: Iterable[Row]) -> None:
    """A game's rows, each with the number of words that it left."""
    cells = [
        (
            str(turn),
            screen.tiles(row.guess, row.pattern),
            "" if set(row.pattern) == {"g"} else f"{count(row.remaining, 'word')} left",
        )
        for turn, row in enumerate(rows, 1)
    ]
    screen.print(TextTable((">", "", ""), cells))
