"""The map's invariants, by plain flood fills over the printed exits."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import TypeAlias

from dungeoneer_core._game import Game
from dungeoneer_core._model.cards import MapCard
from dungeoneer_core._model.map import Map
from dungeoneer_core._model.words import Cell

Plan: TypeAlias = Mapping[Cell, frozenset[Cell]]
"""For each card's cell, the neighbouring cells that its exits face."""


def around(cell: Cell) -> tuple[Cell, ...]:
    """The cells to the north, east, south and west."""
    x, y = cell
    return ((x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y))


def faced(card: MapCard, cell: Cell, turned: bool) -> frozenset[Cell]:
    """The cells that a card's exits face."""
    ways = [card.north, card.east, card.south, card.west]
    ways = ways[2:] + ways[:2] if turned else ways
    return frozenset(to for to, way in zip(around(cell), ways, strict=True) if way != "wall")


def plan_of(dungeon: Map) -> Plan:
    return {cell: faced(tile.card, cell, tile.turned) for cell, tile in dungeon.items()}


def _flood(start: Cell, crosses: Callable[[Cell, Cell], bool]) -> set[Cell]:
    reached, waiting = {start}, [start]
    while waiting:
        cell = waiting.pop()
        for there in around(cell):
            if there not in reached and crosses(cell, there):
                reached.add(there)
                waiting.append(there)
    return reached


def cut_off(plan: Plan) -> list[Cell]:
    """The cards with no way to the first one."""
    reached = _flood(min(plan), lambda a, b: b in plan[a] and a in plan.get(b, ()))
    return sorted(plan.keys() - reached)


def can_grow(plan: Plan) -> bool:
    """Whether some exit faces a cell that water poured round the map would reach."""
    xs = range(min(x for x, _ in plan) - 1, max(x for x, _ in plan) + 2)
    ys = range(min(y for _, y in plan) - 1, max(y for _, y in plan) + 2)
    outside = _flood((xs[0], ys[0]), lambda _, b: b[0] in xs and b[1] in ys and b not in plan)
    return any(exits & outside for exits in plan.values())


def blocked(plan: Plan) -> list[Cell]:
    """The cards with an exit against a neighbour's wall."""
    return sorted(a for a in plan if any(b in plan and a not in plan[b] for b in plan[a]))


@lru_cache(maxsize=1024)
def _survey(dungeon: Map) -> tuple[list[Cell], bool, list[Cell]]:
    plan = plan_of(dungeon)
    return cut_off(plan), can_grow(plan), blocked(plan)


def connected(before: Game | None, game: Game) -> Iterator[str]:
    if before is None or before.map is not game.map:
        isolated, _, walled = _survey(game.map)
        yield from (f"{game.map[cell].card.name} {cell}" for cell in isolated)
        if not game.options.wall_to_door:
            yield from (f"{game.map[cell].card.name} {cell}: wall_to_door" for cell in walled)


def extendable(before: Game | None, game: Game) -> Iterator[str]:
    if before is None or before.map is not game.map:
        deck = game._table.map_deck
        left = len(deck.bag) + len(deck.bottom) + bool(game._table.drawn)
        if left and not _survey(game.map)[1]:
            yield f"map={len(game.map)} map_cards_left={left}"
