import pytest

from quintile import Options
from quintile.app.request import Request

pytestmark = pytest.mark.usefixtures("home")


@pytest.mark.parametrize("without", [(), ("crane",)])
@pytest.mark.parametrize("prior", [None, "uniform", "frequency"])
def test_the_same_options_get_the_game_that_was_kept(prior, without):
    first, second = (Request(Options(prior=prior, without=without)).game() for _ in range(2))
    assert first is second
