"""The commands that play games out, and the one that fetches past puzzles to play."""

from typing import Any

from rich.text import Text

from quintile.app import playing
from quintile.app.options import Options, asked_opener
from quintile.app.parameters import AnyPosition, InGame
from quintile.cli import flags
from quintile.cli.command import Call, command
from quintile.cli.terminal.drawing import duration, facts
from quintile.cli.terminal.screen import QUIT, Screen
from quintile.cli.views.hints import draw_boards, offer_review, rows_of
from quintile.cli.views.scores import histogram
from quintile.cli.views.variants import draw_rows, draw_solution, draw_win, missed
from quintile.puzzles.days import named_day, puzzle_date
from quintile.puzzles.past import Update
from quintile.rules.clues import key_colors
from quintile.rules.letters import Word
from quintile.rules.patterns import GREEN, YELLOW
from quintile.solver.results import Bench, Solution
from quintile.support.errors import InputError
from quintile.support.text import count, loss_note
from quintile.variants.results import AbsurdleEnd, AbsurdleWin, BoardsSolution
from quintile.words.keyboard import keyboard
from quintile.words.wordlist import WordList

_UNTRIED = "?"


@command(playing.deal, (*flags.GAME, "vocabulary", "offensive", "threads"))
def play(screen: Screen, call: Call[InGame[tuple[Word, ...]]]) -> None:
    """quintile play
    quintile play --mode hard --seed 7
    quintile play --date yesterday
    quintile play --boards 4
    quintile play --absurdle
    """
    puzzle = named_day(call.arguments["number"], call.arguments["date"])
    position, answers = call(number=puzzle, date=None)
    words = position.game.words
    sought = "Find the word" if len(answers) == 1 else f"Find {len(answers)} words"
    sought = "Corner the host" if call.arguments["absurdle"] else sought
    if puzzle is not None:
        sought = f"Puzzle {puzzle:,}, of {puzzle_date(puzzle)}"
    screen.say(
        f"{sought}: {words.length} letters, {words.name}, {position.game.mode} mode.", style="bold"
    )
    screen.say("Type a guess, ? for a hint, or q to give up.", style="dim")
    while not position.over and (guess := _read_guess(screen, position)):
        position = position.play(guess, answers)
        screen.print("")
        draw_boards(screen, rows_of(position)[0 if screen.out.is_terminal else -1 :])
        if not position.over:
            clues = [clue for board in position.boards if not board.won for clue in board.clues]
            screen.print(*_keys(screen, words, key_colors(clues)))
    ending = position.solution(answers)
    screen.show(ending, lambda: _draw_ending(screen, call.options, position, ending, puzzle))


def _read_guess(screen: Screen, position: AnyPosition) -> Word | None:
    """Ask until the player types a legal guess. None means that they gave up."""
    game = position.game
    limit = f" of {game.turns}" if game.turns else ""
    while (line := screen.ask(f"\nGuess {len(position.clues) + 1}{limit}> ")) is not None:
        if line.lower() in QUIT and line.lower() not in game.words.index:
            break
        try:
            if line == "?":
                with screen.watching() as watch:
                    suggested = position.hint(top=1, watch=watch).lead
                screen.say(f"Try {screen.word(suggested)}.")
            elif line:
                return position.legal_word(line)
        except InputError as error:
            screen.complain(error)
    return None


def _draw_ending(
    screen: Screen, options: Options, end: AnyPosition, ending: Any, puzzle: int | None
) -> None:
    if end.won:
        said = f"You won in {count(len(end.clues), 'guess')}."
    elif isinstance(ending, AbsurdleEnd):
        said = f"The host still had {screen.some(end.boards[0].candidates)}."
    elif isinstance(ending, BoardsSolution):
        said = missed(screen, ending)
    else:
        said = f"The answer was {screen.word(ending.answer)}."
    screen.say(f"\n{said}", style="bold")
    if end.over and type(ending) is Solution:
        offer_review(screen, options, end.boards[0].clues, ending.answer, puzzle)


def _keys(screen: Screen, words: WordList, best: dict[str, str]) -> list[Text]:
    """Each letter in the best color that it has shown. A very large alphabet gets no keyboard."""
    rows = keyboard(words.alphabet, words.spelling.language)
    if screen.colorful or not rows:
        return [
            Text.assemble(" " * at, *(screen.tile(key, best.get(key, _UNTRIED)) for key in row))
            for at, row in enumerate(rows)
        ]
    held = [letter for letter in words.alphabet if best.get(letter) in (GREEN, YELLOW)]
    found = {"In the word": held, "Untried": [one for one in words.alphabet if one not in best]}
    return [Text(f"{label}: {screen.word(' '.join(its))}") for label, its in found.items() if its]


@command(playing.solve, (*flags.STRATEGY, "offensive"), arguments="answers")
def solve(
    screen: Screen, options: Options, position: AnyPosition, result: Solution | BoardsSolution
) -> None:
    """quintile solve hotel
    quintile solve match --words common --opener trace --strategy entropy
    quintile solve hotel match
    quintile solve --absurdle
    """
    if isinstance(result, AbsurdleWin):
        return draw_win(screen, position, result, asked_opener(options, position.game.words))
    if isinstance(result, BoardsSolution):
        return draw_solution(screen, position, result)
    draw_rows(screen, result.rows)
    answer, guesses = screen.word(result.answer), count(len(result.rows), "guess")
    outcome = f"Found {answer} in {guesses}." if result.solved else f"Lost: it was {answer}."
    screen.say(f"\n{outcome}", style="bold")
    if result.widened:
        screen.say("It is not a listed answer, so the search widened to every allowed word.")


@command(playing.bench, flags.STRATEGY)
def bench(screen: Screen, position: AnyPosition, result: Bench) -> None:
    """quintile bench --words original --opener salet --strategy entropy
    quintile bench --opener adieu --on my-answers.txt
    quintile bench --opener parse+clint --vocabulary everyday --csv games.csv
    quintile bench --tree salet.txt --words original
    quintile bench --boards 4 --games 100 --seed 1
    """
    turns = position.game.turns
    mean = f"{result.mean:.4f} guesses"
    if f"{result.weighted_mean:.4f}" != f"{result.mean:.4f}":
        mean += f" ({result.weighted_mean:.4f} weighted by each answer's chance)"
    if result.losses:
        mean += f". {loss_note(turns)}"
    summary = {
        "Games": f"{result.games:,} in {duration(result.seconds)}",
        "Mean": mean,
        "Total": f"{result.total:,}",
        "Lost": f"{result.losses:,}" if result.losses else "none",
    }
    if len(result.distribution) > 1:
        hard = [one for one in result.hardest if one.guesses > min(result.distribution)]
        scores = (f"{screen.word(one.answer)} {one.guesses if one.solved else 'X'}" for one in hard)
        summary["Hardest"] = ", ".join(scores)
    screen.print(facts(summary), "", histogram(screen, result.distribution, turns))


@command(playing.update, ())
def update(screen: Screen, result: Update) -> None:
    """quintile update
    quintile update --json
    """
    said = f"Added {count(result.added, 'answer')}." if result.added else "Nothing was missing."
    if result.last is not None:
        said += f" The past answers run to puzzle {result.last:,} ({puzzle_date(result.last)})."
    screen.say(said)
