"""Why a Quest cannot be attempted or taken over."""

from itertools import chain

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import QuestStep
from dungeoneer_core._model.pieces import Hero, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.sources import source_for
from dungeoneer_core.rules._play import costs, quests, zones
from dungeoneer_core.rules._play.refused_conditions import first_unmet
from dungeoneer_core.rules._play.timing import also, check_phase, not_due


def why_not_attempt(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4e, conditions."""
    if violation := check_phase(table, hero, "hero"):
        return violation
    quest = table.find(action.card)
    if quest is None or not quests.is_open_to(quest, hero.seat):
        return Violation("3.4e", "not-own-quest", (action.card, action.player))
    violation = quests.check_attempt(table, hero, quest)
    if violation is None:
        return None
    step = table.box.cards.quests[quest.card].steps[quest.progress.count(hero.seat)]
    source = source_for(table, quest.card, quest.label, hero.seat, hero.seat)
    if violation.kind == "conditions-unmet":
        return first_unmet(table, step.conditions, source, "3.4e")
    if violation.kind == "quest-too-dear":
        return _with_prices(table, hero, step, source, violation)
    if violation.kind == "wrong-space" and quest.holder == NOBODY and quest.progress:
        return also(violation, "2e global-progress")
    return violation


def _with_prices(
    table: Table, hero: Hero, step: QuestStep, source: Source, violation: Violation
) -> Violation:
    """What each way to pay falls short in; of ways short in the same thing, the cheapest.

    Implements: 3.4e, 3.4f, 3.4l.
    """
    fee = hero_rules.attempt_cost(attempted=table.attempted)
    held = {
        "glory": hero.glory,
        "movement": 0 if hero.knocked_down else hero.movement - fee,
        "treasures": len(zones.cards(table, hero.seat, "treasure")),
    }
    asked: dict[str, int] = {}
    for cost in step.pay:
        glory, _, movement = costs.price_of(table, cost, source)
        for currency, price in zip(held, (glory, movement, cost.treasures), strict=True):
            if price > held[currency]:
                asked[currency] = min(price, asked.get(currency, price))
                break
    short = [currency for currency in held if currency in asked]
    numbers = chain.from_iterable((asked[currency], held[currency]) for currency in short)
    priced = Violation("3.4e", "-".join((violation.kind, *short)), (*violation.facts, *numbers))
    if "movement" in short and (hero.knocked_down or fee):
        return also(priced, "3.4l" if hero.knocked_down else "3.4f first-attempt")
    return priced


def why_not_take_over(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4s."""
    quest = table.find(action.card)
    card = table.box.cards.quests.get(action.card)
    if not (quest and card and card.type == "escort" and quest.progress):
        return Violation("3.4s", "no-escort", (action.card,))
    return not_due(table, action)
