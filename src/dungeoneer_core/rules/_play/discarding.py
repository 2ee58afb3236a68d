"""The Discard and draw phase."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.steps import DrawCards, DrawUp, MustDiscard, SaveMovement
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core.rules import discard
from dungeoneer_core.rules._effects.modifiers import limit_of
from dungeoneer_core.rules._effects.triggers import schedule, triggered
from dungeoneer_core.rules._play import resources, zones


def offer_saving(table: Table, step: SaveMovement) -> Question | None:
    """A Hero with Movement left may save a point.

    Implements: 3.5a.
    """
    says = table.says[table.active]
    if not discard.check_saving(says.saves.amount, table.heroes[table.active].movement):
        return table.ask(step, table.active, (says.saves, says.passes))
    _rest(table)
    return None


def save(table: Table, _: SaveMovement, action: Action) -> None:
    """What is not saved is lost.

    Implements: 3.5a.
    """
    table.update(table.heroes[table.active].__replace__(movement=action.amount))
    if action.amount:
        table.emit("3.5a", "saves", action.player)
    _rest(table)


def _rest(table: Table) -> None:
    """Implements: 3.5b, stayed."""
    if discard.collects(spaces_entered=len(table.visited) - 1):
        resources.collect(table, "3.5b stayed")


def ask_discard(table: Table, step: MustDiscard) -> Question | None:
    """One card goes, from the hand, the Pack or the Treasures.

    Implements: 3.5c, 7g.
    """
    seat, kinds = table.active, table.box.cards.kind
    if not discard.must_discard(hand=len(table.heroes[seat].hand)):
        return None
    options, face_up = zones.hand_discards(table, seat), table.says[seat].discards_from
    for piece in table.pieces:
        if piece.holder == seat:
            if piece.zone == "pack":
                options += (face_up["pack"][piece.label],)
            elif piece.zone == "inventory" and not discard.check_discard(kinds[piece.card]):
                options += (face_up["inventory"][piece.label],)
    return table.ask(step, seat, options)


def discard_one(table: Table, _: MustDiscard, action: Action) -> None:
    """Implements: 3.5c."""
    if action.place:
        zones.discard(table, table.piece(action.card), "3.5c")
    else:
        zones.discard_from_hand(table, table.active, action.card, "3.5c")


def draw_up(table: Table, _: DrawUp) -> None:
    """The hand is refilled, and then the turn's last effects fire.

    Implements: 3.5d.
    """
    hero = table.heroes[table.active]
    schedule(table, triggered(table, "turn-end", hero.seat, hero.cell))
    number = discard.cards_to_draw(len(hero.hand), size=limit_of(table, hero.seat, "hand"))
    table.then(DrawCards(hero.seat, number, "3.5d"))
