"""Programs keep working: commands, routes and the library give what release 1.0.0 gave."""

from pathlib import Path

import pytest

from tests.contract import replay

RECORDED = replay.load(Path(__file__).with_name("release.json"))


@pytest.mark.parametrize("scenario", RECORDED)
def test_calls_give_what_the_release_gave(scenario, tmp_path):
    reports = list(replay.check(RECORDED[scenario], tmp_path))
    assert not reports, "\n".join(reports)


def test_only_added_fields_and_rounding_are_tolerated():
    old = {"mean": 2.5, "proven": True, "distribution": {"2": 1}}
    assert not list(replay.differences(old, old | {"mean": 2.5 + 1e-12, "new": 1}))
    for change in ({"mean": 2.500001}, {"proven": 1}, {"distribution": {"2": 1, "3": 1}}):
        assert list(replay.differences(old, old | change))
    assert list(replay.differences(old, {}))
