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
from dungeoneer_core._model.words import DIE, NOBODY, PHASES, SIDES
from dungeoneer_core.rules import attacks, discard, dungeonlord, objective
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._play import (
    building,
    contests,
    fights,
    hero_phase,
    moving,
    quests,
    refused_plays,
    refused_reshaping,
    refused_storage,
    resetting,
)
from dungeoneer_core.rules._play.timing import (
    also,
    check_phase,
    due_first,
    is_coming,
    is_pending,
    is_untimely,
    moment_of,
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
        found = _roll(table, action)
    elif action.verb == "reveal":
        found = _reveal(table, question, action)
    elif seat is None:
        found = _monster_attack(table, action)
    elif action.verb == "draw":
        found = _draw(table, question, table.heroes[seat], action)
    elif action.verb in _BY_VERB:
        found = _BY_VERB[action.verb](table, table.heroes[seat], action)
    else:
        found = not_due(table, action)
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


def _roll(table: Table, action: Action) -> Violation | None:
    """Implements: 4b, 5c, 6g."""
    if is_coming(table, steps.Dice, steps.Roll):
        basis = "4b" if table.contests[-1].kind == "attack" else "5c"
        return None if action.amount in DIE else Violation(basis, "no-such-face", (action.amount,))
    seat = table.box.seats.get(action.player, table.active)
    if seat != table.active and table.space(table.heroes[seat].cell).obstacles:
        return Violation("6g", "obstacle-not-fired", (action.player,))
    return not_due(table, action)


def _not_in_deck(question: Question, action: Action, basis: str) -> Violation | None:
    is_drawer = question.options[0].player == action.player
    if is_drawer and action.card not in question.bag:
        return Violation(basis, "not-in-deck", (action.card,))
    return None


def _reveal(table: Table, question: Question, action: Action) -> Violation | None:
    """Implements: 2e."""
    step = table.stack[-1]
    if isinstance(step, steps.DrawQuest):
        return _not_in_deck(question, action, step.basis)
    return not_due(table, action)


def _draw(table: Table, question: Question, hero: Hero, action: Action) -> Violation | None:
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


def _monster_attack(table: Table, action: Action) -> Violation | None:
    """Implements: 3.2c, 3.2d, 3.4g, 4a, 7p."""
    monster = table.find(action.player)
    if action.verb != "attack" or monster is None or monster.card not in table.box.cards.monsters:
        return Violation("3a", "not-at-table", (action.player,))
    label, step = monster.label, table.stack[-1]
    if violation := dungeonlord.check_monster_attack(
        has_attacked=contests.has_attacked(table, label),
        of_quest=monster.origin == "quest",
        who=label,
    ) or (action.score and fights.check_score(table, label, action.score)):
        return violation
    if isinstance(step, steps.MonsterAttacks):
        if step.label == label:
            return Violation("7p", "other-victim", (label, table.name(step.seat)))
        if label in table.declared:
            return Violation("3.2c", "out-of-order", (label, step.label))
    elif label not in table.declared:
        basis = "3.4g quest-monster" if monster.origin == "quest" else "3.2d"
        return Violation(basis, "no-attack-due", (label,))
    return None


def _attack(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4k, 3.4p, 4a, defeat, moments, quest-fight."""
    if action.target == action.player:
        return Violation("3.4p", "attacks-self", (action.player,))
    target = table.box.seats.get(action.target, action.target)
    if isinstance(target, int) and table.heroes[target].out:
        return Violation("1b defeat", "fallen", (action.target,))
    if hero.seat == table.active and table.quest_done:
        return check_phase(table, hero, "hero")
    if violation := fights.check_hero_attack(table, hero, target):
        monster = table.find(action.target)
        is_of_quest = monster and monster.origin == "quest"
        return also(violation, "3.4g quest-fight") if is_of_quest else violation
    if action.score and (violation := fights.check_score(table, hero.seat, action.score)):
        return also(violation, "3.4p")
    return None if moment_of(table) == "open" else Violation("3.4p moments", "no-attack-now")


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


def _attempt(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4e."""
    if violation := check_phase(table, hero, "hero"):
        return violation
    quest = table.find(action.card)
    if quest is None or not quests.is_open_to(quest, hero.seat):
        return Violation("3.4e", "not-own-quest", (action.card, action.player))
    violation = quests.check_attempt(table, hero, quest)
    if violation and violation.kind == "wrong-space" and quest.holder == NOBODY and quest.progress:
        return also(violation, "2e global-progress")
    return violation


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
    return not_due(table, action)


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


def _take_over(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4s."""
    quest = table.find(action.card)
    card = table.box.cards.quests.get(action.card)
    if not (quest and card and card.type == "escort" and quest.progress):
        return Violation("3.4s", "no-escort", (action.card,))
    return not_due(table, action)


def _end(table: Table, hero: Hero, action: Action) -> Violation | None:
    return None if hero.seat == table.active else Violation("3a", "not-own-turn", (action.player,))


_BY_VERB: dict[str, Callable[[Table, Hero, Action], Violation | None]] = {
    "play": refused_plays.why_not_play,
    "activate": refused_plays.why_not_activate,
    "attack": _attack,
    "move": _move,
    "explore": _explore,
    "stand": _stand,
    "attempt": _attempt,
    "place": _place,
    "save": _save,
    "discard": _discard,
    "keep": _keep,
    "return": _send_away,
    "pack": _send_away,
    "store": refused_storage.why_not_rearrange,
    "unstore": refused_storage.why_not_rearrange,
    "choose": _choose,
    "take-over": _take_over,
    "end": _end,
}
