"""The first `stats` on seeded histories, beside another version."""

import random
from collections.abc import Sequence
from pathlib import Path

from benchmarks.measure import QUINTILE, Run, at_least, note, private_home, run
from quintile import Game, History, color

OPENERS = ("crane", "slate", "adieu", "stare", "audio", "raise", "house", "train", "arise", "irate")
GAMES, FIRST_PUZZLE = 30, 1200
# After the opener, the player picks any of this many likeliest candidates.
_CONSIDERED = 20

Played = tuple[list[str], str]


def measure(baseline: Path | None) -> None:
    """Processor time of whole processes, each in a new home."""
    common, varied = _games(5, OPENERS), _games(6, ())
    for name, games, options in (
        ("ten common openers", common, []),
        ("a random opener each", varied, []),
        ("ten common openers, --past history", common, ["--past", "history"]),
    ):
        work, ours = f"The first stats of {GAMES} games, {name}", _stats(QUINTILE, games, options)
        note(f"{work}: {ours.cpu_seconds:.1f} CPU seconds")
        if baseline:
            theirs = _stats(baseline, games, options).cpu_seconds
            detail = f"the baseline takes {theirs:.1f} s"
            at_least(f"{work}, beside the baseline", theirs / ours.cpu_seconds, 3, "×", detail)


def _games(seed: int, openers: Sequence[str]) -> list[Played]:
    """Each game's guesses and answer. Without `openers`, any answer may open."""
    game, draw, games = Game(), random.Random(seed), []

    def any_answer() -> str:
        return draw.choices(game.words.answers, game.words.weights)[0]

    for _ in range(GAMES):
        answer, position = any_answer(), game.start()
        guess = draw.choice(openers) if openers else any_answer()
        while not position.over:
            position = position.after(guess, color(guess, answer))
            guess = draw.choice(position.candidates[:_CONSIDERED])
        games.append(([str(clue.guess) for clue in position.clues], answer))
    return games


def _stats(command: str | Path, games: Sequence[Played], options: Sequence[str]) -> Run:
    with private_home():
        history = History()
        for number, (guesses, answer) in enumerate(games, FIRST_PUZZLE):
            history.save(guesses, answer=answer, number=number)
        result = run([command, "stats", "--json", *options])
    if result.json["graded"] != len(games):
        raise SystemExit(f"{command} graded {result.json['graded']} of {len(games)} games.")
    return result
