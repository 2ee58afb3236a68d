"""Why a roll or a draw is not allowed."""

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import DIE, OPPOSITE, SIDES, beside
from dungeoneer_core.rules import map_cards
from dungeoneer_core.rules._play.timing import (
    check_phase,
    is_coming,
    not_due,
)


def why_not_roll(table: Table, action: Action) -> Violation | None:
    """Implements: 4b, 5c, 6g."""
    if is_coming(table, steps.Dice, steps.Roll):
        basis = "4b" if table.contests[-1].kind == "attack" else "5c"
        return None if action.amount in DIE else Violation(basis, "no-such-face", (action.amount,))
    seat = table.box.seats.get(action.player, table.active)
    if seat != table.active and table.space(table.heroes[seat].cell).obstacles:
        return Violation("6g", "obstacle-not-fired", (action.player,))
    # With an Encounter still to be resolved the roll is only early.
    is_early = is_coming(table, steps.MonsterAttacks) or (table.declared and not table.resolved)
    if is_early:
        return None
    is_mover = action.player == table.name(table.active) and table.phase == "hero"
    return (_no_roll_at_exit(table) if is_mover else None) or not_due(table, action)


def _no_roll_at_exit(table: Table) -> Violation | None:
    """Why the active Hero's last step calls for no roll, if there is a door on the way.

    Implements: 6a, 6b, 6e, forced-move, own-exit.
    """
    if len(table.visited) < 2:
        return None
    left, entered = table.visited[-2:]
    side = next((side for side in SIDES if beside(left, side) == entered), None)
    if side is None or left not in table.map:  # A card has moved the Hero, or the map.
        return None
    who, back = table.name(table.active), OPPOSITE[side]
    if not map_cards.door_faced(table.map, left, side):
        is_door = entered in table.map and map_cards.door_faced(table.map, entered, back)
        return Violation("6a", "exit-of-entered", (who,)) if is_door else None
    if (left, side) in table.opened:
        return Violation("6b", "exit-opened", (who,))
    for hero in table.heroes:
        if (hero.cell, hero.on_exit) in ((left, side), (entered, back)):
            return Violation("6e", "exit-held-open", (who, table.name(hero.seat)))
    return Violation("6e forced-move card-beats-rule", "exit-not-faced", (who,))


def _not_in_deck(question: Question, action: Action, basis: str) -> Violation | None:
    is_drawer = question.options[0].player == action.player
    if is_drawer and action.card not in question.bag:
        return Violation(basis, "not-in-deck", (action.card,))
    return None


def why_not_reveal(table: Table, question: Question, action: Action) -> Violation | None:
    """Implements: 2e."""
    step = table.stack[-1]
    if isinstance(step, steps.DrawQuest):
        return _not_in_deck(question, action, step.basis)
    return not_due(table, action)


def why_not_draw(table: Table, question: Question, hero: Hero, action: Action) -> Violation | None:
    """Implements: 2a, 2c, 2d, 2h, 3.3a, 3.5d, one-quest."""
    step, kind = table.stack[-1], table.box.cards.kind.get(action.card)
    if kind == "hero":
        if isinstance(step, steps.DealHero):
            return _not_in_deck(question, action, "2a")
        return Violation("2a", "no-draw-due", (action.player, action.card))
    if kind == "map" and isinstance(step, steps.DrawMap):
        return _not_in_deck(question, action, "2h passages" if table.phase == "setup" else "3.3a")
    is_adventure = kind not in ("map", "quest")
    if isinstance(step, steps.DrawCards if is_adventure else steps.DrawQuest) and kind != "map":
        return _not_in_deck(question, action, step.basis)
    if table.phase == "setup" or isinstance(step, steps.Apply):
        return None
    if hero.seat == table.active and kind != "quest":
        violation = check_phase(table, hero, "discard" if is_adventure else "build")
        if is_adventure or table.phase in ("reset", "dungeonlord"):
            return violation
    basis = "3.5d" if is_adventure else "3.3a" if kind == "map" else "3.4j one-quest"
    return Violation(basis, "no-draw-due", (action.player, action.card))
