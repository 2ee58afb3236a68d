"""Effects on the dungeon: binding Monsters to it, and reshaping it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.effects import MoveMap, Summon, SwapMap, TurnMap
from dungeoneer_core._model.map import Tile, lay
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.steps import Apply
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import Cell, Side, beside
from dungeoneer_core.rules import _graphs, build
from dungeoneer_core.rules._effects.picks import ask_cell, picked_cell
from dungeoneer_core.rules._effects.sources import here
from dungeoneer_core.rules._play.building import is_deck_empty

_Changes = Mapping[Cell, Tile | None]
_BASIS = "3.3b 3.3c reshape"


def _summon(table: Table, effect: Summon, step: Apply) -> None:
    """Implements: 4j, map-monster."""
    cell, card = here(table, step.source), effect.monster
    if not any(p.card == card and p.cell == cell and p.origin == "map" for p in table.pieces):
        monster = Piece(table.new_label(card), card, "space", cell=cell, origin="map")
        table.add(monster)
        table.emit("4j map-monster", "appears", monster.label, table.space(cell).name)


def _is_sound(table: Table, changes: _Changes) -> bool:
    """Implements: 3.3b, 3.3c, reshape."""
    return build._stays_sound(
        table.map, changes, table.box.options.wall_to_door, is_deck_empty(table)
    )


def _reshape(table: Table, changes: _Changes, moves: Mapping[Cell, Cell]) -> None:
    """Change the map. What lies on a card goes with it, except Heroes and their Encounters.

    Implements: 3.3b, reshape.
    """

    def is_touched(cell: Cell, side: Side) -> bool:
        return cell in changes or beside(cell, side) in changes

    table.map = table.map._changed(changes)
    table.tokens = tuple(sorted((moves.get(cell, cell), number) for cell, number in table.tokens))
    table.opened = tuple(way for way in table.opened if not is_touched(*way))
    for piece in table.pieces:
        cell = piece.cell
        if cell and cell in moves and (piece.origin != "encounter" or cell not in table.map):
            table.change(piece.__replace__(cell=moves[cell]))
    for hero in table.heroes:
        if hero.on_exit and is_touched(hero.cell, hero.on_exit):
            table.update(hero.__replace__(on_exit=None))
        elif hero.cell not in table.map:  # Only a fallen Hero can be left off the map.
            table.update(hero.__replace__(cell=moves[hero.cell]))


def _occupied(table: Table) -> set[Cell]:
    return {hero.cell for hero in table.heroes if not hero.out}


def _turned(table: Table, cell: Cell) -> _Changes:
    tile = table.map[cell]
    return {cell: lay(tile.card, not tile.turned)}


def _turn_map(table: Table, effect: TurnMap, step: Apply) -> Question | None:
    if not step.picks:
        cells = [here(table, step.source)] if effect.which == "here" else table.map
        uneven = (c for c in cells if len(table.box.cards.facings[table.space(c).name]) > 1)
        return ask_cell(table, step, (c for c in uneven if _is_sound(table, _turned(table, c))))
    cell = picked_cell(step.picks[0])
    table.emit(_BASIS, "map-turned", table.space(cell).name, cell)
    _reshape(table, _turned(table, cell), {})
    return None


def _new_places(table: Table, cell: Cell) -> Iterator[tuple[Cell, Tile]]:
    tiles = table.box.cards.facings[table.space(cell).name]
    # Most places are ruled out by counting: they would not make up for the joins that are lost.
    needed = max(len(table.map._ways[cell]) - _graphs.spare_joins(table.map), 1)
    for there, (exits, _) in sorted(table.map._edge.items()):
        for tile in tiles:
            joins = (tile._openings & exits).bit_count()
            if joins >= needed and _is_sound(table, {cell: None, there: tile}):
                yield there, tile


def _move_map(table: Table, effect: MoveMap, step: Apply) -> Question | None:
    if not step.picks:
        occupied = _occupied(table)
        free = (c for c in table.map if c not in occupied and table.space(c).has(effect.tag))
        return ask_cell(table, step, (cell for cell in free if any(_new_places(table, cell))))
    cell, player = picked_cell(step.picks[0]), step.source.player
    card = table.space(cell)
    if len(step.picks) == 1:
        options = (
            Action("place", table.name(player), card.name, cell=there, turned=tile.turned)
            for there, tile in _new_places(table, cell)
        )
        return table.ask(step, player, tuple(options))
    there = picked_cell(step.picks[1])
    table.emit(_BASIS, "map-moved", card.name, cell, there)
    _reshape(table, {cell: None, there: lay(card, step.picks[2] == "turned")}, {cell: there})
    return None


def _swapped(table: Table, one: Cell, other: Cell) -> _Changes:
    return {one: table.map[other], other: table.map[one]}


def _swap_map(table: Table, effect: SwapMap, step: Apply) -> Question | None:
    cells = sorted(_occupied(table) if effect.which == "occupied" else table.map)

    def partners(one: Cell) -> Iterator[Cell]:
        return (c for c in cells if c != one and _is_sound(table, _swapped(table, one, c)))

    if not step.picks:
        return ask_cell(table, step, (cell for cell in cells if any(partners(cell))))
    one = picked_cell(step.picks[0])
    if len(step.picks) == 1:
        return ask_cell(table, step, partners(one))
    other = picked_cell(step.picks[1])
    table.emit(_BASIS, "map-swapped", table.space(one).name, table.space(other).name)
    _reshape(table, _swapped(table, one, other), {one: other, other: one})
    return None


EFFECTS: dict[type, Callable[[Table, Any, Apply], Question | None]] = {
    Summon: _summon,
    TurnMap: _turn_map,
    MoveMap: _move_map,
    SwapMap: _swap_map,
}
