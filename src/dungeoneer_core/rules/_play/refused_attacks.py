"""Why a Hero or a Monster cannot attack, and why an attack leaves no Peril to assign."""

from dungeoneer_core._model import steps
from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import NOBODY, card_in
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules._play import contests, fights
from dungeoneer_core.rules._play.timing import also, is_coming, moment_of, not_due


def _absence(table: Table, label: str, clause: str) -> Violation | None:
    """Where a Monster is, if it is in no space. `clause` is the one that needs it in one.

    Implements: 3.4g, 3.4q, 4e, aftermath, cancel, encounter-course, pack-cost, quest-monster.
    """
    cards, monster, card = table.box.cards, table.find(label), card_in(label)
    if card not in cards.monsters or (monster and monster.zone == "space"):
        return None
    if monster and monster.zone == "pack":
        facts = (label, table.name(monster.holder))
        return Violation(f"{clause} 4e encounter-course pack-cost", "monster-in-pack", facts)
    lairs = [
        quest
        for quest in table.pieces
        if quest.zone == "quest" and card in [step.slay for step in cards.quests[quest.card].steps]
    ]
    if lairs:
        return Violation("3.4g 3.4q quest-monster", "monster-in-lair", (label, lairs[0].label))
    if card in table.discards and any(hero.out for hero in table.heroes):
        return Violation(f"{clause} 1b aftermath cancel", "monster-discarded", (label,))
    return Violation(f"{clause} cancel encounter-course", "monster-gone", (label,))


def why_not_monster_attack(table: Table, action: Action) -> Violation | None:
    """Implements: 3.2c, 3.2d, 3.4g, 4a, 7p."""
    monster = table.find(action.player)
    is_spent = monster and contests.has_attacked(table, monster.label)
    if (
        action.verb == "attack"
        and not is_spent
        and (absence := _absence(table, action.player, "3.2c"))
    ):
        # A Quest's Monster that has been attempted only waits for the payment.
        return None if is_coming(table, steps.FaceQuest) else absence
    if action.verb != "attack" or monster is None or monster.card not in table.box.cards.monsters:
        return Violation("3a", "not-at-table", (action.player,))
    label, step = monster.label, table.stack[-1]
    if violation := dungeonlord.check_monster_attack(
        has_attacked=contests.has_attacked(table, label),
        of_quest=monster.origin == "quest",
        who=label,
    ) or (action.score and fights.check_score(table, label, action.score)):
        return violation
    victim = monster.against
    if victim != NOBODY and not contests.stands_in(table, victim, monster.cell):
        return Violation("3.2c encounter-course", "victim-left", (label, table.name(victim)))
    if isinstance(step, steps.MonsterAttacks):
        if step.label == label:
            return Violation("7p", "other-victim", (label, table.name(step.seat)))
        if label in table.declared:
            return Violation("3.2c", "out-of-order", (label, step.label))
    elif label not in table.declared:
        return Violation("3.2d", "no-attack-due", (label,))
    return None


def why_not_attack(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4p, 4a, defeat, moments, quest-fight."""
    if action.target == action.player:
        return Violation("3.4p", "attacks-self", (action.player,))
    target = table.box.seats.get(action.target, action.target)
    if isinstance(target, int) and table.heroes[target].out:
        return Violation("1b defeat", "fallen", (action.target,))
    if violation := fights.check_hero_attack(table, hero, target):
        if violation.kind == "not-here" and (absence := _absence(table, action.target, "3.4p")):
            return absence
        monster = table.find(action.target)
        is_of_quest = monster and monster.origin == "quest" and violation.kind != "quest-done"
        return also(violation, "3.4g quest-fight") if is_of_quest else violation
    if action.score and (violation := fights.check_score(table, hero.seat, action.score)):
        return also(violation, "3.4p")
    if moment_of(table) == "open" or isinstance(table.stack[-1], steps.AssignPeril):
        return None
    return Violation("3.4p moments", "no-attack-now")


def why_not_assign(table: Table, hero: Hero, action: Action) -> Violation | None:
    """With no Peril due, the turn's last attack is what the player has in mind.

    Implements: 4h, 4j, effect-wounds, hero-duel.
    """
    violation = not_due(table, action)
    if violation is None or not table.attacks:
        return violation
    label = next((who for who in table.attacks[-1] if isinstance(who, str)), None)
    if label is None:
        return Violation("4h 3.4r hero-duel", "no-peril-in-duel")
    monster, card = table.find(label), table.box.cards.monsters[table.card_of(label).name]
    is_bound = monster.origin != "encounter" if monster else not card.copies
    return Violation("4j", "no-peril-from", (label,)) if is_bound else violation
