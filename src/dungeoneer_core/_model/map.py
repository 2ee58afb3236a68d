"""The dungeon: Map cards laid on a grid."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from dungeoneer_core._model.cards import Exit, MapCard
from dungeoneer_core._model.words import OFFSET, OPPOSITE, SIDES, Cell, Side, beside

BIT: dict[Side, int] = {side: 1 << number for number, side in enumerate(SIDES)}
_AROUND = tuple((*OFFSET[side], BIT[side], BIT[OPPOSITE[side]]) for side in SIDES)


class Tile(Struct, frozen=True):
    """A Map card as it lies: upright, or given a half turn."""

    card: MapCard
    turned: bool
    _exits: dict[Side, Exit]
    _openings: int  # The BITs of the sides that are not walls.

    def exit(self, side: Side) -> Exit:
        """What lies on that side of the space."""
        return self._exits[side]

    def __hash__(self) -> int:
        return hash((self.card.name, self.turned))


def lay(card: MapCard, turned: bool = False) -> Tile:
    """The card as it would lie. One that is the same both ways always lies upright."""
    upright = (card.north, card.east, card.south, card.west)
    exits = upright[2:] + upright[:2] if turned else upright
    openings = sum(BIT[side] for side, way in zip(SIDES, exits, strict=True) if way != "wall")
    return Tile(card, exits != upright, dict(zip(SIDES, exits, strict=True)), openings)


@lru_cache(maxsize=1024)
def facings(card: MapCard) -> tuple[Tile, ...]:
    """The different ways in which a card can lie."""
    turned = lay(card, turned=True)
    return (lay(card), turned) if turned.turned else (turned,)


class Map(Mapping[Cell, Tile]):
    """An immutable mapping from cells to the Map cards on them.

    Build one from `(cell, card, turned)` triples. Nothing is checked here: `rules.build` says
    whether a map or a placement is allowed.
    """

    __slots__ = ("_edge", "_tiles")

    def __init__(self, cards: Iterable[tuple[Cell, MapCard, bool]] = ()) -> None:
        self._tiles: dict[Cell, Tile] = {}
        # For each empty cell beside a card: the BITs of its sides that face exits, and walls.
        self._edge: dict[Cell, tuple[int, int]] = {}
        for cell, (card, turned) in {cell: (card, turned) for cell, card, turned in cards}.items():
            self._add(cell, lay(card, turned))

    def _add(self, cell: Cell, tile: Tile) -> None:
        tiles, edge = self._tiles, self._edge
        tiles[cell] = tile
        edge.pop(cell, None)
        for east, north, side, facing in _AROUND:
            neighbour = (cell[0] + east, cell[1] + north)
            if neighbour not in tiles:
                exits, walls = edge.get(neighbour, (0, 0))
                is_exit = tile._openings & side
                edge[neighbour] = (exits | facing, walls) if is_exit else (exits, walls | facing)

    def _with(self, cell: Cell, tile: Tile) -> "Map":
        """This map with one more card, on an empty cell."""
        grown = Map.__new__(Map)
        grown._tiles, grown._edge = self._tiles.copy(), self._edge.copy()
        grown._add(cell, tile)
        return grown

    def _changed(self, changes: Mapping[Cell, Tile | None]) -> "Map":
        """This map with cards replaced, or with None removed."""
        changed = Map()
        for cell, tile in {**self._tiles, **changes}.items():
            if tile is not None:
                changed._add(cell, tile)
        return changed

    def joins(self, cell: Cell, side: Side) -> bool:
        """Whether a card lies on that side with no wall between the two."""
        there = self._tiles.get(beside(cell, side))
        return (
            there is not None
            and self._tiles[cell]._exits[side] != "wall"
            and there._exits[OPPOSITE[side]] != "wall"
        )

    def __getitem__(self, cell: Cell) -> Tile:
        return self._tiles[cell]

    def __contains__(self, cell: object) -> bool:
        return cell in self._tiles

    def __iter__(self) -> Iterator[Cell]:
        return iter(sorted(self._tiles))

    def __len__(self) -> int:
        return len(self._tiles)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Map) and self._tiles == other._tiles

    def __hash__(self) -> int:
        return hash(frozenset(self._tiles.items()))

    def __repr__(self) -> str:
        return f"<Map of {len(self)} cards>"
