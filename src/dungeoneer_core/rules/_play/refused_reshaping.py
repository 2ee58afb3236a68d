"""Why a card cannot turn, move or swap Map cards in the way that its player picked."""

from collections.abc import Mapping

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.effects import MoveMap, SwapMap, TurnMap
from dungeoneer_core._model.map import Tile, lay
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Apply
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Cell, cell_name
from dungeoneer_core.rules import build
from dungeoneer_core.rules._effects.picks import picked_cell
from dungeoneer_core.rules._play.building import is_deck_empty
from dungeoneer_core.rules._play.timing import also


def _check_changes(table: Table, changes: Mapping[Cell, Tile | None]) -> Violation | None:
    found = build.defects(
        table.map._changed(changes),
        wall_to_door=table.box.options.wall_to_door,
        last_card=is_deck_empty(table),
    )
    return also(found[0], "reshape") if found else None


def _check_new_place(table: Table, cell: Cell, action: Action) -> Violation | None:
    card = table.space(cell)
    if action.cell is None or action.card != card.name:
        return None
    if action.cell in table.map:
        return Violation("3.3a reshape", "occupied")
    return _check_changes(table, {cell: None, action.cell: lay(card, action.turned)})


def why_not_reshape(table: Table, action: Action) -> Violation | None:
    """The rule that the pick would break, if a change to the map is being chosen.

    Implements: 3.3b, 3.3c, reshape.
    """
    step = table.stack[-1]
    if not isinstance(step, Apply) or action.player != table.name(step.source.player):
        return None
    if isinstance(step.effect, MoveMap) and step.picks:
        return _check_new_place(table, picked_cell(step.picks[0]), action)
    cell = next((cell for cell in table.map if cell_name(cell) == action.target), None)
    if cell is None:
        return None
    tile = table.map[cell]
    match step.effect:
        case TurnMap():
            return _check_changes(table, {cell: lay(tile.card, not tile.turned)})
        case SwapMap() if step.picks:
            first = picked_cell(step.picks[0])
            return _check_changes(table, {first: tile, cell: table.map[first]})
        case MoveMap() if any(hero.cell == cell and not hero.out for hero in table.heroes):
            return Violation("3.3b reshape", "hero-on-card", (tile.card.name,))
    return None
