"""Earlier answers: all of them for a hint, and none from hindsight for a review."""

from collections.abc import Callable, Iterable
from pathlib import Path

from quintile.formats.records import PlayedGame, todays_number
from quintile.history.store import saved_games
from quintile.rules.letters import Spelling, Word
from quintile.words.load import past_words

# The shipped list holds the answers up to this puzzle, in no order.
LAST_NYT_PUZZLE = 1_563


class Past:
    """The answers in some sources: `nyt`, `history`, or the path of a list."""

    def __init__(
        self,
        sources: Iterable[str | Path],
        spelling: Spelling,
        notify: Callable[[str], object] = lambda _: None,
    ) -> None:
        self._dated: dict[int, Word] = {}
        self._nyt: set[Word] = set()
        self._undated: set[Word] = set()
        for source in sources:
            if source == "history":
                self._dated = {game.number: game.answer for game in saved_games() if game.answer}
            else:
                words = self._nyt if source == "nyt" else self._undated
                words.update(past_words(source, spelling, notify))

    def answers(self) -> tuple[Word, ...]:
        return tuple(sorted(self._nyt.union(self._undated, self._dated.values())))

    def before(self, played: PlayedGame) -> frozenset[Word]:
        """The answers that the player could have known of. An undated game counts as today's.

        The game's own answer is among them only if a game that is surely earlier had it too.
        """
        number = todays_number() if played.number is None else played.number
        surely = {answer for day, answer in self._dated.items() if day < number}
        perhaps = set(self._undated)
        if number > LAST_NYT_PUZZLE:
            (perhaps if played.number is None else surely).update(self._nyt)
        return frozenset(surely | (perhaps - {played.known_answer}))
