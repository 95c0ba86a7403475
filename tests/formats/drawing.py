"""Draws screenshots of the game, in fonts that the glyph model was not made from.

`screenshot(["crane=bygbg", "hotel=ggggg"])` is a phone's whole screen, as a PNG.
"""

import io
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image, ImageDraw, ImageEnhance, ImageFont

from quintile.rules.coloring import pattern_of

FONTS = tuple(sorted(Path(__file__).with_name("fonts").glob("*.ttf")))
KEYS = ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM")


@dataclass(frozen=True)
class Theme:
    page: str
    text: str
    outline: str
    key: str
    g: str
    y: str
    b: str
    lit_ink: str = "white"


LIGHT = Theme("#ffffff", "#000000", "#d3d6da", "#d3d6da", "#6aaa64", "#c9b458", "#787c7e")
DARK = Theme("#121213", "#f8f8f8", "#3a3a3c", "#818384", "#538d4e", "#b59f3b", "#3a3a3c")
THEMES = {
    "light": LIGHT,
    "dark": DARK,
    "light-contrast": replace(LIGHT, g="#f5793a", y="#85c0f9"),
    "dark-contrast": replace(DARK, g="#f5793a", y="#85c0f9"),
    "dark-contrast-black-letters": replace(DARK, g="#f5793a", y="#85c0f9", lit_ink="black"),
}


@dataclass(frozen=True)
class Look:
    """How a board is shown. `tile` is in pixels, and the other lengths are in tiles."""

    theme: Theme = DARK
    font: Path = FONTS[0]
    tile: int = 160
    screen: str = "phone"  # or "desktop", or "crop"
    gap: float = 0.08
    corner: float = 0
    letter: float = 0.52
    margin: float = 0.15  # of a crop
    turns: int = 6
    typed: str = ""
    toast: float | None = None  # how far down the first row a message reaches
    saturation: float = 1
    brightness: float = 1
    format: str = "PNG"
    quality: int = 90


PHONE = Look()


def screenshot(clues: Sequence[str], look: Look = PHONE) -> bytes:
    """An image file of a board. Each clue is like `crane=bygbg`; `=bygbg` draws no letters."""
    return encode(draw(clues, look), look.format, quality=look.quality)


def encode(image: Image.Image, format: str = "PNG", **options) -> bytes:
    file = io.BytesIO()
    image.save(file, format, compress_level=1, method=0, **options)
    return file.getvalue()


def draw(clues: Sequence[str], look: Look = PHONE) -> Image.Image:
    """Drawn large and then shrunk, so that small tiles have soft edges between pixels."""
    unit = max(look.tile, 64)
    rows = [clue.upper().split("=") for clue in clues]
    length = len(rows[0][1]) if rows else 5
    across, down = (count * (1 + look.gap) - look.gap for count in (length, look.turns))
    width, height, top = {
        "crop": (across + 2 * look.margin, down + 2 * look.margin, look.margin),
        "phone": (across + 1.43, down + 8.6, 2.8),
        "desktop": (across + 14, down + 6.2, 2.2),
    }[look.screen]
    image = Image.new("RGB", (round(width * unit), round(height * unit)), look.theme.page)
    pen = _Pen(ImageDraw.Draw(image), unit, look.font)
    _board(pen, rows, length, (width - across) / 2, top, look)
    if look.screen != "crop":
        _surroundings(pen, width, height, look.theme)
        _keyboard(pen, rows, width, top + down + (1.3 if look.screen == "phone" else 0.2), look)
    if look.toast is not None:
        pen.box(width / 2 - 1, top + look.toast - 0.8, 2, 0.8, look.theme.text, corner=0.07)
        pen.text(width / 2, top + look.toast - 0.4, "SPLENDID", 0.25, look.theme.page)
    size = [round(side * look.tile / unit) for side in image.size]
    image = image.resize(size, Image.Resampling.LANCZOS)
    image = ImageEnhance.Color(image).enhance(look.saturation)
    return ImageEnhance.Brightness(image).enhance(look.brightness)


def random_board(seed: int, answers: Sequence[str], guesses: Sequence[str]):
    """The clues of a won, lost or unfinished game, and a look for it."""
    rng = random.Random(seed)
    answer = rng.choice(answers)
    played = [rng.choice(rng.choice([answers, guesses])) for _ in range(rng.randint(1, 6))]
    won = rng.random() < 0.6
    if won:
        played[-1] = answer
    look = Look(
        theme=rng.choice(list(THEMES.values())),
        font=rng.choice(FONTS),
        tile=rng.choice([rng.randint(25, 40), rng.randint(40, 80), rng.randint(80, 180)]),
        screen=rng.choice(["crop", "crop", "phone", "phone", "desktop"]),
        gap=rng.uniform(0.07, 0.13),
        corner=rng.choice([0, 0, 0.06, 0.15]),
        letter=rng.uniform(0.45, 0.62),
        margin=rng.choice([0, rng.uniform(0, 0.5)]),
        typed="" if won else rng.choice(guesses)[: rng.randint(0, 5)],
        toast=rng.choice([None, None, rng.uniform(-0.5, -0.05)]),
        saturation=rng.uniform(0.8, 1.25),
        brightness=rng.uniform(0.92, 1.08),
        format=rng.choice(["PNG", "JPEG", "JPEG", "WEBP"]),
        quality=rng.randint(50, 95),
    )
    return [f"{guess}={pattern_of(guess, answer)}" for guess in played], look


@dataclass(frozen=True)
class _Pen:
    """Draws in units of a tile."""

    canvas: ImageDraw.ImageDraw
    unit: int
    font: Path

    def box(self, x, y, width, height, fill, outline=None, corner=0.0):
        left, top, right, bottom = (round(at * self.unit) for at in (x, y, x + width, y + height))
        box = (left, top, right - 1, bottom - 1)
        self.canvas.rounded_rectangle(box, corner * self.unit, fill, outline, self.unit // 30)

    def text(self, x, y, text, size, color):
        font = ImageFont.truetype(self.font, size * self.unit)
        self.canvas.text((x * self.unit, y * self.unit), text, color, font, anchor="mm")


def _board(pen, rows, length, left, top, look):
    theme = look.theme
    for turn in range(look.turns):
        word, pattern = rows[turn] if turn < len(rows) else (look.typed * (turn == len(rows)), "")
        for spot in range(length):
            x, y = left + spot * (1 + look.gap), top + turn * (1 + look.gap)
            letter = word[spot : spot + 1].upper()
            if pattern:
                fill, outline = getattr(theme, pattern[spot].lower()), None
                ink = "white" if pattern[spot] == "B" else theme.lit_ink
            else:
                fill, outline, ink = theme.page, theme.key if letter else theme.outline, theme.text
            pen.box(x, y, 1, 1, fill, outline, look.corner)
            pen.text(x + 0.5, y + 0.5, letter, look.letter, ink)


def _keyboard(pen, rows, width, top, look):
    shown = {
        letter: color.lower()
        for color in "BYG"
        for word, pattern in rows
        for letter, its in zip(word, pattern, strict=False)
        if its == color
    }
    pitch = min(width / 10.2, 0.92)
    for line, keys in enumerate(KEYS):
        for place, key in enumerate(keys):
            x, y = width / 2 + (place - len(keys) / 2) * pitch + 0.05, top + line * 1.08
            fill = getattr(look.theme, shown.get(key, "key"))
            pen.box(x, y, pitch - 0.1, 0.95, fill, corner=0.07)
            pen.text(x + pitch / 2 - 0.05, y + 0.48, key, 0.3, look.theme.text)


def _surroundings(pen, width, height, theme):
    """A status bar, a title, a row of icons and an advertisement."""
    pen.box(0, 0, width, 0.7, "#2b2a33")
    pen.text(1.2, 0.35, "CARRIER LTE", 0.25, "white")
    for place, color in enumerate(["#34a853", "#fbbc05", "#4285f4", "#34a853", "#999999"]):
        pen.box(width - 2.2 + 0.4 * place, 0.2, 0.33, 0.33, color, corner=0.06)
    pen.text(width / 2, 1.15, "WORD GAME", 0.5, theme.text)
    pen.box(0, 1.55, width, 0.02, theme.outline)
    pen.box(0.4, height - 0.6, width - 0.8, 0.55, "#58a65c")
    pen.text(width / 2, height - 0.33, "BUY MORE SHOES", 0.35, "white")
