"""The calls of calls.txt, and the files that each scenario finds in its working folder."""

import json
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

HERE = Path(__file__).parent
SHORTHANDS = {
    "@C": "--words common",
    "@P": "--answers pool.txt --guesses pool.txt",
    "@G": '"game": {"words": "common"}',
    "@T": '"clues": ["trace=ybygb"]',
}


def scenarios(compact=False):
    """Each scenario's name with its calls: all of them, or only the starred."""
    found = {}
    for line in (HERE / "calls.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            name = line.strip("[]")
        elif line.startswith("* ") or (line.startswith("  ") and not compact):
            for short, long in SHORTHANDS.items():
                line = line.replace(short, long)
            found.setdefault(name, []).append(line[2:])
    return found


def _grid(header, patterns):
    tiles = patterns.translate(str.maketrans("gyb ", "🟩🟨⬛\n"))
    return f"{header}\n\n{tiles}\n"


def _export(version, *games):
    return json.dumps({"format": "quintile-history", "version": version, "games": games})


POOL = (
    "blond brick chomp crane crank drown flute fuzzy ghost grime jumpy nymph plant quart roast "
    "shine slate trace vivid waltz"
)
TEXTS = {
    "pool.txt": POOL.replace(" ", "\n"),
    "atch.txt": "batch\ncatch\nhatch\nlatch\nmatch\npatch\nwatch\n",
    "probes.json": '["climb", "whelp"]',
    "weights.csv": "word,weight\nbatch,9\ncatch,2\nmatch,40\nwatch,5\n",
    "past.txt": "watch\nmatch\n",
    "mixed.txt": "cat dog cot cog dot hotel motel planet planes plants placed",
    "spanish.txt": "señor\nárbol\nniños\nlápiz\nsueño\n",
    "pairs.txt": "crane slate\nvivid ghost\n",
    "empty.txt": "",
    "junk.txt": "12 34 !!\n",
    "grid.txt": _grid("Wordle 1,000 3/6", "bbbby bgbby ggggg"),
    "game.txt": _grid("Wordle 1,001 3/6*", "ybygb bgggg ggggg") + "trace watch match\n",
    "wrong.txt": _grid("Wordle 1,003 4/6", "bbbby ggggg"),
    "two.txt": "Wordle 900 2/6\ntrace=ybygb\nwatch=ggggg\n\n"
    "Wordle 901 3/6\ncrane=bbbby\nmoist=bgbby\nhotel=ggggg\n",
    "chat.txt": _grid("[3/15/24, 8:01:00 AM] Ana: Wordle 1,010 2/6", "bybyy ggggg")
    + _grid("[3/15/24, 8:05:00 AM] Ben: Wordle 1,010 3/6", "bbbbb bgbby ggggg")
    + _grid("[3/16/24, 8:02:00 AM] Ana: Wordle 1,011 X/6", "bbbbb " + "bgggg " * 5),
    "saved.csv": "number,date,score,mode,turns,answer,guesses,patterns,version\n"
    "1000,2024-03-15,3,normal,6,hotel,crane moist hotel,bbbby bgbby ggggg,1\n"
    "1002,2024-03-17,2,normal,6,,? ?,bybyy ggggg,1\n",
    "broken.csv": "number,date,score,mode,turns,answer,guesses,patterns,version\n"
    "x,2024-03-15,3,normal,6,hotel,hotel,ggggg,1\n",
    "newer.json": _export(99),
    "bad-tree.txt": "crane\ncrane,slate\n",
    "selby.txt": "watch BGGGG1 match GGGGG2\n      GGGGG1\n",
    "old.checkpoint": (HERE.parent / "solver/samples/checkpoint-v1.json").read_text(),
}


def write_files(folder):
    for name, text in TEXTS.items():
        (folder / name).write_text(text, "utf-8")
    _screenshot({"CRANE": "bbbby", "MOIST": "bgbby", "HOTEL": "ggggg"}).save(folder / "shot.png")


def _screenshot(rows):
    image = Image.new("RGB", (380, 450), "white")
    draw = ImageDraw.Draw(image)
    font = ImageFont.truetype(HERE.parent / "formats/fonts/archivo.ttf", 34)
    fills = {"g": "#6aaa64", "y": "#c9b458", "b": "#787c7e"}
    for row, (word, pattern) in enumerate(rows.items()):
        for spot, (letter, tile) in enumerate(zip(word, pattern, strict=True)):
            x, y = 22 + 68 * spot, 22 + 68 * row
            draw.rectangle((x, y, x + 61, y + 61), fills[tile])
            draw.text((x + 31, y + 31), letter, "white", font, "mm")
    return image
