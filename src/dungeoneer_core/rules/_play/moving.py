"""The active Hero moving: through an exit, into a space, and into what waits there."""

from collections.abc import Sequence
from functools import partial
from itertools import filterfalse

from dungeoneer_core._model.cards import Door
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import (
    Cross,
    ExitResult,
    FaceObstacle,
    MonsterAttacks,
    ObstacleResult,
)
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import OPPOSITE, SIDES, Cell, Side, beside
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules import map_cards
from dungeoneer_core.rules._effects.conditions import loser
from dungeoneer_core.rules._effects.modifiers import is_immune, passes_walls
from dungeoneer_core.rules._effects.triggers import Due, schedule, triggered
from dungeoneer_core.rules._play import contests, life, resources


def check_way(table: Table, hero: Hero, side: Side) -> Violation | None:
    """Whether there is a way on that side for this Hero.

    Implements: 3.4b, 6f.
    """
    return map_cards.check_way(
        table.map, hero.cell, side, pass_walls=passes_walls(table, hero.seat)
    )


def ways(table: Table, hero: Hero) -> Sequence[Side]:
    """The sides that `check_way` allows: short of passing walls, those that the map has joined."""
    if not passes_walls(table, hero.seat):
        return table.map._ways[hero.cell]
    return list(filterfalse(partial(check_way, table, hero), SIDES))


def _is_held_open(table: Table, cell: Cell, side: Side) -> bool:
    """Implements: 6e."""
    ends = ((cell, side), (beside(cell, side), OPPOSITE[side]))
    return any((hero.cell, hero.on_exit) in ends for hero in table.heroes)


def closed_door(table: Table, cell: Cell, side: Side) -> Door | None:
    """The exit's Threat, unless it was opened this turn or a Hero stands on it.

    Implements: 6a, 6b, 6e, own-exit.
    """
    door = map_cards.door_faced(table.map, cell, side)
    if door is None or (cell, side) in table.opened or _is_held_open(table, cell, side):
        return None
    return door


def open_exit(table: Table, cell: Cell, side: Side) -> None:
    """Implements: 6b, own-exit."""
    table.opened += ((cell, side),)
    table.emit("6b own-exit", "opened", side, table.space(cell).name)


def move(table: Table, side: Side) -> None:
    """The active Hero pays for a move, and faces the exit of the card that they leave.

    Implements: 3.4b, 6a, 6b, 6e, exit-cost.
    """
    hero = table.heroes[table.active]
    name, door = table.box.names[hero.seat], closed_door(table, hero.cell, side)
    if not door and map_cards.door_faced(table.map, hero.cell, side):
        table.emit("6e" if _is_held_open(table, hero.cell, side) else "6b", "already-open", side)
    table.update(hero.__replace__(movement=hero.movement - 1, on_exit=None))
    basis = "3.4b" if table.map.joins(hero.cell, side) else "3.4b 6f card-beats-rule"
    table.emit(basis, "moves", name, side, hero.movement - 1)
    if door is None:
        enter(table, beside(hero.cell, side), "3.4c")
    elif is_immune(table, hero.seat, "exits"):
        table.emit("7a card-beats-rule", "immune", name)
        enter(table, beside(hero.cell, side), "3.4c")
    else:
        table.emit("6a exit-cost", "faces-exit", name, door.type)
        table.then(Cross(hero.cell, side))
        card, result = table.space(hero.cell).name, ExitResult(side, door)
        contests.begin_threat(table, hero.seat, door.score, door.rating, card, result)


def exit_result(table: Table, step: ExitResult) -> None:
    """Passed or failed, the exit opens.

    Implements: 6b, 6c, 6d, 6e, exit-cost.
    """
    if not contests.is_decided(table):
        return
    contest, hero = table.contests[-1], table.heroes[table.active]
    open_exit(table, hero.cell, step.side)
    if loser(contest) is None:
        return
    setback = map_cards.failed_door(step.door, hero.movement)
    if setback.stays_on_exit:
        table.update(hero.__replace__(on_exit=step.side))
        table.emit("6e exit-cost", "on-exit", table.name(hero.seat), step.side)
    resources.lose(table, hero.seat, "movement", setback.movement_lost, setback.clause)
    life.wound(table, hero.seat, setback.wounds, contest.card, setback.clause)


def cross(table: Table, step: Cross) -> None:
    """The Hero goes through, unless left on the exit or a card has changed things meanwhile."""
    hero = table.heroes[table.active]
    if hero.cell == step.cell and not hero.on_exit and not check_way(table, hero, step.side):
        enter(table, beside(step.cell, step.side), "3.4c")


def enter(table: Table, cell: Cell, basis: str) -> None:
    """The active Hero enters a space: it yields, then its Obstacles, effects and Monsters act.

    Implements: 3.4c, 6g, revisit, map-monster, effect-order.
    """
    hero, space = table.heroes[table.active], table.space(cell)
    seat, visited = hero.seat, cell in table.visited
    table.update(hero.__replace__(cell=cell, on_exit=None))
    table.visited += (cell,)
    table.emit(
        f"{basis} revisit" if visited else basis, "enters", table.box.names[seat], space.name, cell
    )
    if hero_rules.entry_yields(visited=visited, revisit=table.box.options.revisit):
        resources.collect(table, "3.4c")
    due = []
    for obstacle in space.obstacles:
        due.append(Due("map", seat, FaceObstacle(obstacle, cell)))
    due += triggered(table, "enter", seat, cell)
    for piece in table.monsters.values():
        if piece.cell == cell and piece.origin == "map":
            due.append(Due("monster", seat, MonsterAttacks(piece.label, seat, "3.4c map-monster")))
    schedule(table, due)


def face_obstacle(table: Table, step: FaceObstacle) -> None:
    """Implements: 5a, 6g."""
    hero, obstacle = table.heroes[table.active], step.obstacle
    if hero.cell != step.cell:
        return
    if is_immune(table, hero.seat, "obstacles"):
        table.emit("7a card-beats-rule", "immune", table.name(hero.seat))
        return
    table.emit("6g 5a", "faces-obstacle", table.name(hero.seat), obstacle.type)
    card, result = table.space(hero.cell).name, ObstacleResult(obstacle)
    contests.begin_threat(table, hero.seat, obstacle.score, obstacle.rating, card, result)


def obstacle_result(table: Table, step: ObstacleResult) -> None:
    """Implements: 6h, 6i."""
    if contests.is_decided(table) and loser(table.contests[-1]) is not None:
        setback = map_cards.failed_obstacle(step.obstacle)
        if setback.knocked_down:
            knock_down(table, table.active, setback.clause)
        life.wound(table, table.active, setback.wounds, table.contests[-1].card, setback.clause)


def knock_down(table: Table, seat: int, basis: str) -> None:
    """Implements: 3.4l, 6h."""
    if is_immune(table, seat, "knock-down"):
        table.emit("7a card-beats-rule", "immune", table.name(seat))
    else:
        table.update(table.heroes[seat].__replace__(knocked_down=True))
        table.emit(basis, "knocked-down", table.name(seat))
