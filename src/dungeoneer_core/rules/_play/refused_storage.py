"""Why a Treasure cannot be stored, taken out, stolen or discarded."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.effects import Steal
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Apply, Fit
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import adventure_cards
from dungeoneer_core.rules._play import inventory, zones
from dungeoneer_core.rules._play.timing import not_due


def why_not_rearrange(table: Table, hero: Hero, action: Action) -> Violation | None:
    """A redistribution must be under way, the Treasure unmoved, and the Storage fit for it.

    Implements: 7k, 7l, storage.
    """
    step = table.stack[-1]
    if not (isinstance(step, Fit) and step.seat == hero.seat):
        return not_due(table, action)
    if not step.redistribute:
        return Violation("7l", "no-redistribution")
    cards = table.box.cards.treasures
    held = {piece.label: piece for piece in zones.cards(table, hero.seat, "treasure")}
    for label in filter(None, (action.card, action.host)):
        if label not in held:
            return Violation("7l", "not-held", (action.player, label))
    if action.card in step.moved:
        return Violation("7l storage", "already-moved", (action.card,))
    if not (action.card and action.host) or held[action.card].host == action.host:
        return None
    if not adventure_cards.takes(cards[held[action.host].card], cards[held[action.card].card]):
        return Violation("7k storage", "wrong-storage", (action.host, action.card))
    return Violation("7k", "storage-full", (action.host,))


def why_not_steal(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 7h, over-limit."""
    step, piece = table.stack[-1], table.find(action.target)
    if not (piece and isinstance(step, Apply) and isinstance(step.effect, Steal)):
        return None
    if step.source.player == hero.seat and piece.card in inventory.treasure_names(table, hero.seat):
        return Violation("7h over-limit", "second-copy", (action.player, piece.card))
    return None


def within_limits(table: Table, hero: Hero) -> Violation:
    """Out of turn only an excess is discarded. Storage that was lost may be why there was one.

    Implements: 7b, 7l, over-limit.
    """
    treasures = table.box.cards.treasures
    seen = [*table.discards, *(piece.card for piece in table.pieces)]
    has_storage = any(card in treasures and treasures[card].storage for card in seen)
    basis = "7l 7b 3.5c" if has_storage else "7b 3.5c over-limit"
    return Violation(basis, "within-limits", (table.name(hero.seat),))
