"""Running the invariants on a state, on a step, and along a game."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from dungeoneer_core._game import Game
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.arguments import require
from dungeoneer_core.testing import (
    _of_listing,
    _of_maps,
    _of_reports,
    _of_saves,
    _of_states,
    _of_steps,
)
from dungeoneer_core.testing._catalogue import NAMED, Breach, InvariantBroken

_Checks = dict[str, Callable[..., Iterator[str]]]

OF_A_STATE: _Checks = {
    "resources": _of_states.resources,
    "life": _of_states.life,
    "saved-movement": _of_states.saved_movement,
    "inventory": _of_states.inventory,
    "storage": _of_states.storage,
    "treasure-once": _of_states.treasure_once,
    "pack": _of_states.pack,
    "places": _of_states.places,
    "action-available": _of_states.action_available,
    "victory": _of_states.victory,
}
# These take the game before, and do what they can without it.
OF_A_CHANGE: _Checks = {
    "cards": _of_states.cards_kept,
    "map-connected": _of_maps.connected,
    "map-extendable": _of_maps.extendable,
    "one-attack": _of_steps.one_attack,
    "events": lambda _, game: _of_reports.events(game),
}
OF_A_STEP: _Checks = {**OF_A_CHANGE, "rewards": _of_steps.rewards, "ledger": _of_steps.ledger}
COSTLY: _Checks = {"listed-iff-accepted": _of_listing.listing, "save-load": _of_saves.round_trip}


def run(checks: _Checks, *games: Game | None) -> list[Breach]:
    """The first breach that each check finds. A state that makes a check crash has broken it."""
    found = []
    for name, finder in checks.items():
        try:
            for detail in finder(*games):
                found.append(Breach(NAMED[name], detail))
                break
        except Exception as error:
            found.append(Breach(NAMED[name], repr(error)))
    return found


def _require_games(*games: Game) -> None:
    """Anything else would crash the checks, and so pass for a broken invariant."""
    for game in games:
        require(game, Game, "what is checked", "for a view, pass view.complete(rng)")


def breaches(game: Game, *, before: Game | None = None, quick: bool = False) -> list[Breach]:
    """Every invariant that a game breaks, `hash-seed` aside.

    `before` is the game one action earlier; `rewards` and `ledger` need it. `quick` leaves out
    `listed-iff-accepted` and `save-load`, which cost many times more than all the rest.
    """
    _require_games(game, before or game)
    found = run(OF_A_STATE, game) + run(OF_A_STEP if before else OF_A_CHANGE, before, game)
    return found if quick else found + run(COSTLY, game)


def check(game: Game, *, before: Game | None = None, quick: bool = False) -> None:
    """Raise `InvariantBroken` if there are any `breaches`."""
    if found := breaches(game, before=before, quick=quick):
        raise InvariantBroken(*found)


def check_hash_seeds(
    game: Game, actions: Sequence[Action], *, seeds: Sequence[int] = (0, 1, 2)
) -> None:
    """Replay the actions in a new process for each seed; raise `InvariantBroken` if one differs."""
    _require_games(game)
    details = _of_saves.hash_seeds(game, actions, seeds)
    if found := [Breach(NAMED["hash-seed"], detail) for detail in details]:
        raise InvariantBroken(*found)


def check_random_play(
    game: Game, rng: Random, *, steps: int = 1000, quick: bool = False
) -> list[Action]:
    """Play at random to the end, or for that many steps, with `check` at each; return the actions.

    Whatever is raised carries the actions so far as a note, in the notation of records.
    """
    actions: list[Action] = []
    try:
        check(game, quick=quick)
        while not game.is_over and len(actions) < steps:
            actions.append(game.sample(rng))
            before, game = game, game.apply(actions[-1])
            check(game, before=before, quick=quick)
    except Exception as error:
        error.add_note("\n".join(["After these actions:", *map(str, actions)]))
        raise
    return actions
