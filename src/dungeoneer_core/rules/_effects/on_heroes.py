"""Effects on a Hero's resources and position."""

from collections.abc import Callable
from typing import Any

from dungeoneer_core._model.effects import Drain, Gain, KnockDown, Move, OpenExit, Teleport
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.steps import Apply
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import SIDES, Cell, Side, beside
from dungeoneer_core.rules._effects.conditions import amount_of
from dungeoneer_core.rules._effects.picks import BY_CARD, ask_cell, ask_pick, picked_cell
from dungeoneer_core.rules._play import moving, resources


def _knock_down(table: Table, _: KnockDown, hero: Hero, step: Apply) -> None:
    moving.knock_down(table, hero.seat, "3.4l")


def _gain(table: Table, effect: Gain, hero: Hero, step: Apply) -> None:
    amount = amount_of(table, effect.amount, step.source)
    resources.gain(table, hero.seat, effect.resource, amount, BY_CARD)


def _drain(table: Table, effect: Drain, hero: Hero, step: Apply) -> None:
    amount = amount_of(table, effect.amount, step.source)
    resources.lose(table, hero.seat, effect.resource, amount, "7a resources")


def _picked_side(step: Apply) -> Side:
    return SIDES[SIDES.index(step.picks[0])]


def _move(table: Table, _: Move, hero: Hero, step: Apply) -> Question | None:
    if not step.picks:
        return ask_pick(table, step, [side for side in SIDES if table.map.joins(hero.cell, side)])
    _put(table, hero, beside(hero.cell, _picked_side(step)))
    return None


def _teleport(table: Table, effect: Teleport, hero: Hero, step: Apply) -> Question | None:
    if not step.picks:
        cells = (c for c in table.map if c != hero.cell and table.space(c).has(effect.to))
        return ask_cell(table, step, cells)
    _put(table, hero, picked_cell(step.picks[0]))
    return None


def _put(table: Table, hero: Hero, cell: Cell) -> None:
    """A Hero put in a space faces no exit, and out of turn neither collects nor sets anything off.

    Implements: 3.4c, 6g, forced-move.
    """
    if hero.seat == table.active:
        moving.enter(table, cell, "3.4c forced-move")
    else:
        table.update(hero.__replace__(cell=cell, on_exit=None))
        table.emit("6g forced-move", "put", table.name(hero.seat), table.space(cell).name, cell)


def _open_exit(table: Table, _: OpenExit, hero: Hero, step: Apply) -> Question | None:
    if not step.picks:
        return ask_pick(table, step, [s for s in SIDES if moving.closed_door(table, hero.cell, s)])
    moving.open_exit(table, hero.cell, _picked_side(step))
    return None


EFFECTS: dict[type, Callable[[Table, Any, Hero, Apply], Question | None]] = {
    KnockDown: _knock_down,
    Gain: _gain,
    Drain: _drain,
    Move: _move,
    Teleport: _teleport,
    OpenExit: _open_exit,
}
