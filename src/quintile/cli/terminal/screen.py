"""Where a command shows things: results on standard output, all else on standard error.

Text is fitted to what the terminal or the pipe can show: its encoding, and its direction.
"""

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property

from rich.console import Console, RenderableType
from rich.segment import Segment, Segments
from rich.text import Text

from quintile.cli.flags import flag
from quintile.cli.terminal.drawing import repair_lines
from quintile.cli.terminal.progress import ProgressDisplay
from quintile.formats.serialize import plain
from quintile.rules.letters import Spelling, Word, is_right_to_left, written_letters
from quintile.rules.patterns import GREEN, YELLOW
from quintile.support.errors import QuintileError, worded
from quintile.support.watch import Watch

QUIT = ("q", "quit", "exit")  # what ends a conversation

_PIPE_WIDTH = 160
_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e]")

# A tile's (ink, fill), by whether the contrast is high. Sixteen-color terminals get named
# colors, because the nearest of their colors to this green is a gray.
_PALETTES = {
    False: {GREEN: ("#ffffff", "#3f8a3a"), YELLOW: ("#000000", "#d4b636")},
    True: {GREEN: ("#000000", "#f5793a"), YELLOW: ("#000000", "#85c0f9")},
}
_NAMED_PALETTES = {
    False: {GREEN: ("bright_white", "green"), YELLOW: ("black", "yellow")},
    True: {GREEN: ("bright_white", "red"), YELLOW: ("black", "cyan")},
}
_GRAY, _NAMED_GRAY = ("#ffffff", "#585858"), ("bright_white", "bright_black")

_ASCII_FORMS = {"█": "#", "░": ".", "─": "-", "…": "...", "·": "-", "×": "x", "−": "-", "→": "->"}


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


def _console(*, stderr: bool) -> Console:
    on_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return _Console(
        stderr=stderr,
        markup=False,
        emoji=False,
        highlight=False,
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        width=None if on_terminal or "COLUMNS" in os.environ else _PIPE_WIDTH,
    )


class Screen:
    """Strings are never read as markup, and control characters never reach the terminal."""

    def __init__(self, *, json: bool = False) -> None:
        self.json = json
        self.high_contrast = False
        self.spelling = Spelling()
        self.stopped = False
        self._answered = False
        self._notice_once = cache(self.notice)

    @cached_property
    def out(self) -> Console:
        return _console(stderr=False)

    @cached_property
    def err(self) -> Console:
        return _console(stderr=True)

    @property
    def colorful(self) -> bool:
        return self._main.color_system is not None

    @property
    def _main(self) -> Console:
        """Under `--json`, what is meant for people must stay off standard output."""
        return self.err if self.json else self.out

    def show(self, result: object, draw: Callable[[], object]) -> None:
        """A command's result, as JSON if that was asked for or else by `draw`, and its notices."""
        if self.json:
            self._answer(result)
        else:
            draw()
        self.notices(getattr(result, "notices", ()))

    def print(self, *things: RenderableType) -> None:
        """Tables and the like, one below another."""
        for thing in things:
            self._write(self._main, Text(thing) if isinstance(thing, str) else thing)

    def say(self, *parts: str | Text, style: str = "") -> None:
        """One line of prose, from its parts."""
        self._write(self._main, Text.assemble(*parts, style=style))

    def to_copy(self, line: str) -> None:
        """A line with a command. The terminal wraps it, since a line break would cut it in two."""
        self._write(self._main, Text(line, "dim", overflow="ignore", no_wrap=True))

    def lines(self, words: Iterable[Word]) -> None:
        """Words as they are stored, one a line, for other programs to read."""
        sys.stdout.writelines(f"{word}\n" for word in words)

    def notice(self, message: str, style: str = "dim") -> None:
        self._write(self.err, Text(worded(message, flag), style))

    def notices(self, messages: Iterable[str]) -> None:
        for message in messages:
            self.notice(message)

    def complain(self, error: QuintileError) -> None:
        """Show an error to a person, who may then try again."""
        self._write(self.err, Text.assemble(("Error: ", "bold red"), worded(error.message, flag)))
        for line in repair_lines(error.repairs):
            self._write(self.err, Text(line))

    def fail(self, error: QuintileError) -> None:
        """Show what ends the command. Being stopped is the user's wish, and no error to them."""
        if error.kind == "interrupted":
            self.notice(f"\n{error}" if self.err.is_terminal else str(error))
        else:
            self.complain(error)
        if self.json and not self._answered:
            self._answer(error)

    def ask(self, prompt: str) -> str | None:
        """A line of input, or None at its end. Only a person at a terminal sees the prompt."""
        if sys.stdin is None:
            return None
        if not sys.stdin.isatty():
            line = sys.stdin.buffer.readline().decode(errors="replace")
            return line.strip("\ufeff \t\r\n") if line else None
        if sys.platform != "win32":
            import readline  # noqa: F401 (importing it gives `input` its editing keys)
        try:
            if self.json or not sys.stdout.isatty():
                print(prompt, end="", file=sys.stderr, flush=True)
                prompt = ""
            return input(prompt).strip()
        except UnicodeDecodeError:
            return "\ufffd"
        except EOFError:
            print(file=sys.stderr)
            return None

    @contextmanager
    def watching(self) -> Iterator[Watch]:
        """A watch for a long call, with a progress bar. If it is stopped, the exit code is 130."""
        with ProgressDisplay(self.err) as display:
            watch = Watch(display.update, self._notice_once)
            yield watch
        self.stopped = watch.stopped
        if watch.stopped:
            self.notice("Stopped by Ctrl-C: this is the best found so far.")

    def word(self, word: Word) -> str:
        return self.spelling.upper(word)

    def some(self, words: Sequence[Word], most: int = 8, total: int = 0) -> str:
        """The first few words, and how many more there are, among them or in a larger `total`."""
        shown = words if len(words) <= most + 1 else words[:most]
        more = max(total, len(words)) - len(shown)
        return ", ".join(map(self.word, shown)) + (f" and {more:,} more" if more else "")

    def tiles(self, guess: Word | None, pattern: str) -> Text:
        """A row of tiles, or without color the word and its pattern. `?` is an undecided tile."""
        if not self.colorful:
            return Text(f"{self.word(guess)} {pattern}" if guess else pattern)
        shown = written_letters(guess) if guess else (" ",) * len(pattern)
        row = [self.tile(letter, color) for letter, color in zip(shown, pattern, strict=True)]
        if guess and is_right_to_left(guess) and not _reorders_text():
            row.reverse()
        return Text.assemble(*row, f" {pattern}" if self.high_contrast else "")

    def tile(self, letter: str, color: str) -> Text:
        ink, fill = self._colors(color)
        return Text(f" {self.word(letter)} ", "bold" if color == "?" else f"bold {ink} on {fill}")

    def ink(self, color: str) -> str:
        """The style for text and bars in the color of a tile."""
        return self._colors(color)[1]

    def _colors(self, color: str) -> tuple[str, str]:
        if self._main.color_system in ("truecolor", "256"):
            return _PALETTES[self.high_contrast].get(color, _GRAY)
        return _NAMED_PALETTES[self.high_contrast].get(color, _NAMED_GRAY)

    def _answer(self, result: object) -> None:
        print(json.dumps(plain(result, flag), ensure_ascii=not _is_utf8(), allow_nan=False))
        self._answered = True

    def _write(self, console: Console, thing: RenderableType) -> None:
        if isinstance(thing, Text) and not console.is_terminal:  # no color, and no wrapping
            text = "\n".join(line.rstrip() for line in thing.plain.split("\n"))
            print(_CONTROLS.sub("\ufffd", text), file=console.file, flush=True)
            return
        mirror = console.is_terminal and not _reorders_text()
        lines = Segment.split_lines(console.render(thing))
        console.print(Segments(_cleaned(lines, mirror=mirror)), crop=False)


def _cleaned(lines: Iterable[list[Segment]], *, mirror: bool) -> Iterator[Segment]:
    for line in lines:
        while line and not (line[-1].style and line[-1].style.bgcolor):
            last = line.pop()
            if last.text.strip():
                line.append(Segment(last.text.rstrip(), last.style))
                break
        for segment in line:
            text = _CONTROLS.sub("\ufffd", segment.text)
            yield Segment(_mirrored(text) if mirror else text, segment.style)
        yield Segment.line()


_ASCII_FORMS |= dict.fromkeys("▏▎▍▌▋▊▉", "|")
_ASCII_FORMS |= {"🟩": "G", "🟧": "G", "🟨": "Y", "🟦": "Y", "⬛": "-", "⬜": "-"}
_RIGHT_TO_LEFT = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+"
_SIGNS_OF_REORDERING = ("VTE_VERSION", "KONSOLE_VERSION", "MLTERM")


def prepare_streams() -> None:
    """Make sure that no character can crash printing, whatever the encoding."""
    codecs.register_error("quintile", _nearest_ascii)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.StringIO())
        elif isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="quintile", encoding=_encoding())


def _encoding() -> str | None:
    """Windows would write a pipe or a file in a legacy code page. None keeps Python's choice."""
    return "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    unwritable = error.object[error.start : error.end]
    return "".join(_ASCII_FORMS.get(char, ascii(char)[1:-1]) for char in unwritable), error.end


def _is_utf8() -> bool:
    return codecs.lookup(sys.stdout.encoding or "utf-8").name == "utf-8"


def _reorders_text() -> bool:
    """Whether this terminal lays out Hebrew and Arabic from right to left by itself."""
    return os.environ.get("TERM_PROGRAM") in ("Apple_Terminal", "mintty") or any(
        sign in os.environ for sign in _SIGNS_OF_REORDERING
    )


def _mirrored(text: str) -> str:
    """The text with each right-to-left word reversed, for a terminal that does not reorder."""
    if text.isascii():
        return text
    return re.sub(_RIGHT_TO_LEFT, lambda word: "".join(reversed(written_letters(word[0]))), text)
