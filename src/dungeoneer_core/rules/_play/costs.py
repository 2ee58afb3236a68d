"""Whether a cost can be paid, and paying it."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import Cost
from dungeoneer_core._model.pieces import Hero, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import GiveUpTreasure
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.conditions import amount_of
from dungeoneer_core.rules._play import resources, zones

Price = tuple[int, int, int]
"""Glory, Peril and Movement."""


def price_of(table: Table, cost: Cost, source: Source) -> Price:
    """What a cost comes to now, with the extras that the source says are paid."""
    glory, peril, movement = cost.glory, cost.peril, cost.movement
    if not isinstance(glory, int):
        glory = max(amount_of(table, glory, source), 0)
    if not isinstance(peril, int):
        peril = max(amount_of(table, peril, source), 0)
    if not isinstance(movement, int):
        movement = max(amount_of(table, movement, source), 0)
    if extra := cost.extra:
        glory += source.extra * extra.glory
        peril += source.extra * extra.peril
        movement += source.extra * extra.movement
    return (glory, peril, movement)


def check_price(
    table: Table, hero: Hero, opponent: int, price: Price, card: str
) -> Violation | None:
    """Glory and Movement come from the player, and Peril from an opponent who is in the game.

    Implements: 1b, 3.2a, 3.4a, defeat, other-costs.
    """
    glory, peril, movement = price
    names = table.box.names
    if opponent != NOBODY and table.heroes[opponent].out:
        return Violation("1b defeat", "fallen", (names[opponent],))
    if peril and (
        violation := dungeonlord.check_peril(
            peril, table.heroes[opponent].peril, who=names[opponent], card=card
        )
    ):
        return violation
    if glory and (
        violation := hero_rules.check_glory(glory, hero.glory, who=names[hero.seat], card=card)
    ):
        return violation
    if movement:
        return hero_rules.check_movement(
            movement,
            hero.movement,
            knocked_down=hero.knocked_down,
            clause="3.4a other-costs",
            who=names[hero.seat],
        )
    return None


def check_cost(
    table: Table, hero: Hero, opponent: int, cost: Cost, source: Source
) -> Violation | None:
    """Whether all of a cost can be paid at once. A card that it spends is no Treasure to pay with.

    Implements: 3.4a, other-costs.
    """
    is_spent = cost.spend
    if cost.charges:
        piece = table.find(source.label)
        charges = piece.charges if piece else table.box.cards.held[source.card].charges
        if charges < cost.charges:
            return Violation(
                "3.4o other-costs", "too-few-charges", (source.card, cost.charges, charges)
            )
        is_spent |= charges == cost.charges
    if cost.treasures:
        held = [piece.label for piece in zones.cards(table, hero.seat, "treasure")]
        spare = len(held) - (is_spent and source.label in held)
        if spare < cost.treasures:
            facts = (source.card, cost.treasures, table.box.names[hero.seat], spare)
            return Violation("3.4a other-costs", "too-few-treasures", facts)
    return check_price(table, hero, opponent, price_of(table, cost, source), source.card)


def pay(table: Table, seat: int, opponent: int, cost: Cost, source: Source, basis: str) -> None:
    """Pay a cost that has been checked. A card is spent with its last charge.

    Implements: 3.2a, 3.4a, 7i, other-costs.
    """
    glory, peril, movement = price_of(table, cost, source)
    if peril:
        resources.lose(table, opponent, "peril", peril, "3.2a one-payer")
    if glory:
        resources.lose(table, seat, "glory", glory, basis)
    if movement:
        resources.lose(table, seat, "movement", movement, "3.4a other-costs")
    if cost.spend or cost.charges:
        piece = table.piece(source.label)
        left = piece.charges - cost.charges
        if cost.spend or not left:
            zones.discard(table, piece, "7i")
        else:
            table.change(piece.__replace__(charges=left))
            table.emit("3.4o other-costs", "charges", piece.label, left)
    # Last, so that these come before any redistribution and the Treasures are still there.
    table.then_each(*[GiveUpTreasure(seat)] * cost.treasures)


def ask_treasure(table: Table, step: GiveUpTreasure) -> Question | None:
    """The player picks the Treasure that pays."""
    options = treasure_discards(table, step.seat)
    return table.ask(step, step.seat, options) if options else None


def treasure_discards(table: Table, seat: int) -> tuple[Action, ...]:
    """The actions that discard each of a Hero's Treasures."""
    discards = table.says[seat].discards_from["inventory"]
    return tuple([discards[piece.label] for piece in zones.cards(table, seat, "treasure")])


def give_up_treasure(table: Table, _: GiveUpTreasure, action: Action) -> None:
    """Implements: 3.4a, other-costs."""
    zones.discard(table, table.piece(action.card), "3.4a other-costs")
