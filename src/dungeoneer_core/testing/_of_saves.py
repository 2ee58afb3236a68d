"""A game is the same after saving and loading, and in a process with another hash seed."""

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence

from dungeoneer_core._game import Game
from dungeoneer_core._model.actions import Action

_CHILD = "from dungeoneer_core.testing._of_saves import _replay_input; _replay_input()"


def round_trip(game: Game) -> Iterator[str]:
    text = game.to_json()
    loaded = Game.from_json(text)
    for name, ours, theirs in (
        ("game", game, loaded),
        ("hash", hash(game), hash(loaded)),
        ("actor", game.actor, loaded.actor),
        ("legal_actions", game.legal_actions(), loaded.legal_actions()),
        ("events", game.events, loaded.events),
        ("to_json", text, loaded.to_json()),
    ):
        if ours != theirs:
            yield name


def _digest(game: Game) -> str:
    seen = (game.to_json(), game.legal_actions(), game.chances())
    return hashlib.sha256(repr(seen).encode()).hexdigest()


def _replay_input() -> None:
    """In the other process: a digest of each game along the way, until an action is missing."""
    saved, choices = json.load(sys.stdin)
    game = Game.from_json(saved)
    print(_digest(game))
    for choice in choices:
        if choice >= len(game.legal_actions()):
            return
        game = game.apply(game.legal_actions()[choice])
        print(_digest(game))


def hash_seeds(start: Game, actions: Sequence[Action], seeds: Sequence[int]) -> Iterator[str]:
    game, choices, ours = start, [], [_digest(start)]
    for action in actions:
        after = game.apply(action)
        choices.append(game.legal_actions().index(action))
        ours.append(_digest(game := after))
    for seed in seeds:
        theirs = subprocess.run(
            [sys.executable, "-c", _CHILD],
            input=json.dumps([start.to_json(), choices]),
            env={**os.environ, "PYTHONHASHSEED": str(seed)},
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout.split()
        if theirs != ours:
            step = next(n for n, digest in enumerate(ours) if theirs[n : n + 1] != [digest])
            yield f"PYTHONHASHSEED={seed} step={step}"
