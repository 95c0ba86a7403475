import io
import random
import struct
import subprocess
import sys
import zlib
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageEnhance, ImageOps

from quintile.formats.screenshot import image_format, read_screenshot
from quintile.rules.coloring import pattern_of
from quintile.support.errors import FileError, LengthError, LimitError
from quintile.words.load import load
from quintile.words.options import ListOptions
from quintile.words.wordlist import WordList
from tests.formats.accuracy import tally
from tests.formats.drawing import DARK, FONTS, LIGHT, THEMES, Look, draw, encode, screenshot


def played(answer, *guesses):
    return [f"{guess}={pattern_of(guess, answer)}" for guess in guesses]


GAME = played("hotel", "crane", "moist", "hotel")
GRID = ["=bbbbb", "=bybbg", "=bgbby", "=ggggg"]
CROP = Look(screen="crop", tile=64, gap=0.125, margin=0.25)  # tiles start at 16, 88, 160...
both_pages = pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])


def rows_of(image, words=None):
    data = image if isinstance(image, bytes) else encode(image)
    return read_screenshot(data, words or load(ListOptions())).rows


def read(image, words=None):
    """Each row as a clue, with a question mark if it is doubtful."""
    return [f"{r.guess or ''}={r.pattern}{'?' * r.doubtful}" for r in rows_of(image, words)]


def painted(image, box, color):
    ImageDraw.Draw(image).rectangle(box, color)
    return image


@pytest.mark.parametrize(
    "boards", [pytest.param(60, marks=pytest.mark.ci), pytest.param(500, marks=pytest.mark.slow)]
)
def test_seeded_boards_meet_the_targets(boards):
    counts = tally(range(boards))
    assert counts["exact"] >= 0.99 * boards
    assert counts["doubtful"] <= 0.05 * boards
    assert counts["silently_wrong"] == 0


def test_a_whole_phone_screen():
    assert read(screenshot(GAME, Look(toast=-0.1))) == GAME


@pytest.mark.parametrize("theme", THEMES)
def test_the_smallest_tiles_recompressed(theme):
    look = Look(THEMES[theme], tile=25, format="JPEG", quality=60)
    assert read(screenshot(GAME, look)) == GAME


@pytest.mark.parametrize("font", FONTS, ids=lambda font: font.stem)
def test_every_letter(font):
    game = played("nymph", "fjord", "quick", "waltz", "vibex", "gusty", "nymph")
    assert [row.rstrip("?") for row in read(draw(game, replace(CROP, font=font)))] == game


@both_pages
@pytest.mark.parametrize(
    "game",
    [played("hotel", "quick"), played("hotel", "quick", "jazzy"), played("hotel", "hotel")],
    ids=["one gray row", "all gray", "won at once"],
)
def test_boards_of_one_color(theme, game):
    assert read(draw(game, replace(CROP, theme=theme, turns=len(game), margin=0))) == game
    assert read(draw(game, Look(theme, tile=50))) == game


@both_pages
def test_a_typed_row_is_not_entered(theme):
    assert read(draw(GAME[:2], Look(theme, tile=40, typed="hotel"))) == GAME[:2]


@pytest.mark.parametrize("quality", range(25, 60, 5))
def test_ringing_above_the_board_is_not_a_row(quality):
    look = Look(LIGHT, tile=24, toast=-0.3, format="JPEG", quality=quality)
    assert read(screenshot(GAME, look)) == GAME


def test_a_small_board_on_a_large_screen():
    screen = Image.new("RGB", (3840, 2160), DARK.page)
    screen.paste(draw(GAME, Look(tile=28)), (2500, 300))
    assert read(screen) == GAME


@both_pages
def test_a_board_dimmed_behind_a_dialog(theme):
    assert read(ImageEnhance.Brightness(draw(GAME, Look(theme, tile=50))).enhance(0.6)) == GAME


@pytest.mark.parametrize("size", [(384, 380), (310, 456)])
def test_tiles_that_are_not_square(size):
    assert read(draw(GAME, CROP).resize(size)) == GAME


@pytest.mark.parametrize(
    ("mode", "format"),
    [("P", "PNG"), ("RGBA", "WEBP"), ("CMYK", "JPEG"), ("P", "GIF"), ("RGB", "BMP")],
)
def test_color_modes_and_formats(mode, format):
    data = encode(draw(GAME, CROP).convert(mode, palette=Image.Palette.ADAPTIVE), format)
    assert image_format(data)
    assert read(data) == GAME


@both_pages
def test_a_transparent_page(theme):
    pixels = np.array(draw(GAME, replace(CROP, theme=theme)).convert("RGBA"))
    pixels[(pixels == pixels[0, 0]).all(axis=-1)] = 0
    assert read(Image.fromarray(pixels)) == GAME


def test_exif_rotation():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert read(encode(draw(GAME, CROP).rotate(90, expand=True), "JPEG", exif=exif)) == GAME


@pytest.mark.parametrize(
    "theme",
    [
        *THEMES.values(),
        replace(LIGHT, g="#78b159", y="#fdcb58", b="#e6e7e8"),
        replace(DARK, page="#36393f", g="#f4900c", y="#55acee", b="#31373d"),
        replace(LIGHT, b="#000000"),
        replace(DARK, b="#ffffff"),
        replace(LIGHT, page="#1b8cfe", g="#12b012", y="#f5c400", b="#1a1a1a"),
    ],
)
def test_a_grid_without_letters_gives_patterns(theme):
    assert read(draw(GRID, replace(CROP, theme=theme, tile=30, corner=0.12, turns=4))) == GRID


def test_glossy_emoji_are_not_letters():
    theme = replace(LIGHT, g="#30b030", y="#e0b400", b="#383838")
    pixels = np.array(draw(GRID, replace(CROP, theme=theme, turns=4))).astype(int)
    gloss = 28 - (np.arange(len(pixels)) - 16) % 72 * 56 // 64
    pixels = np.where((pixels < 255).any(-1, keepdims=True), pixels + gloss[:, None, None], 255)
    assert read(Image.fromarray(pixels.clip(0, 255).astype(np.uint8))) == GRID


@both_pages
@pytest.mark.parametrize("reach", [0.15, 0.5, 0.75])
def test_a_toast_over_the_first_row(theme, reach):
    first, *rest = rows_of(draw(GAME, Look(theme, tile=60, toast=reach)))
    assert (first.pattern, first.doubtful) == ("bbbby", True)
    assert reach > 0.2 or first.guess == "crane"
    assert [f"{row.guess}={row.pattern}" for row in rest] == GAME[1:]


@both_pages
@pytest.mark.parametrize("cut", [8, 20, 32, 48])
def test_a_row_cut_by_the_edge_is_not_lost(theme, cut):
    image = draw(GAME, replace(CROP, theme=theme))
    first, *rest = read(image.crop((0, 16 + cut, *image.size)))
    assert rest == GAME[1:]
    assert first in ("crane=bbbby", "crane=bbbby?", "=bbbby?")


def test_a_missing_letter_is_doubtful_with_alternatives_that_fit():
    image = painted(draw(played("hotel", "batch", "hotel"), CROP), (20, 20, 76, 76), DARK.b)
    row = rows_of(image)[0]
    assert row.doubtful
    assert len(row.alternatives) == 5
    for word in (row.guess, *row.alternatives):
        assert word.endswith("atch")
        assert pattern_of(word, "hotel") == row.pattern


def test_the_answer_settles_a_missing_letter():
    image = painted(draw(played("world", "watch", "world"), CROP), (20, 20, 76, 76), DARK.g)
    assert rows_of(image)[0].guess == "watch"


def test_a_word_outside_the_list_is_shown_as_written_and_doubtful():
    row = rows_of(draw(played("hotel", "crxne", "hotel"), CROP))[0]
    assert (row.guess, row.doubtful) == ("crxne", True)
    assert "crane" in row.alternatives


def test_colors_that_fit_no_answer_are_doubtful():
    assert read(draw(["crane=gbbby", *GAME[1:]], CROP))[0] == "crane=gbbby?"


def test_the_common_list_reads_any_allowed_word():
    game = played("hotel", "adieu", "soare", "hotel")
    assert read(draw(game, CROP), load(ListOptions(words="common"))) == game


def test_other_lengths():
    game = played("planet", "stream", "planet")
    assert read(draw(game, CROP), WordList(["planet", "stream", "planes"])) == game
    with pytest.raises(LengthError, match="6 tiles wide"):
        read(draw(game, CROP))


def test_accents_come_from_the_list():
    game = played("arbol", "lapiz", "arbol")
    assert read(draw(game, CROP), WordList(["árbol", "lápiz"]))[1].startswith("árbol=ggggg")


def test_another_alphabet_gives_patterns():
    assert read(draw(GAME[:1], CROP), WordList(["слово", "книга"])) == ["=bbbby?"]


@both_pages
def test_a_hidden_tile_is_refused(theme):
    for color in (theme.page, theme.text, "purple"):
        image = painted(draw(GAME, replace(CROP, theme=theme)), (156, 84, 228, 156), color)
        with pytest.raises(FileError, match=r"Row 2 .* hidden"):
            read(image)


def test_two_boards_are_refused_but_a_thumbnail_is_ignored():
    board, screen = draw(GAME, CROP), Image.new("RGB", (900, 500), DARK.page)
    other = draw(played("world", "world"), CROP)
    screen.paste(board)
    screen.paste(other.reduce(2), (500, 0))
    assert read(screen) == GAME
    screen.paste(other, (500, 0))
    with pytest.raises(FileError, match="2 boards"):
        read(screen)


@both_pages
@pytest.mark.parametrize(
    ("top", "bottom", "message"),
    [(0, 84, "its top"), (84, 156, "middle covered"), (156, 240, "its lower part")],
)
def test_a_banner_that_hides_a_whole_row_is_refused(theme, top, bottom, message):
    for color in (theme.page, theme.text):
        image = draw(GAME, replace(CROP, theme=theme, margin=0.3))
        with pytest.raises(FileError, match=message):
            read(painted(image, (0, top + 2, image.width, bottom + 2), color))


@pytest.mark.parametrize(
    ("tile", "corner"),
    [(30, (192, 30)), (22, (220, 30)), (30, (20, 160))],
    ids=["close beside", "smaller", "close below"],
)
def test_a_card_with_several_grids_is_refused(tile, corner):
    card = Image.new("RGB", (400, 400), DARK.page)
    card.paste(draw(GRID, Look(tile=30, screen="crop", margin=0, turns=4)), (20, 30))
    card.paste(draw(GRID[1:], Look(tile=tile, screen="crop", margin=0, turns=3)), corner)
    with pytest.raises(FileError, match="boards"):
        read(card)


@pytest.mark.parametrize("format", ["PNG", "WEBP"])
def test_damaged_metadata_spoils_nothing(format):
    assert read(encode(draw(GAME, CROP), format, exif=b"Exif\0\0garbage!")) == GAME


def test_avif():
    data = encode(draw(GAME, CROP), "AVIF", speed=10)
    assert read(data) == GAME
    with pytest.raises(FileError, match="cut off"):
        read(data[: len(data) // 2])


def test_a_black_and_white_copy_is_refused():
    with pytest.raises(FileError, match="lost its colors"):
        read(ImageOps.grayscale(draw(GAME, CROP)))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (3000, 2), "green"),
        lambda: Image.new("RGB", (300, 300), "white"),
        lambda: Image.frombytes("RGB", (300, 300), random.Random(0).randbytes(270_000)),
        lambda: draw([], Look(DARK, tile=60, typed="crane")),
        lambda: draw([], Look(LIGHT, tile=60)),
    ],
    ids=["one pixel", "a sliver", "blank", "noise", "only typed", "not begun"],
)
def test_no_board(make):
    with pytest.raises(FileError, match="No board"):
        read(make())


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_cut_off_file(format):
    data = screenshot(GAME, replace(CROP, format=format))
    for size in (12, 40, len(data) // 2, len(data) - 200):
        with pytest.raises(FileError, match="cut off"):
            read(data[:size])


@pytest.mark.parametrize("side", [7100, 10_000, 60_000])
def test_too_many_pixels_are_refused_before_decoding(side):
    file = io.BytesIO(encode(Image.new("1", (1, 1))))
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0)
    file.seek(12)
    file.write(header + struct.pack(">I", zlib.crc32(header)))
    with pytest.raises(LimitError, match="50 megapixels"):
        read(file.getvalue())


def test_a_format_that_cannot_be_read_is_named():
    with pytest.raises(FileError, match="HEIC"):
        read(b"\0\0\0\x18ftypheic" + bytes(100))


@pytest.mark.parametrize("text", ["", "Wordle 1,234 4/6", "BMW fan: Wordle 9 X/6", "RIFFS=bbbbb"])
def test_text_is_not_an_image(text):
    assert not image_format(text.encode())
    assert not image_format(text.encode("utf-16"))


def test_telling_an_image_loads_no_heavy_library():
    code = (
        "import sys; from quintile.formats.screenshot import image_format; image_format(b'');"
        "sys.exit(bool({'PIL', 'numpy', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
