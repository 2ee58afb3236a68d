"""Why an action is not among the legal ones.

The action's own conditions are asked first, whoever's step it is, so that the answer is the real
cause: a Hero who saved no Movement was never asked, but that is not why they cannot attack.
"""

from collections.abc import Callable

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core._model.words import PHASES, SIDES
from dungeoneer_core.rules import attacks, discard, objective
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._play import (
    building,
    hero_phase,
    moving,
    refused_attacks,
    refused_chance,
    refused_plays,
    refused_quests,
    refused_reshaping,
    refused_storage,
    resetting,
)
from dungeoneer_core.rules._play.timing import (
    check_phase,
    due_first,
    is_coming,
    is_pending,
    is_untimely,
    moment_of,
    must_wait,
    not_due,
    out_of_turn,
)

__all__ = ["is_pending", "is_untimely", "why_not"]


def why_not(table: Table, question: Question, action: Action) -> Violation:
    """The violation for an action that the pending question does not offer.

    Implements: 1a, 1b, 3a, defeat.
    """
    if not table.stack:
        by_quests = any(hero.completed >= objective.QUESTS_TO_WIN for hero in table.heroes)
        return Violation("1a" if by_quests else "1b", "game-over")
    seat = table.box.seats.get(action.player)
    if seat is not None and table.heroes[seat].out:
        found: Violation | None = Violation("1b defeat", "fallen", (action.player,))
    elif action.verb == "roll":
        found = refused_chance.why_not_roll(table, action)
    elif action.verb == "reveal":
        found = refused_chance.why_not_reveal(table, question, action)
    elif seat is None:
        found = refused_attacks.why_not_monster_attack(table, action)
    elif action.verb == "draw":
        found = refused_chance.why_not_draw(table, question, table.heroes[seat], action)
    elif action.verb in _BY_VERB:
        found = _BY_VERB[action.verb](table, table.heroes[seat], action)
    else:
        found = None  # It is no verb of the game, so all that can be said is what is due.
    if found and found.kind == "not-now":
        return must_wait(table, question, found)
    if found and not _only_waits(table, found):
        return found
    return out_of_turn(table, action) or due_first(table, question)


def _only_waits(table: Table, violation: Violation) -> bool:
    """Whether the action's phase is yet to come, and something that cannot be skipped is due."""
    if table.phase == "setup":
        return violation.kind in ("wrong-phase", "not-own-turn")
    if violation.kind != "wrong-phase" or moment_of(table):
        return False
    return PHASES.index(violation.facts[0]) > PHASES.index(table.phase)


def _move(table: Table, hero: Hero, action: Action) -> Violation | None:
    return (
        check_phase(table, hero, "hero")
        or hero_phase.check_step(table, hero, "3.4b")
        or (moving.check_way(table, hero, action.side) if action.side in SIDES else None)
    )


def _explore(table: Table, hero: Hero, _: Action) -> Violation | None:
    return (
        check_phase(table, hero, "hero")
        or hero_phase.check_step(table, hero, "3.4d")
        or hero_phase.check_map_cards_left(table)
    )


def _stand(table: Table, hero: Hero, action: Action) -> Violation | None:
    return check_phase(table, hero, "hero") or hero_rules.check_standing_up(
        hero.movement, knocked_down=hero.knocked_down, who=action.player
    )


def _place(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.3a."""
    step = table.stack[-1]
    if violation := refused_reshaping.why_not_reshape(table, action):
        return violation
    if not isinstance(step, steps.PlaceMap):
        is_builder = hero.seat == table.active and table.phase in ("build", "hero")
        return (building.check_set_aside(table, action) if is_builder else None) or not_due(
            table, action
        )
    if step.seat != hero.seat or action.cell is None:
        return None
    if action.card != table.drawn:
        return Violation("3.3a", "not-drawn", (action.card, table.drawn))
    return building.check_placement(table, action.cell, action.turned)


def _save(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.5a."""
    if violation := check_phase(table, hero, "discard"):
        return violation
    return discard.check_saving(action.amount, hero.movement, who=action.player) or not_due(
        table, action
    )


def _discard(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.5c, 7g."""
    piece = table.find(action.card)
    if action.place == "inventory" and piece and piece.holder == hero.seat:  # noqa: SIM102
        if violation := discard.check_discard(table.box.cards.kind[piece.card], card=piece.label):
            return violation
    if isinstance(table.stack[-1], steps.MustDiscard) and hero.seat == table.active:
        return Violation("3.5c", "not-held", (action.player, action.card))
    if hero.seat == table.active and not is_coming(table, steps.Retire, steps.Fit, steps.MakeRoom):
        return check_phase(table, hero, "discard") or not_due(table, action)
    violation = not_due(table, action)
    if violation and action.place == "inventory" and piece and piece.holder == hero.seat:
        return refused_storage.within_limits(table, hero)
    return violation


def _keep(table: Table, hero: Hero, action: Action) -> Violation | None:
    if steps.Upkeep(action.card) in table.stack and (piece := table.find(action.card)):
        return resetting.check_upkeep(table, piece)
    return not_due(table, action)


def _send_away(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 4e, map-monster, quest-monster."""
    piece = table.find(action.card)
    if piece is None and is_coming(table, steps.Retire):
        return Violation("4e", "not-at-table", (action.card,))
    if piece and piece.origin != "encounter" and piece.card in table.box.cards.monsters:
        ruling = "map-monster" if piece.origin == "map" else "quest-monster"
        return Violation(f"4e {ruling}", "bound-monster", (piece.label,))
    if piece and action.verb == "return" and piece.wounds:
        return attacks.check_return_to_hand(piece.wounds, card=piece.label)
    if piece and piece.zone == "space" and is_coming(table, steps.ResolveEncounter):
        return Violation("3.2c encounter-course", "due-declaration", (table.name(table.active),))
    return not_due(table, action)


def _choose(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 7n, own-hero."""
    step = table.stack[-1]
    is_bane = isinstance(step, steps.Aim) and table.box.cards.kind[step.source.card] == "bane"
    if is_bane and action.target == action.player:
        return Violation("7n own-hero", "spares-own-hero", (action.player,))
    return (
        refused_storage.why_not_steal(table, hero, action)
        or refused_reshaping.why_not_reshape(table, action)
        or not_due(table, action)
    )


def _pass(table: Table, hero: Hero, action: Action) -> Violation | None:
    """A pass closes a declaration, but never a phase."""
    is_choosing = isinstance(table.stack[-1], steps.DungeonlordPhase | steps.HeroPhase)
    if is_choosing and hero.seat == table.active:
        return Violation("3a", "due-end", (action.player,))
    return None


def _end(table: Table, hero: Hero, action: Action) -> Violation | None:
    return None if hero.seat == table.active else Violation("3a", "not-own-turn", (action.player,))


_BY_VERB: dict[str, Callable[[Table, Hero, Action], Violation | None]] = {
    "play": refused_plays.why_not_play,
    "activate": refused_plays.why_not_activate,
    "attack": refused_attacks.why_not_attack,
    "move": _move,
    "explore": _explore,
    "stand": _stand,
    "attempt": refused_quests.why_not_attempt,
    "place": _place,
    "save": _save,
    "discard": _discard,
    "keep": _keep,
    "return": _send_away,
    "pack": _send_away,
    "store": refused_storage.why_not_rearrange,
    "unstore": refused_storage.why_not_rearrange,
    "choose": _choose,
    "take-over": refused_quests.why_not_take_over,
    "assign": refused_attacks.why_not_assign,
    "pass": _pass,
    "end": _end,
}
