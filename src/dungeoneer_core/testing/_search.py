"""Visiting every state that can be reached within bounds, and counting the ways there."""

from array import array
from collections import Counter, deque
from functools import lru_cache
from hashlib import blake2b

import msgspec

from dungeoneer_core._game import Game
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.map import Map
from dungeoneer_core.testing._catalogue import NAMED, Breach
from dungeoneer_core.testing._checks import COSTLY, OF_A_STATE, OF_A_STEP, breaches, run

MOST_STATES = 1_000_000
_ALL_THOROUGH, _THEN_ONE_IN = 300, 100


class Search(msgspec.Struct, frozen=True, kw_only=True):
    """What a search found."""

    states: int
    """Different states visited, the first included."""
    steps: int
    """Actions applied, those that led to a known state included."""
    depth: int
    """The most actions that any state needed."""
    endings: int
    """States in which the game is over."""
    complete: bool
    """Whether every state within the bounds was visited."""
    breaches: tuple[Breach, ...] = ()
    actions: tuple[Action, ...] = ()
    """A shortest way to the breaches."""


@lru_cache(maxsize=256)
def _tiles(dungeon: Map) -> object:
    return [(cell, tile.card.name, tile.turned) for cell, tile in dungeon.items()]


_ENCODER = msgspec.msgpack.Encoder(enc_hook=_tiles)


def _key(game: Game) -> bytes:
    """128 bits that stand for a state. Python's own hash will not do: it confuses -1 with -2."""
    return blake2b(_ENCODER.encode(game._state()), digest_size=16).digest()


class _Trail:
    """For each state, by number: the one it was first reached from, and by which action."""

    def __init__(self, start: Game) -> None:
        self.start, self.parents, self.choices = start, array("I", [0]), array("I", [0])

    def add(self, parent: int, choice: int) -> int:
        self.parents.append(parent)
        self.choices.append(choice)
        return len(self.parents) - 1

    def actions(self, number: int) -> list[Action]:
        choices = []
        while number:
            choices.append(self.choices[number])
            number = self.parents[number]
        game, actions = self.start, []
        for choice in reversed(choices):
            actions.append(game.legal_actions()[choice])
            game = game.apply(actions[-1])
        return actions


def search(
    game: Game,
    *,
    turns: int | None = None,
    depth: int | None = None,
    max_states: int = MOST_STATES,
    thorough: bool = False,
) -> Search:
    """Visit every state that can be reached, dice and draws included, until an invariant breaks.

    `turns=1` goes to the end of the current turn, and `depth` counts actions. At `max_states` the
    search stops, incomplete. `listed-iff-accepted` and `save-load` run on the first 300 states and
    then on one in 100, or with `thorough` on all; the others, `hash-seed` aside, always run.
    """
    if min(turns or 0, depth or 0, max_states - 1) < 0:
        raise ValueError("turns and depth are 0 or more; max_states is 1 or more")
    too_late = None if turns is None else max(game.turn, 1) + turns
    seen, trail = {_key(game)}, _Trail(game)
    steps, deepest, endings = 0, 0, int(game.is_over)

    def result(complete: bool, found: list[Breach], actions: list[Action]) -> Search:
        return Search(
            states=len(seen),
            steps=steps,
            depth=deepest,
            endings=endings,
            complete=complete,
            breaches=tuple(found),
            actions=tuple(actions),
        )

    def goes_on(state: Game, level: int) -> bool:
        return level != depth and (too_late is None or state.turn < too_late)

    if found := breaches(game):
        return result(False, found, [])
    waiting = deque([(game, 0, 0)] if goes_on(game, 0) else [])
    while waiting:
        before, number, level = waiting.popleft()
        for choice, action in enumerate(before.legal_actions()):
            try:
                after = before.apply(action)
            except Exception as error:
                crash = Breach(NAMED["listed-iff-accepted"], f"{action}: {error!r}")
                return result(False, [crash], [*trail.actions(number), action])
            found = run(OF_A_STEP, before, after)
            if (key := _key(after)) not in seen:
                if len(seen) >= max_states and not found:
                    return result(False, [], [])
                seen.add(key)
                child, deepest = trail.add(number, choice), level + 1
                endings += after.is_over
                found += run(OF_A_STATE, after)
                if thorough or child < _ALL_THOROUGH or child % _THEN_ONE_IN == 0:
                    found += run(COSTLY, after)
                if goes_on(after, level + 1):
                    waiting.append((after, child, level + 1))
            steps += 1
            if found:
                return result(False, found, [*trail.actions(number), action])
    return result(True, [], [])


def count_sequences(game: Game, depth: int, *, max_states: int = MOST_STATES) -> list[int]:
    """How many sequences of 1, 2 and so on up to `depth` legal actions there are.

    The list is shorter than `depth` if some depth has more than `max_states` different states.
    """
    if depth < 0:
        raise ValueError("depth is 0 or more")
    counts: list[int] = []
    ways = Counter({game: 1})
    while len(counts) < depth:
        counts.append(sum(number * len(state.legal_actions()) for state, number in ways.items()))
        reached, ways = ways, Counter()
        while reached and len(counts) < depth:
            state, number = reached.popitem()
            for action in state.legal_actions():
                ways[state.apply(action)] += number
            if len(ways) > max_states:
                return counts
    return counts
