"""The JSON API: its contract, its results and its refusals."""

import json

import pytest

from quintile.formats.serialize import plain
from quintile.game import Game
from quintile.puzzles.past import keep_answers
from quintile.solver import book
from quintile.solver.results import Value, Valued
from quintile.words.keyboard import keyboard
from tests import cases
from tests.formats.drawing import Look, screenshot

COMMON = {"words": "common"}
ATCH = {"game": COMMON, "clues": ["trace=ybygb"]}
ROUTES = {
    "GET": """options status history history/export learn/coloring learn/pool learn/solver
        learn/trap learn/floor learn/models learn/elsewhere learn/anagrams""",
    "POST": """lists game hint boards/hint nudges absurdle weigh optimal openers row play read
        merge review history history/import history/undo
        stats drills drills/attempt color solve sheet league outlook""",
    "DELETE": "history/{number}",
}
GRID = "Wordle 900 1/6\n\n🟩🟩🟩🟩🟩\n"


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def test_the_routes_are_a_contract(api):
    paths = ok(api.get("openapi.json"))["paths"]
    assert {(method.upper(), path) for path in paths for method in paths[path]} == {
        (method, f"/api/v1/{name}") for method, names in ROUTES.items() for name in names.split()
    }


@pytest.mark.parametrize(
    ("route", "extra"),
    [("hint", {}), ("nudges", {}), ("weigh", {}), ("optimal", {}), ("row", {"guess": "climb"})],
)
def test_a_reply_has_the_fields_that_the_schema_promises(api, route, extra):
    schema = ok(api.get("openapi.json"))
    promised = schema["paths"][f"/api/v1/{route}"]["post"]["responses"]["200"]["content"]
    name = promised["application/json"]["schema"]["$ref"].rpartition("/")[2]
    fields = schema["components"]["schemas"][name]["properties"]
    assert ok(api.post(route, json=ATCH | extra)).keys() == fields.keys()


def test_the_schema_has_no_field_that_json_leaves_out(api):
    models = ok(api.get("openapi.json"))["components"]["schemas"]
    reading, floor = ok(api.post("read", content="crane hotel")), ok(api.get("learn/floor"))
    assert reading.keys() == models["EntryReading"]["properties"].keys()
    assert floor["greedy"].keys() == models["Bench"]["properties"].keys()


def test_an_opener_and_a_date_have_one_name_on_every_route(api):
    sheet = ok(api.post("sheet", json={"game": COMMON, "opener": "trace", "effort": "quick"}))
    played = {"game": COMMON, "guesses": ["match"], "effort": "quick", "date": "2024-03-15"}
    assert (sheet["opener"], ok(api.post("review", json=played))["number"]) == ("trace", 1000)


def test_a_hint_is_the_librarys(api):
    hint = ok(api.post("hint", json=ATCH))
    assert hint == plain(Game("common").start().after("trace", "ybygb").hint())
    assert hint["remaining"] == 6


def test_the_best_opener_is_the_published_one(api):
    found = ok(api.post("openers", json={"game": {"words": "original"}, "top": 3}))
    assert (found["openers"][0]["guess"], found["openers"][0]["total"]) == ("salet", 7920)
    assert len(found["openers"]) == 3


@pytest.mark.parametrize(
    ("ranked", "labels"), [(0, (False, False)), (1, (False, True)), (10, (True, True))]
)
def test_the_books_openers_keep_their_labels(api, monkeypatch, ranked, labels):
    page = book.Page([Valued("slate", Value(0, 3160, 1000, ranked > 0))], ranked, same_weights=True)
    monkeypatch.setattr(book, "page_for", lambda game: page)
    found = ok(api.post("openers", json={"game": COMMON}))
    assert (found["proven"], found["first_proven"]) == labels


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("row", {"guess": "planet"}),
        ("game", {"game": {"words": "nope"}}),
        ("game", {"game": COMMON | {"length": 6}}),
        ("game", {"game": {"keep_letters": "1"}}),
        ("game", {"game": {"mode": "hard", "boards": 2}}),
        ("hint", {"clues": ["fuzzy=bbbbb"] * 7}),
        ("boards/hint", {"game": COMMON | {"boards": 2}, "clues": ["fuzzy=bbbbb,bbbbb"] * 8}),
        ("hint", {"game": {"words": "original"}, "clues": ["kefir=ggggg"]}),
        ("review", {"guesses": ["fuzzy"] * 7 + ["match"]}),
        ("lists", "cat\nhorse"),
        ("history/import", "".join(f"[1/2/24, 8:01:02] {name}: {GRID}" for name in ("Al", "Bo"))),
    ],
)
def test_advice_names_no_command_line_flag(api, home, route, body):
    sent = {"content": body} if isinstance(body, str) else {"json": {"game": COMMON} | body}
    response = api.post(route, **sent)
    assert response.is_client_error
    assert "--" not in response.json()["message"]


def test_past_answers_become_unlikely(api, home):
    ok(api.post("history", json={"game": COMMON, "guesses": ["match"], "number": 7}))
    hint = ok(api.post("hint", json=ATCH | {"game": COMMON | {"past": ["history"]}}))
    assert hint["candidates"][-1] == {"word": "match", "probability": pytest.approx(1 / 61)}


def test_clues_that_fit_nothing_come_with_repairs_that_work(api):
    refused = api.post("hint", json={"game": COMMON, "clues": ["trace=ybygb", "match=bbggg"]})
    assert (refused.status_code, refused.json()["error"]) == (422, "no_fit")
    repair = refused.json()["repairs"][0]
    clues = ["trace=ybygb", "match=bbggg"]
    clues[repair["row"] - 1] = repair["clue"]
    mended = ok(api.post("hint", json={"game": COMMON, "clues": clues}))
    assert mended["remaining"] == repair["remaining"]


@pytest.mark.parametrize(
    ("route", "body", "kind", "said"),
    [
        ("hint", {"clues": ["crxne=bbbbb"]}, "unknown_word", "CRANE"),
        ("hint", {"clues": ["speed=bbbyb"]}, "bad_pattern", "tile 4"),
        ("hint", {"clues": ["crane=bbb"]}, "wrong_length", "3 tiles"),
        ("hint", {"clues": ["\ud800=bbbbb"]}, "bad_input", "clues.0"),
        ("hint", {"effort": "exact"}, "bad_input", "effort"),
        ("openers", {"effort": "exact"}, "bad_input", "effort"),
        ("hint", {"top": 0}, "bad_input", "top"),
        ("hint", {"clue": []}, "bad_input", "clue"),
        ("hint", {"game": {"boards": 33}}, "bad_input", "32"),
        ("hint", {"game": COMMON | {"boards": 2}}, "bad_input", "one board"),
        ("optimal", {"clues": ["match=ggggg"]}, "bad_input", "already won"),
        ("review", {}, "bad_input", "no game"),
        ("review", {"rows": [{"pattern": "gg"}]}, "wrong_length", "2 tiles"),
        ("play", {"seed": 1, "guesses": ["fuzzy"] * 7}, "bad_input", "over"),
    ],
)
def test_a_bad_request_gets_a_plain_400(api, route, body, kind, said):
    content = json.dumps({"game": COMMON} | body)
    response = api.post(route, content=content, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["error"]) == (400, kind)
    assert said in response.json()["message"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"top": "x"}, "top must be a whole number."),
        ({"top": 101}, "top must be 100 or less."),
        ({"clue": []}, "clue is not a field of this request."),
        ({"clues": "crane"}, "clues must be a list."),
        ({"clues": [3]}, "clues.0 must be text."),
        ({"game": []}, "game must be an object."),
        ({"game": {"answers": "/etc/hostname"}}, "game.answers is not a field of this request."),
        ({"game": {"past": ["old.txt"]}}, "game.past.0 must be 'nyt' or 'history'."),
    ],
)
def test_a_malformed_field_is_named_in_our_own_words(api, body, said):
    assert api.post("hint", json=body).json()["message"] == said


def test_color_and_solve_are_the_commands(api, cli):
    asked = {"guess": "LEVEL", "answer": "hotel", "explain": True}
    assert ok(api.post("color", json=asked)) == cli.json("color level hotel --explain")
    for body, typed in (
        ({"answers": ["match"], "opener": "trace"}, "match --opener trace"),
        ({"answers": ["match", "hotel"], "strategy": "entropy"}, "match hotel --strategy entropy"),
        ({"absurdle": True}, "--absurdle"),
    ):
        solved = ok(api.post("solve", json=body | {"game": COMMON}))
        assert solved == cli.json(f"solve {typed} --words common")


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000], ids=len)
def test_a_body_that_is_not_an_object_is_refused(api, body):
    response = api.post("hint", content=body, headers={"Content-Type": "application/json"})
    assert (response.status_code, response.json()["error"]) == (400, "bad_input")


def test_an_unknown_route_is_a_plain_404(api):
    assert api.get("nothing").json()["error"] == "not_found"
    assert api.get("hint").status_code == 405


def test_a_new_row_keeps_known_greens_and_names_a_broken_rule(api):
    ask = {"game": COMMON | {"mode": "hard"}, "clues": ["trace=ybygb"]}
    legal = ok(api.post("row", json=ask | {"guess": "MATCH"}))
    assert legal == {"guess": "match", "patterns": ["bbbgb"], "violation": None}
    assert ok(api.post("row", json=ask | {"guess": "climb"}))["violation"] == "4th letter must be C"


def test_a_game_keeps_its_answers_secret_until_the_end(api):
    ask = {"game": COMMON | {"boards": 2}, "seed": 5}
    answers = [
        one["answer"] for one in ok(api.post("play", json=ask | {"resigned": True}))["boards"]
    ]
    half = ok(api.post("play", json=ask | {"guesses": answers[:1]}))
    assert [one["answer"] for one in half["boards"]] == [answers[0], None]
    assert (half["turns"], half["over"]) == (7, False)
    whole = ok(api.post("play", json=ask | {"guesses": answers}))
    assert (whole["won"], whole["clues"][1]) == (True, f"{answers[1]}=,ggggg")


def test_absurdle_keeps_the_largest_group(api):
    ask = {"game": {"words": "original"}, "seed": 0, "absurdle": True, "guesses": ["terns"]}
    state = ok(api.post("play", json=ask))
    assert (state["clues"], state["turns"]) == (["terns=bbbbb"], 0)
    assert state["boards"][0]["remaining"] == 256


def test_a_past_puzzle_is_played_only_from_the_store(api, home):
    keep_answers({1000: "kefir"})
    assert ok(api.post("play", json={"date": "2024-03-15", "guesses": ["kefir"]}))["won"]
    assert "not stored" in api.post("play", json={"number": 1001}).json()["message"]


def test_an_uploaded_list_is_played_like_any_other(api):
    text = "Word\r\n" + "\r\n".join(cases.POOL).upper()
    game = ok(api.post("lists", content=text.encode("utf-16")))
    assert ok(api.post("game", json={"game": game}))["answers"] == 20
    split = ok(api.post("weigh", json={"game": game, "guesses": ["crane"]}))["guesses"][0]
    assert split["bits"] == pytest.approx(3.8219, abs=1e-4)


@pytest.mark.parametrize(
    "data",
    [
        b"trace, climb, match",
        b"trace=ybygb climb=ybbyb match=ggggg",
        "Wordle 1,234 3/6\n\n🟨⬛🟨🟩⬛ TRACE\n🟨⬛⬛🟨⬛ CLIMB\n🟩🟩🟩🟩🟩 MATCH".encode(),
        screenshot(["trace=ybygb", "climb=ybbyb", "match=ggggg"], Look(screen="crop", tile=40)),
    ],
    ids=["words", "clues", "grid", "screenshot"],
)
def test_a_game_reads_alike_in_every_form(api, data):
    (game,) = ok(api.post("read", params=COMMON, content=data))["games"]
    clues = [f"{row['guess']}={row['pattern']}" for row in game["rows"]]
    assert clues == ["trace=ybygb", "climb=ybbyb", "match=ggggg"]


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG\r\n\x1a\n", b"\0\1\2", b"hello there " * 200], ids=len
)
def test_a_file_with_no_game_is_refused(api, data):
    assert api.post("read", params=COMMON, content=data).status_code == 400


def test_a_review_balances_its_ledger(api):
    review = ok(api.post("review", json={"game": COMMON, "guesses": ["trace", "climb", "match"]}))
    assert review["par"] + review["regret"] - review["luck_guesses"] == pytest.approx(3)
    assert "MATCH" in review["notices"][0]


def test_history_survives_export_delete_and_import(api, home):
    ask = {"game": COMMON, "guesses": ["trace", "climb", "match"], "number": 900}
    assert ok(api.post("history", json=ask))["added"] == 1
    assert ok(api.post("history", json=ask | {"guesses": ["hotel"]}))["conflicts"] == [900]
    saved, export = ok(api.get("history")), api.get("history/export?format=csv").content
    assert ok(api.delete("history/900")) == {"deleted": 1}
    assert ok(api.post("history/import", content=export))["added"] == 1
    assert ok(api.get("history")) == saved
    assert ok(api.post("stats", json={"game": COMMON}))["distribution"] == {"3": 1}


def test_only_the_latest_uploads_are_held(api):
    texts = (f"cat dog {letter * 3}" for letter in "abcdefghijklmnopq")
    oldest, second, *_ = [ok(api.post("lists", content=text)) for text in texts]
    assert "no longer holds" in api.post("game", json={"game": oldest}).json()["message"]
    assert ok(api.post("game", json={"game": second}))["answers"] == 3


@pytest.mark.parametrize(
    ("alphabet", "language", "first_row"),
    [
        ("abcdefghijklmnopqrstuvwxyz", "en", "qwertyuiop"),
        ("abcdefghijklmnopqrstuvwxyzáéñ", "es", "áé"),
        ("абвгдежзийклмноп", "en", "абвгдежз"),
        ("abc", "ru", "abc"),
    ],
)
def test_a_keyboard_holds_each_letter_once(alphabet, language, first_row):
    rows = keyboard(tuple(alphabet), language)
    assert sorted(key for row in rows for key in row) == sorted(alphabet)
    assert "".join(rows[0]) == first_row


def test_a_league(api):
    chat = "".join(f"[08:12] {name}: Wordle 9 1/6\n🟩🟩🟩🟩🟩\n" for name in ("Ana", "<b>Bo"))
    players = ok(api.post("league", params={"since": "9"}, content=chat.encode()))["players"]
    assert [(one["name"], one["days_won"]) for one in players] == [("<b>Bo", 1), ("Ana", 1)]
    assert api.post("league", params={"csv": "out.csv"}, content=chat.encode()).is_client_error


def test_another_wordles_game_is_not_saved(api):
    saving = ok(api.post("history", json={"guesses": ["match"], "number": 9, "title": "Le Wordle"}))
    assert (saving["added"], "Le Wordle" in saving["notices"][-1]) == (0, True)


def test_two_uploads_are_kept_apart(api):
    games = [ok(api.post("lists", content=text)) for text in ("cat\ndog", "cat\ndog\nhen")]
    assert [ok(api.post("game", json={"game": game}))["answers"] for game in games] == [2, 3]


def test_an_outlook_is_weighted_throughout_and_its_luck_evens_out(api):
    found = ok(api.post("outlook", json={"clues": ["crane=bbbby"], "guess": "moist"}))
    (tried,) = Game().position(["crane=bbbby"]).hint(tried=["moist"]).tried
    assert (found["mean"], found["cost"]) == pytest.approx((tried.mean, tried.cost))
    assert sum(int(n) * p for n, p in found["chances"].items()) == pytest.approx(tried.mean)
    pairs = zip(found["split"]["split"], found["sequels"], strict=True)
    assert sum(g["probability"] * s["luck_guesses"] for g, s in pairs) == pytest.approx(0, abs=1e-9)


def test_an_outlook_refuses_a_line_that_the_mode_forbids(api):
    body = {"game": COMMON | {"mode": "hard"}, "clues": ["trace=ybygb", "climb=ybbbb"]}
    assert api.post("outlook", json=body).json()["message"].startswith("Row 2: CLIMB is not legal")


def test_a_game_has_its_own_words_unless_it_names_others(api):
    assert ok(api.post("game", json={"game": {"boards": 4}}))["name"] == "quordle"
    assert ok(api.post("game", json={"game": {"boards": 4, "words": "nyt"}}))["name"] == "nyt"
    about = ok(api.post("game", json={"game": {"language": "es"}}))
    assert (about["fold_accents"], about["keep_letters"]) == (True, "ñ")


def test_a_refused_word_gives_way_to_the_next_best(api):
    first, second, *_ = ok(api.post("hint", json=ATCH))["suggestions"]
    without = ATCH | {"game": COMMON | {"without": [first["guess"]]}}
    assert ok(api.post("hint", json=without))["lead"] == second["guess"]


def test_an_uploaded_list_keeps_its_accents(api):
    upload = ok(api.post("lists?language=pt", content="ácido\nagido\n".encode()))
    hint = ok(api.post("hint", json={"game": upload}))
    assert {one["word"] for one in hint["candidates"]} == {"ácido", "agido"}


GRID_ROWS, LOST_GRID = ["=ybygb", "=ggggg"], ["=bgggg"] * 6


@pytest.mark.parametrize(
    ("known", "added", "both"),
    [
        (GRID_ROWS, ["trace", "match"], "trace=ybygb match=ggggg"),
        (["trace", "match"], GRID_ROWS, "trace=ybygb match=ggggg"),
        (["trace=ybygb"], ["trace", "match"], "trace=ybygb match=ggggg"),
        (GRID_ROWS, ["crane", "hotel"], None),
        (GRID_ROWS, ["trace"], None),
        (["trace", "climb", "match"], ["trace", "climb", "watch"], None),
        (LOST_GRID, ["trace", "climb", "watch", "patch", "batch", "match"], None),
        (["zzzzz=bbbbb", ""], GRID_ROWS, None),
    ],
)
def test_two_records_merge_only_if_their_colors_agree(api, known, added, both):
    played = ok(api.post("merge", json={"game": COMMON, "known": known, "added": added}))["played"]
    assert both == (played and " ".join("{guess}={pattern}".format(**r) for r in played["rows"]))


@pytest.mark.usefixtures("home")
def test_undoing_an_import_spares_what_was_saved_since(api):
    grids = GRID + GRID.replace("900", "901")
    receipt = api.post("history/import", content=grids)
    ok(api.post("history", json={"guesses": ["match"], "number": 901}))
    assert ok(api.post("history/undo", content=receipt.content)) == {"undone": 1}
    assert [one["answer"] for one in ok(api.get("history"))["games"]] == ["match"]
    for bad in ("", "[]", '{"games": [1], "earlier": []}'):
        assert api.post("history/undo", content=bad).status_code == 400


@pytest.mark.usefixtures("home")
def test_a_move_never_deletes_a_different_game(api):
    ok(api.post("history", json={"guesses": ["match"], "number": 900}))
    ok(api.post("history", json={"guesses": ["hotel"], "number": 901, "moved_from": 900}))
    ok(api.post("history", json={"guesses": ["match"], "number": 901, "moved_from": 900}))
    assert [one["number"] for one in ok(api.get("history"))["games"]] == [900, 901]


def test_a_deal_holds_under_another_seed_and_is_never_named_in_a_refusal(api):
    first = ok(api.post("play", json={"game": COMMON, "seed": 3, "resigned": True}))
    again = {"game": COMMON, "seed": 4, "resigned": True, "dealt": first["deal"]}
    assert ok(api.post("play", json=again)) == first
    refusal = api.post("play", json=again | {"game": COMMON | {"boards": 2}}).json()
    assert refusal["message"] == "Its answers were dealt for another list or number of boards."


def test_no_message_gives_a_list_its_name(api):
    own = ok(api.post("lists", content="match\nhatch\n"))
    for game, title in (({}, "the list “Today's Wordle”"), (own, "this list")):
        refusal = api.post("row", json={"game": game, "guess": "xxxxx"}).json()
        assert refusal["message"].startswith(f"XXXXX is not in {title}.")
