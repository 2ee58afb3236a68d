"""The chances to take a special action, each with its players in the order they are asked."""

from functools import cache

from dungeoneer_core._model.steps import Moment, Window
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import turn


@cache
def _window(moment: Moment, active: int, players: int, skipped: int, ends_phase: bool) -> Window:
    return Window(moment, turn.turn_order(active, players)[skipped:], ends_phase)


def for_everybody(table: Table, moment: Moment) -> Window:
    """The active player is asked first.

    Implements: 3.4m, priority.
    """
    return _window(moment, table.active, len(table.heroes), 0, False)


def offer_others(table: Table, *, ends_phase: bool = False) -> None:
    """The active player has had their say, so the others get theirs.

    Implements: 3.4m, moments, priority.
    """
    table.stack.append(_window("open", table.active, len(table.heroes), 1, ends_phase))
