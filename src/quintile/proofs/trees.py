"""Tree files: leaderboard lines, our own JSON, Graphviz, and Alex Selby's indented text."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import count
from typing import TYPE_CHECKING, Any, Self

from quintile.proofs.verifier import Line
from quintile.rules.coloring import pattern_of
from quintile.rules.letters import Spelling, Word, is_word, letters
from quintile.rules.modes import MODES, Mode
from quintile.rules.patterns import GREEN
from quintile.solver.results import Tree
from quintile.support.errors import FileError
from quintile.support.text import printable
from quintile.words.limits import check_count
from quintile.words.vocabulary import ALL

if TYPE_CHECKING:
    from quintile.solver.state import State

SUFFIXES = (".txt", ".json", ".dot")
FORMAT, VERSION = "quintile-tree", 1

_MOST_TITLE_LINES = 3
_LONGEST_LINE = 500
_FORMS_READ = (
    "A tree is read as a line of guesses for each answer (salet,brond,aback), in Alex Selby's form "
    "(salet BYBBB1 brond YBBBB2 aback GGGGG3), or as Quintile's own JSON."
)
_SELBY_PATTERN = re.compile(r"([gyb]{3,10})([0-9]{1,3})", re.IGNORECASE)
_WIN_FILL = "#cfe8cb"
_DOT_START = "digraph tree {\n  rankdir=LR;\n  node [shape=box];\n"
_JSON_START = f'{{\n "format": "{FORMAT}",\n "version": {VERSION},\n'


@dataclass(frozen=True)
class TreeGame:
    """The game and position that a tree belongs to. The hashes tell lists of one name apart."""

    words: str
    words_hash: str
    weights_hash: str
    mode: Mode
    turns: int
    clues: tuple[str, ...]
    vocabulary: str | list[Word] = ALL
    without: tuple[Word, ...] = ()

    @classmethod
    def of(cls, position: "State") -> Self:
        game, words = position.game, position.game.words
        clues, without = tuple(map(str, position.clues)), tuple(sorted(words.refused))
        named = game.vocabulary if isinstance(game.vocabulary, str) else sorted(game.vocabulary)
        hashes = words.digest, words.weights_digest
        return cls(words.name, *hashes, game.mode, game.turns, clues, named, without)


@dataclass(frozen=True)
class TreeFile:
    """Only the JSON form knows its game."""

    lines: list[Line]
    game: TreeGame | None = None
    notices: tuple[str, ...] = ()


def write_tree(tree: Tree, game: TreeGame, suffix: str) -> str:
    """The text of a tree file with one of `SUFFIXES`."""
    if suffix == ".json":
        usual = (("vocabulary", ALL), ("without", ()))
        fields = dict(field for field in asdict(game).items() if field not in usual)
        document = {"format": FORMAT, "version": VERSION, "game": fields, "tree": _node(tree)}
        return json.dumps(document, ensure_ascii=False, indent=1) + "\n"
    if suffix == ".dot":
        body = "".join(f"  {statement};\n" for statement in _statements(tree, 0, count(1)))
        return f"{_DOT_START}{body}}}\n"
    return _as_lines(tree)


def is_written_tree(data: bytes, candidates: Sequence[Word]) -> bool:
    """Whether `write_tree` could have made the file, for any game.

    Any word or game that somebody jotted down is a tree of one line, so such a file counts only
    if it is the tree of these candidates.
    """
    text = data.decode(errors="replace").replace("\r\n", "\n")
    if text.startswith((_JSON_START, _DOT_START)):
        return True
    lines = [line.split(",") for line in text.splitlines()]
    words = {word for line in lines for word in line}
    if not all(map(is_word, words)) or len({len(letters(word)) for word in words}) > 1:
        return False
    if len(lines) == 1 and lines[0][-1:] != list(candidates):
        return False
    return max(map(len, lines)) <= _LONGEST_LINE and _as_lines(tree_of(lines)) == text


def _as_lines(tree: Tree) -> str:
    return "".join(",".join(line) + "\n" for line in sorted(tree.lines()))


def tree_of(lines: Sequence[Sequence[Word]]) -> Tree:
    """The tree that valid lines spell out."""
    guess, groups = lines[0][0], defaultdict(list)
    for line in lines:
        if len(line) > 1:
            groups[pattern_of(guess, line[-1])].append(line[1:])
    wins = any(len(line) == 1 for line in lines)
    return Tree(guess, wins, {pattern: tree_of(rest) for pattern, rest in groups.items()})


def _node(tree: Tree) -> dict[str, Any]:
    branches = {pattern: _node(branch) for pattern, branch in sorted(tree.branches.items())}
    return {"guess": tree.guess, "wins": tree.wins} | ({"branches": branches} if branches else {})


def _statements(tree: Tree, number: int, numbers: Iterator[int]) -> Iterator[str]:
    fill = f', style=filled, fillcolor="{_WIN_FILL}"' if tree.wins else ""
    yield f'n{number} [label="{tree.guess}"{fill}]'
    for pattern, branch in sorted(tree.branches.items()):
        child = next(numbers)
        yield f'n{number} -> n{child} [label="{pattern}"]'
        yield from _statements(branch, child, numbers)


def read_tree(text: str, name: str, spelling: Spelling) -> TreeFile:
    """A tree in any form but .dot, told apart by its content."""
    if text.lstrip().startswith(("{", "[")):
        return _read_json(text, name, spelling)
    if re.match(r"\s*(strict\s+)?digraph\s.*\{", text):
        raise FileError(f"{name} is a drawing for Graphviz. Write the tree as .txt or .json.")
    check_count(text.count("\n"), name)
    rows = [
        (number, tokens)
        for number, line in enumerate(text.split("\n"), 1)
        if (tokens := re.findall(r"""[^\s,;|"']+""", line.partition("#")[0]))
    ]
    if not rows:
        raise FileError(f"{name} holds no tree. {_FORMS_READ}")
    titles = _titles(rows, spelling)
    notices = tuple(f"{name}: skipped line {number} as a title." for number, _ in rows[:titles])
    is_selby = _SELBY_PATTERN.fullmatch(rows[titles][1][-1])
    lines = (_selby_lines if is_selby else _plain_lines)(rows[titles:], name, spelling)
    return TreeFile(list(lines), notices=notices)


_Rows = Sequence[tuple[int, list[str]]]


def _titles(rows: _Rows, spelling: Spelling) -> int:
    """How many first rows are headings: they are not words as long as those of the last row."""
    length = len(letters(spelling.normalize(rows[-1][1][-1].rstrip("0123456789"))))
    for at, (_, tokens) in enumerate(rows[: _MOST_TITLE_LINES + 1]):
        words = map(spelling.normalize, tokens)
        as_words = all(is_word(word) and len(letters(word)) == length for word in words)
        if as_words or tokens[0] == rows[-1][1][0] or _SELBY_PATTERN.fullmatch(tokens[-1]):
            return at
    return 0


def _word(token: str, name: str, number: int, spelling: Spelling) -> Word:
    if not is_word(word := spelling.normalize(token)):
        raise FileError(f"{name}, line {number}: '{printable(token)}' is not a word. {_FORMS_READ}")
    return word


def _plain_lines(rows: _Rows, name: str, spelling: Spelling) -> Iterator[Line]:
    for number, tokens in rows:
        if len(tokens) > _LONGEST_LINE:
            raise FileError(f"{name}, line {number}: a line has at most {_LONGEST_LINE} guesses.")
        yield Line(f"line {number}", tuple(_word(one, name, number, spelling) for one in tokens))


def _selby_lines(rows: _Rows, name: str, spelling: Spelling) -> Iterator[Line]:
    """Each pattern carries its turn, which says how much of the line above is repeated."""
    guesses: list[Word] = []
    patterns: list[str] = []
    for number, tokens in rows:
        typed: list[Word] = []
        for token in tokens:
            if not (match := _SELBY_PATTERN.fullmatch(token)):
                typed.append(_word(token, name, number, spelling))
                continue
            turn = int(match[2])
            if len(typed) > 1 or not 1 <= turn <= len(guesses) + len(typed):
                raise FileError(
                    f"{name}, line {number}: {token} does not follow guess {turn}. {_FORMS_READ}"
                )
            guesses = guesses[: turn - len(typed)] + typed
            patterns = [*patterns[: turn - 1], match[1].lower()]
            typed = []
        if typed:
            raise FileError(f"{name}, line {number}: it ends without a pattern. Is it cut short?")
        yield Line(f"line {number}", tuple(guesses), tuple(patterns))


def _read_json(text: str, name: str, spelling: Spelling) -> TreeFile:
    try:
        document = json.loads(text)
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise FileError(f"{name} is JSON, but not a tree that Quintile wrote. {_FORMS_READ}")
        if int(document["version"]) != VERSION:
            raise FileError(
                f"{name} is a tree of version {printable(str(document['version']))}, and this "
                f"Quintile reads version {VERSION}. Upgrade Quintile."
            )
        lines = list(_json_lines(document["tree"], (), (), spelling))
        return TreeFile(lines, _json_game(document["game"]))
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno} is broken JSON"
    except KeyError as error:
        cause = f"the field {error} is missing"
    except FileError:
        raise
    except (TypeError, AttributeError, ValueError, OverflowError, RecursionError):
        cause = "a field has the wrong kind of value"
    raise FileError(f"{name} is damaged: {cause}. Search for best play, and write it again.")


def _json_game(fields: dict[str, Any]) -> TreeGame:
    names = [fields[key] for key in ("words", "words_hash", "weights_hash")]
    mode, turns, clues = fields["mode"], fields["turns"], tuple(fields["clues"])
    vocabulary, without = fields.get("vocabulary", ALL), tuple(fields.get("without", ()))
    all_text = all(isinstance(text, str) for text in (*names, *clues, *without))
    if not all_text or mode not in MODES or type(turns) is not int or turns < 0:
        raise TypeError
    return TreeGame(names[0], names[1], names[2], mode, turns, clues, vocabulary, without)


def _json_lines(
    node: dict[str, Any], guesses: tuple[Word, ...], patterns: tuple[str, ...], spelling: Spelling
) -> Iterator[Line]:
    guesses += (spelling.normalize(node["guess"]),)
    branches = node.get("branches", {})
    # A leaf that does not claim a win is still a line, so that the verifier sees its guess.
    if node["wins"] or not branches:
        place = f"the line {printable(','.join(guesses), 80)}"
        yield Line(place, guesses, (*patterns, GREEN * len(letters(guesses[-1]))))
    for pattern, branch in branches.items():
        yield from _json_lines(branch, guesses, (*patterns, pattern), spelling)
