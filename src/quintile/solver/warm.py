"""Loading the kernels, or compiling them, before they are needed."""

from quintile.solver.game import Game


def warm_up() -> None:
    """Run each kernel of the one-board game of five letters once, on a small position."""
    Game("common").start().after("crane", "bbbby").optimal(effort="quick")
    Game("common").start().weigh("crane")
