"""The Hero phase: what the active Hero may do."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import DrawMap, HeroPhase
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.kits import kit_of
from dungeoneer_core.rules._play import (
    building,
    moving,
    phases,
    plays,
    quests,
    resources,
    special,
    windows,
)


def check_step(table: Table, hero: Hero, clause: str) -> Violation | None:
    """Whether a Hero can spend 1 Movement.

    Implements: 3.4b, 3.4d, 3.4l.
    """
    who = table.box.names[hero.seat]
    return hero_rules.check_movement(
        1, hero.movement, knocked_down=hero.knocked_down, clause=clause, who=who
    )


def check_map_cards_left(table: Table) -> Violation | None:
    """Implements: 3.4d, last-map-card."""
    return (
        Violation("3.4d last-map-card", "no-map-cards") if building.is_deck_empty(table) else None
    )


def ask_hero(table: Table, step: HeroPhase) -> Question | None:
    """The active player chooses what to do, until they stop or complete a Quest.

    Implements: 3.4a, 3.4b, 3.4d, 3.4e, 3.4k, 3.4l, one-quest, moments.
    """
    hero = table.heroes[table.active]
    if table.quest_done:
        table.emit("3.4k one-quest", "phase-cut-short", table.box.names[hero.seat])
        phases.end_phase(table)
        table.then(windows.for_everybody(table, "open"))
        return None
    table.chain = 0
    says = table.says[hero.seat]
    options: list[Action] = []
    if not check_step(table, hero, "3.4b"):
        for side in moving.ways(table, hero):
            options.append(says.moves[side])
        if not check_map_cards_left(table):
            options.append(says.explores)
    elif not hero_rules.check_standing_up(hero.movement, knocked_down=hero.knocked_down):
        options.append(says.stands)
    kit = kit_of(table, hero.seat)
    options += quests.attempt_options(table, hero, kit.get("quest", ()))
    options += plays.hand_plays(table, hero, table.box.cards.heroic, "open")
    options += special.special_actions(table, hero, kit, "open")
    return table.ask(step, hero.seat, (*options, says.ends))


def act_as_hero(table: Table, step: HeroPhase, action: Action) -> None:
    """Implements: 3.4b, 3.4d, 3.4l, moments."""
    verb, seat = action.verb, table.active
    if verb == "end":
        windows.offer_others(table, ends_phase=True)
        return
    table.then(step)
    if verb not in ("play", "activate"):
        windows.offer_others(table)
    if action.side:
        moving.move(table, action.side)
    elif verb == "explore":
        resources.lose(table, seat, "movement", 1, "3.4d")
        table.then(DrawMap(seat))
    elif verb == "attempt":
        quests.attempt(table, table.piece(action.card))
    elif verb == "stand":
        resources.lose(table, seat, "movement", 1, "3.4l")
        table.update(table.heroes[seat].__replace__(knocked_down=False))
        table.emit("3.4l", "stands", action.player)
    else:
        special.take(table, seat, action)
