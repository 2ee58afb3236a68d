"""Invariants, exhaustive search and Hypothesis strategies, for this project and for others.

Only `card_sets`, `options`, `games` and `state_machine` need Hypothesis, which comes with the
extra `dungeoneer-core[testing]`.

>>> from random import Random
>>> from dungeoneer_core import Game
>>> len(check_random_play(Game.new(), Random(1), steps=20))
20
"""

from dungeoneer_core.testing._catalogue import INVARIANTS, Breach, Invariant, InvariantBroken
from dungeoneer_core.testing._checks import breaches, check, check_hash_seeds, check_random_play
from dungeoneer_core.testing._search import Search, count_sequences, search
from dungeoneer_core.testing._strategies import card_sets, games, options, state_machine

__all__ = [
    "INVARIANTS",
    "Breach",
    "Invariant",
    "InvariantBroken",
    "Search",
    "breaches",
    "card_sets",
    "check",
    "check_hash_seeds",
    "check_random_play",
    "count_sequences",
    "games",
    "options",
    "search",
    "state_machine",
]
