"""The branches of `hint`, `solve`, `bench` and `play` for several boards."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from quintile.cli.advice import (
    OUT_OF_TURNS,
    draw_headline,
    draw_suggestions,
    draw_warnings,
    guarantee,
)
from quintile.cli.bench_file import answers_in
from quintile.cli.companion import Advice, converse
from quintile.cli.drawing import count
from quintile.cli.games import draw_bench
from quintile.cli.options import Options
from quintile.cli.playing import HOW_TO_PLAY, keyboard, read_guess
from quintile.cli.screen import Screen
from quintile.cli.tables import Table
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN
from quintile.variants.boards import BoardsGame, BoardsPosition
from quintile.variants.clues import parse_clues
from quintile.variants.results import Board, BoardsHint, BoardsRow, BoardsSolution

DEFAULT_GAMES = 100

_GAP = 3
_CANDIDATES_SHOWN = 6

Rows = Sequence[tuple[Word, Sequence[str | None]]]


def hint(
    options: Options, screen: Screen, clues: list[str], boards: int, top: int, interactive: bool
) -> None:
    game = _game(options, screen, boards)

    def advise(rows: list[str]) -> Advice:
        position = game.position(parse_clues(rows, game.words.spelling, boards))
        with screen.watching() as watch:
            result = position.hint(
                top=top, strategy=options.strategy, effort=options.effort, watch=watch
            )
        screen.show(result, lambda: _draw_hint(screen, position, result))
        return Advice(result.suggestions[0].guess if result.suggestions else None, position.won)

    if interactive:
        converse(screen, clues, advise)
    else:
        advise(clues)


def solve(options: Options, screen: Screen, answers: list[str], opener: str | None) -> None:
    game = _game(options, screen, len(answers))
    with screen.watching() as watch:
        solution = game.solve(
            answers, options.strategy, opener=opener, effort=options.effort, watch=watch
        )
    screen.show(solution, lambda: _draw_solution(screen, solution))


def bench(
    options: Options,
    screen: Screen,
    boards: int,
    games: int | None,
    seed: int | None,
    opener: str | None,
    on: str | None,
) -> None:
    game = _game(options, screen, boards)
    listed = None if on is None else answers_in(screen, on, game.game, boards)
    with screen.watching() as watch:
        result = game.bench(
            options.strategy,
            games=games or DEFAULT_GAMES,
            seed=seed or 0,
            on=listed,
            opener=opener,
            effort=options.effort,
            watch=watch,
        )
    screen.show(result, lambda: draw_bench(screen, result, game.turns))


def play(options: Options, screen: Screen, boards: int, seed: int | None) -> None:
    game = _game(options, screen, boards)
    words, answers, position = game.words, game.draw(seed), game.start()
    screen.say(f"Find {boards} words of {words.length} letters ({words.name}).", style="bold")
    screen.say(HOW_TO_PLAY, style="dim")

    def suggest() -> Word:
        with screen.watching() as watch:
            return position.choose(watch=watch)

    rows: list[BoardsRow] = []
    while not position.over:
        if (guess := read_guess(screen, game.game, len(rows) + 1, suggest)) is None:
            screen.print("")
            break
        position = position.play(guess, answers)
        rows.append(position.row())
        screen.print("")
        _draw_boards(screen, _rows(position)[0 if screen.out.is_terminal else -1 :])
        if not position.over:
            clues = [clue for board in position.open for clue in board.clues]
            screen.print(*keyboard(screen, words.alphabet, clues))
    widened = any(board.widened for board in position.boards)
    result = BoardsSolution(answers, position.won, widened, tuple(rows))
    screen.show(result, lambda: screen.say(_outcome(screen, result, "You won"), style="bold"))


def _game(options: Options, screen: Screen, boards: int) -> BoardsGame:
    words = options.word_list(screen)
    return BoardsGame(
        words, boards, mode=options.mode, turns=options.turns, threads=options.threads
    )


def _rows(position: BoardsPosition) -> Rows:
    return [(clue.guess, clue.patterns) for clue in position.clues]


def _draw_boards(screen: Screen, rows: Rows, left: Sequence[Sequence[int]] = ()) -> None:
    """The boards side by side, as many to a band as fit; `left` puts a count beside each row."""
    columns = []
    for board in range(len(rows[0][1]) if rows else 0):
        column = [Text(f"Board {board + 1}", "dim")]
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


def _draw_hint(screen: Screen, position: BoardsPosition, hint: BoardsHint) -> None:
    _draw_boards(screen, _rows(position))
    if position.won:
        screen.say(f"All solved in {count(len(position.clues), 'guess')}.", style="bold")
        return
    if position.over:
        screen.say(OUT_OF_TURNS, style="bold")
    else:
        left = count(len(position.open), "board")
        draw_headline(screen, left, hint.turns_left, hint.suggestions[0].guess)
        draw_suggestions(screen, hint.suggestions)
    rows = [(str(number), *_standing(screen, one)) for number, one in enumerate(hint.boards, 1)]
    screen.print("", Table((">Board", ">Words", "Likeliest"), rows))
    if hint.guaranteed and hint.turns_left is not None:
        screen.print("", guarantee(any(board.widened for board in position.open)))
    draw_warnings(screen, hint.warnings)


def _standing(screen: Screen, board: Board) -> tuple[str, Text]:
    if board.answer:
        return "", Text(f"solved: {screen.word(board.answer)}", "dim")
    words = Text(screen.some([one.word for one in board.candidates], _CANDIDATES_SHOWN))
    if board.widened:
        words.append(" (no listed answer fits, so these are from every allowed word)", "yellow")
    return f"{board.remaining:,}", words


def _draw_solution(screen: Screen, solution: BoardsSolution) -> None:
    rows = [(row.guess, row.patterns) for row in solution.rows]
    _draw_boards(screen, rows, [row.remaining for row in solution.rows])
    screen.say(_outcome(screen, solution, "Solved every board"), style="bold")
    screen.say("The number beside a row is the words that it left.", style="dim")
    if solution.widened:
        screen.say("An answer is not a listed one, so its board widened to every allowed word.")


def _outcome(screen: Screen, solution: BoardsSolution, won: str) -> str:
    if solution.solved:
        return f"{won} in {count(len(solution.rows), 'guess')}."
    played = {row.guess for row in solution.rows}
    missed = [
        f"board {number} was {screen.word(answer)}"
        for number, answer in enumerate(solution.answers, 1)
        if answer not in played
    ]
    return f"Lost: {', '.join(missed)}."
