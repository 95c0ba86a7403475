"""Whose games they are. A game is a player's only on positive evidence."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from quintile.played.records import PlayedGame, Reading, Result, merged_results
from quintile.rules.letters import Spelling
from quintile.support.errors import InputError
from quintile.support.text import count, printable, visible

MOST_NAMES_SHOWN = 30
_STRANGER = "~ "
_OF_A_NAME = ("Ll", "Lm", "Lo", "Mc", "Nd")

Signed = Sequence[tuple[str, PlayedGame]]


@lru_cache(maxsize=1024)
def tidy_name(text: str) -> str:
    """One spelling for a name, wherever it was written. WhatsApp puts `~` before a stranger's."""
    name = unicodedata.normalize("NFC", " ".join(visible(text).split()))
    return f"{_STRANGER}{name.lstrip('~ ')}".strip() if name.startswith("~") else name


def with_usual_names(
    results: Sequence[Result], writers: Sequence[str]
) -> tuple[list[Result], list[str]]:
    """The results and the writers, with one name for each person.

    "Ana" and "ANA" are one unless they posted different games of a puzzle. "~ Sam" is not "Sam",
    and needs the mark only beside one.
    """
    played: dict[str, dict[int | None, Result]] = {name: {} for name in writers}
    for one in results:
        own = played.setdefault(one.sender, {}) if one.sender else {}
        if one.number is not None and not one.title:
            own.setdefault(one.number, one)
    people: defaultdict[str, list[str]] = defaultdict(list)
    usual = {}
    for name in sorted(played, key=lambda name: name.isupper() or name.islower()):
        own, alike = played[name], people[name.casefold()]
        for person in alike:
            if all(merged_results(one, played[person].get(day, one)) for day, one in own.items()):
                usual[name] = person
                played[person] |= own
                break
        else:
            usual[name] = name
            alike.append(name)
    for name, person in usual.items():
        bare = person.removeprefix(_STRANGER)
        usual[name] = person if bare.casefold() in people else bare
    return _renamed(results, usual), list(dict.fromkeys(usual[name] for name in writers))


def joined(files: Iterable[Sequence[Result]]) -> tuple[list[Result], list[str]]:
    """The results of several files, each person under their latest name; and the notices."""
    found, notices = list[Result](), list[str]()
    for results in sorted(files, key=lambda some: -max(one.number or 0 for one in some)):
        own, later = _signed_games(results), _signed_games(found)
        renamed = _namesakes(own, later) | _later_names(own, later) if later else {}
        found += _renamed(results, renamed)
        notices += (
            f"One file's {_listed([old])} is counted as {_listed([new])}."
            for old, new in renamed.items()
        )
    return found, list(dict.fromkeys(notices))


def _signed_games(results: Iterable[Result]) -> Signed:
    return [(one.sender, one) for one in results if one.sender and isinstance(one, PlayedGame)]


def _later_names(own: Signed, later: Signed) -> dict[str, str]:
    """One post may match another chat's by chance, so the files must share two keys."""
    known: defaultdict[str, set[str]] = defaultdict(set)
    for name, game in later:
        known[game.sender_key].add(name)
    keys = {game.sender_key: name for name, game in own if game.sender_key}
    if len(keys.keys() & known.keys()) < 2:
        return {}
    senders, renamed = {name for name, _ in own}, {}
    for key, name in keys.items():
        if name not in known[key] and (others := known[key] - senders):
            renamed[name] = min(others)
    return renamed


def _namesakes(own: Signed, later: Signed) -> dict[str, str]:
    """A name is another person's if the files have several of its puzzles, and differ on all."""
    theirs = {(name, game.number): game for name, game in later}
    alike: defaultdict[str, list[bool]] = defaultdict(list)
    for name, game in own:
        if game.number and (other := theirs.get((name, game.number))):
            alike[name].append(merged_results(game, other) is not None)
    return {name: f"{name} (2)" for name, same in alike.items() if len(same) > 1 and not any(same)}


def _renamed(results: Iterable[Result], names: Mapping[str, str]) -> list[Result]:
    return [
        replace(one, sender=names[one.sender])
        if one.sender and names.get(one.sender, one.sender) != one.sender
        else one
        for one in results
    ]


def of_player(reading: Reading, player: str | None) -> Reading:
    """One player's games. A chat with several senders needs the name."""
    names = list(dict.fromkeys(game.sender for game in reading.games if game.sender))
    if len({*names, *reading.writers}) < 2 or not names:
        _check_one_player([game for game in reading.games if game.sender or not names])
    if not names:
        return _unsigned(reading, player)
    names = list(dict.fromkeys([*names, *reading.scorers]))
    unknown = sum(game.sender is None for game in reading.games)
    if player is None and (unknown or len(names) > 1):
        others = f" The sender of {count(unknown, 'more game')} is not known." if unknown else ""
        raise InputError(
            f"These games come from {count(len(names), 'sender')}: {_listed(names)}.{others}",
            "Say which one is you with {player}.",
        )
    chosen = names[0] if player is None else _named(player, names, reading.writers)
    notices = reading.notices
    if unknown:
        notices += (f"Left out {count(unknown, 'game')} whose sender is not known.",)
    if not (games := tuple(game for game in reading.games if game.sender == chosen)):
        raise InputError(f"{_listed([chosen])} posted only scores. A game needs its grid.")
    return replace(reading, games=games, notices=notices)


def _named(player: str, names: Sequence[str], writers: Sequence[str]) -> str:
    chosen = wanted = tidy_name(player)
    for form in (_as_typed, str.casefold):  # the closer likeness has the last word
        alike = [name for name in {*names, *writers} if form(name) == form(wanted) != ""]
        chosen = alike[0] if len(alike) == 1 else chosen
    if chosen not in names:
        raise InputError(
            f"No game comes from '{printable(player, 60)}'. The senders are {_listed(names)}."
        )
    return chosen


def _as_typed(name: str) -> str:
    """A name less the accents and emoji that are hard to type in a terminal."""
    bare = Spelling(fold_accents=True).normalize(name)
    return "".join(char for char in bare if unicodedata.category(char) in _OF_A_NAME)


def _check_one_player(games: Iterable[PlayedGame]) -> None:
    """A lone name may be an app's label rather than a player's, so it is held to this too."""
    seen: dict[int, PlayedGame] = {}
    for game in games:
        if game.title or game.number is None:
            continue
        if not merged_results(seen.setdefault(game.number, game), game):
            raise InputError(
                f"The file has different games of puzzle {game.number:,}, so several people played "
                "them, and no senders were found to tell them apart. Export the chat with its "
                "names, or give a file of your own games alone."
            )


def _unsigned(reading: Reading, player: str | None) -> Reading:
    """Games that name no sender are the player's, unless others wrote in the file."""
    if player is None:
        return reading
    games = count(len(reading.games), "game")
    if reading.writers:
        raise InputError(
            f"No game comes from '{printable(player, 60)}'. The chat has {games} whose sender is "
            f"not known, and messages from {_listed(reading.writers)}."
        )
    notice = f"The file names no sender, so '{printable(player, 60)}' is credited with its {games}."
    return replace(reading, notices=(*reading.notices, notice))


def _listed(names: Sequence[str]) -> str:
    shown = ", ".join(f"'{printable(name, 60)}'" for name in names[:MOST_NAMES_SHOWN])
    return f"{shown}, and more" if len(names) > MOST_NAMES_SHOWN else shown
