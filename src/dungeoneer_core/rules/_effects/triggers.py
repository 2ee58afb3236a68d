"""Finding the abilities that something sets off, in the order in which they resolve."""

from typing import NamedTuple

from dungeoneer_core._model.cards import Kind, Trigger
from dungeoneer_core._model.steps import Fire, Step
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Cell, Fighter
from dungeoneer_core.rules import adventure_cards
from dungeoneer_core.rules._effects.sources import bearer, source_for, source_of


class Due(NamedTuple):
    """A step, with the kind of card and the player that decide its place among others."""

    kind: Kind
    player: int
    step: Step


def triggered(table: Table, trigger: Trigger, who: Fighter, cell: Cell | None = None) -> list[Due]:
    """The abilities with that trigger whose subject is `who`, and those of the Map card at `cell`.

    Implements: 2f, 3.4c, 7a.
    """
    cards = table.box.cards
    by_card = cards.triggered[trigger]
    found: list[Due] = []
    if not by_card:
        return found
    seat = who if isinstance(who, int) else table.active
    for piece in table.pieces:
        if piece.card in by_card and bearer(table, piece, seat) == who:
            source = source_of(table, piece, who)
            kind = cards.kind[piece.card]
            found += [Due(kind, source.player, Fire(a, source)) for a in by_card[piece.card]]
    if cell and (space := table.space(cell).name) in by_card:
        source = source_for(table, space, "", seat, who).__replace__(cell=cell)
        found += [Due("map", seat, Fire(ability, source)) for ability in by_card[space]]
    return found


def schedule(table: Table, due: list[Due]) -> None:
    """Do these next: by kind of card, then from the active player on.

    Implements: 7a, effect-order.
    """
    if len(due) > 1:
        seats = len(table.heroes)
        due.sort(
            key=lambda one: (
                adventure_cards.effect_rank(one.kind),
                (one.player - table.active) % seats,
            )
        )
    for one in reversed(due):
        table.then(one.step)
