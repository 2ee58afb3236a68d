"""Why a Hero or a Monster cannot attack."""

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules._play import contests, fights
from dungeoneer_core.rules._play.timing import also, moment_of


def why_not_monster_attack(table: Table, action: Action) -> Violation | None:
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


def why_not_attack(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4p, 4a, defeat, moments, quest-fight."""
    if action.target == action.player:
        return Violation("3.4p", "attacks-self", (action.player,))
    target = table.box.seats.get(action.target, action.target)
    if isinstance(target, int) and table.heroes[target].out:
        return Violation("1b defeat", "fallen", (action.target,))
    if violation := fights.check_hero_attack(table, hero, target):
        monster = table.find(action.target)
        is_of_quest = monster and monster.origin == "quest" and violation.kind != "quest-done"
        return also(violation, "3.4g quest-fight") if is_of_quest else violation
    if action.score and (violation := fights.check_score(table, hero.seat, action.score)):
        return also(violation, "3.4p")
    if moment_of(table) == "open" or isinstance(table.stack[-1], steps.AssignPeril):
        return None
    return Violation("3.4p moments", "no-attack-now")
