"""The `--absurdle` branches of `hint`, `solve` and `play`."""

from quintile.cli.advice import WIDENED, draw_clues
from quintile.cli.drawing import count
from quintile.cli.games import draw_rows
from quintile.cli.options import Options, typed_clues
from quintile.cli.playing import play_board
from quintile.cli.screen import Screen
from quintile.variants.absurdle import reply, shortest_win
from quintile.variants.results import AbsurdleWin


def solve(options: Options, screen: Screen, clues: list[str], opener: str | None = None) -> None:
    """A shortest win, from the start or from the clues so far."""
    game = options.game(screen, turns=0)
    position = game.position(typed_clues(clues, game.words))
    with screen.watching() as watch:
        win = shortest_win(position, opener=opener, effort=options.effort, watch=watch)

    def draw() -> None:
        draw_clues(screen, position.clues)
        if position.won:
            screen.say(f"Solved in {count(len(position.clues), 'guess')}.", style="bold")
            return
        if win.widened:
            screen.say(WIDENED, style="yellow")
        draw_rows(screen, win.rows)
        guesses = count(len(win.rows), "more guess" if clues else "guess")
        screen.say(f"\nCorners the host in {guesses}.", style="bold")
        screen.say(_standing(win, f" that opens with {screen.word(opener)}" if opener else ""))
        if not win.solved:
            screen.say(f"That is past the limit of {count(game.turns, 'turn')}.")

    screen.show(win, draw)


def play(options: Options, screen: Screen) -> None:
    game = options.game(screen, turns=0)
    title = f"Absurdle ({game.words.name}): the host keeps as many words as it can. Corner it."
    end = play_board(screen, game.start(), reply, title)

    def draw() -> None:
        if not end.won:
            screen.say(f"\nThe host still had {screen.some(end.candidates)}.", style="bold")

    screen.show({"solved": end.won, "remaining": len(end.candidates), "rows": end.clues}, draw)


def _standing(win: AbsurdleWin, opening: str) -> str:
    if win.proven:
        return f"Proven: no win{opening} is shorter."
    return (
        f"Best found: a win{opening} takes at least {win.lower_bound}. "
        "More --effort may find a shorter one, or prove this one."
    )
