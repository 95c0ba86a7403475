"""`quintile play`."""

from quintile.cli import flags
from quintile.cli.advice import offer_review
from quintile.cli.options import Options
from quintile.cli.playing import drawn_answers, play_board
from quintile.cli.screen import Screen
from quintile.rules.coloring import pattern_of


@flags.command(
    flags.GAME, "play", "play --mode hard --seed 7", "play --boards 4", "play --absurdle"
)
def play(
    options: Options,
    screen: Screen,
    boards: flags.Boards = None,
    seed: flags.Seed = None,
    absurdle: flags.Absurdle = False,
) -> None:
    """A game in the terminal. Type ? for a hint."""
    flags.check_variant(boards, absurdle)
    if absurdle:
        from quintile.cli import absurdle as host

        return host.play(options, screen)
    if boards and boards > 1:
        from quintile.cli import boards as variants

        return variants.play(options, screen, boards, seed)

    game = options.game(screen)
    (answer,) = drawn_answers(game.words, 1, seed)
    title = f"Find the word of {game.words.length} letters ({game.words.name}, {game.mode} mode)."
    end = play_board(screen, game.start(), lambda _, guess: pattern_of(guess, answer), title)

    def draw() -> None:
        if not end.won:
            screen.say(f"\nThe answer was {screen.word(answer)}.", style="bold")
        if end.over:
            offer_review(screen, options, end.clues, answer)

    screen.show({"answer": answer, "solved": end.won, "rows": end.clues}, draw)
