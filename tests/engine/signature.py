"""The node-count signature. Other platforms' Pythons import this too, and have no pytest."""

from quintile import Game, Watch
from quintile.solver.search import Search

SIGNATURE = {"normal": 554, "hard": 1304, "strict": 1352}


def nodes(mode):
    start = Game("original", mode=mode, threads=1).start()
    search = Search(start, "exact", Watch(), named=["salet"])
    search.fork("salet").search(limited=False)
    return search.workers.nodes
