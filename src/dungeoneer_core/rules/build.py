"""Section 3.3: building the map."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from dungeoneer_core._model.cards import MapCard
from dungeoneer_core._model.map import BIT, Map, Tile, facings, lay
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.words import OPPOSITE, SIDES, Cell, Side, beside
from dungeoneer_core.rules import _graphs

if TYPE_CHECKING:
    import networkx as nx

__all__ = [
    "Placement",
    "check_placement",
    "defects",
    "graph",
    "is_connected",
    "is_extendable",
    "placements",
]

_OCCUPIED = Violation("3.3a", "occupied")
_ISOLATED = Violation("3.3b", "isolated")
_MISMATCHED = Violation("3.3b wall-to-door", "wall-to-door")
_CLOSED = Violation("3.3c", "closed")
_POCKET = Violation("3.3c pocket", "pocket")


class Placement(NamedTuple):
    """Where a Map card goes, and whether it is given a half turn."""

    cell: Cell
    turned: bool


def graph(dungeon: Map) -> nx.Graph[Cell]:
    """The map as a networkx graph: a node for each cell, with its `card`, and an edge wherever
    no wall stands between two cards.

    Implements: 3.3b, 6f.
    """
    return _graphs.joins(dungeon)


def is_connected(dungeon: Map) -> bool:
    """Whether every card can be reached from every other.

    Implements: 3.3b.
    """
    return _graphs.is_connected(dungeon)


def is_extendable(dungeon: Map) -> bool:
    """Whether an exit of a connected map faces the open table, and not just an enclosed hole.

    Implements: 3.3c, pocket.
    """
    return bool(_graphs.outer_outlets(dungeon) or _graphs.open_table(dungeon).outlets)


def _closed(dungeon: Map) -> Violation:
    return _POCKET if any(exits for exits, _ in dungeon._edge.values()) else _CLOSED


def _is_mismatch(dungeon: Map, cell: Cell, side: Side) -> bool:
    """Whether a wall stands against an exit where two cards meet."""
    facing = dungeon[beside(cell, side)].exit(OPPOSITE[side])
    return (dungeon[cell].exit(side) == "wall") != (facing == "wall")


def defects(dungeon: Map, *, wall_to_door: bool = True, last_card: bool = False) -> list[Violation]:
    """Every rule that a whole map breaks. `last_card` says that no Map card is left to place.

    Implements: 3.3b, 3.3c, wall-to-door, last-map-card, reshape.
    """
    found = [] if is_connected(dungeon) else [_ISOLATED]
    if not wall_to_door and any(
        _is_mismatch(dungeon, cell, side)
        for cell in dungeon
        for side in SIDES
        if beside(cell, side) in dungeon
    ):
        found.append(_MISMATCHED)
    if not last_card and not is_extendable(dungeon):
        found.append(_closed(dungeon))
    return found


def _stays_sound(
    dungeon: Map, changes: Mapping[Cell, Tile | None], wall_to_door: bool, last_card: bool
) -> bool:
    """Whether a sound map is still so with cards replaced or, with None, removed.

    Implements: 3.3b, 3.3c, reshape.
    """
    changed = dungeon._changed(changes)
    return not defects(changed, wall_to_door=wall_to_door, last_card=last_card)


def _check_join(tile: Tile, exits: int, walls: int, wall_to_door: bool) -> Violation | None:
    """A new card shares an exit with the map. `exits` and `walls` are the sides that face them.

    Implements: 3.3b, wall-to-door.
    """
    if not tile._openings & exits:
        return _ISOLATED
    if not wall_to_door and (tile._openings & walls or exits & ~tile._openings):
        return _MISMATCHED
    return None


class _Growth:
    """Says whether a map can still grow after each candidate placement.

    Most maps show it at a glance: no one card can shut two exits that lead out of the map's
    bounding box. For the others, networkx is asked once about the table around the map.
    """

    def __init__(self, dungeon: Map) -> None:
        self.dungeon = dungeon
        self.is_assured = len(_graphs.outer_outlets(dungeon)) > 1

    def check(self, cell: Cell, tile: Tile) -> Violation | None:
        """The map stays extendable.

        Implements: 3.3c, pocket.
        """
        table = _graphs.open_table(self.dungeon)
        if cell in table.bottlenecks:
            grows = is_extendable(self.dungeon._with(cell, tile))
        else:
            leads_on = cell in table.cells and any(
                tile._openings & BIT[side] and beside(cell, side) not in self.dungeon
                for side in SIDES
            )
            grows = leads_on or bool(table.outlets - {cell})
        return None if grows else _closed(self.dungeon._with(cell, tile))


def check_placement(
    dungeon: Map,
    card: MapCard,
    cell: Cell,
    *,
    turned: bool = False,
    wall_to_door: bool = True,
    last_card: bool = False,
) -> Violation | None:
    """Whether a card may be added to a sound map. The deck's `last_card` may close it.

    Implements: 3.3a, 3.3b, 3.3c, facing, last-map-card.
    """
    if cell in dungeon:
        return _OCCUPIED
    tile = lay(card, turned)
    exits, walls = dungeon._edge.get(cell, (0, 0))
    growth = _Growth(dungeon)
    return _check_join(tile, exits, walls, wall_to_door) or (
        None if last_card or growth.is_assured else growth.check(cell, tile)
    )


def placements(
    dungeon: Map, card: MapCard, *, wall_to_door: bool = True, last_card: bool = False
) -> list[Placement]:
    """Every placement that `check_placement` allows, sorted. A symmetric card is never turned.

    Implements: 3.3a, 3.3b, 3.3c, facing, last-map-card.
    """
    growth = _Growth(dungeon)
    grows_anyway = last_card or growth.is_assured
    tiles = facings(card)
    return [
        Placement(cell, tile.turned)
        for cell, (exits, walls) in sorted(dungeon._edge.items())
        for tile in tiles
        if not _check_join(tile, exits, walls, wall_to_door)
        and (grows_anyway or not growth.check(cell, tile))
    ]
