"""Glory, Peril and Movement coming and going."""

from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import Resource
from dungeoneer_core.rules import discard


def _holding(hero: Hero, resource: Resource, amount: int) -> Hero:
    if resource == "glory":
        return hero.__replace__(glory=amount)
    if resource == "peril":
        return hero.__replace__(peril=amount)
    return hero.__replace__(movement=amount)


def gain(table: Table, seat: int, resource: Resource, amount: int, basis: str) -> None:
    """A Hero gains a resource. Once their Hero phase is over they hold 1 Movement at most.

    Implements: 3.5a, resources.
    """
    hero = table.heroes[seat]
    held: int = getattr(hero, resource)
    if resource == "movement" and (seat != table.active or table.phase == "discard"):
        amount, basis = min(amount, discard.MOST_SAVED - held), "3.5a resources"
    if amount > 0:
        table.update(_holding(hero, resource, held + amount))
        table.emit(basis, "gains", table.box.names[seat], amount, resource, held + amount)


def lose(table: Table, seat: int, resource: Resource, amount: int, basis: str) -> None:
    """A Hero spends or loses a resource, which stops at 0.

    Implements: 3.5a, resources.
    """
    hero = table.heroes[seat]
    held: int = getattr(hero, resource)
    amount = min(amount, held)
    if amount > 0:
        table.update(_holding(hero, resource, held - amount))
        table.emit(basis, "loses", table.box.names[seat], amount, resource, held - amount)


def collect(table: Table, basis: str) -> None:
    """The active Hero takes the Glory and Peril of their space.

    Implements: 3.4c, 3.5b.
    """
    hero = table.heroes[table.active]
    space = table.space(hero.cell)
    table.update(hero.__replace__(glory=hero.glory + space.glory, peril=hero.peril + space.peril))
    table.emit(basis, "collects", table.box.names[hero.seat], space.glory, space.peril, space.name)
