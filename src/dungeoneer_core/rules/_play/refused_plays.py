"""Why a card cannot be played or activated."""

from collections.abc import Callable
from functools import partial

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Moment
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules._play import encounters, plays
from dungeoneer_core.rules._play.timing import also, check_phase, moment_of

_TIMING_CLAUSE = {"phase": "", "anytime": "3.4m", "response": "3.4n"}


def _check_form(action: Action, forms: tuple[Action, ...], card: str) -> Violation | None:
    """Whether the card can ever be used with that target, payer and payment.

    Implements: 3.2a, 7j, 7m, one-payer.
    """
    if action.__replace__(card=forms[0].card, place="", host="") in forms:
        return None
    opponent = action.payer or action.target
    if not (forms[0].target or forms[0].payer):
        if opponent:
            return Violation("3.4a", "not-hostile", (card,))
    elif not opponent:
        return Violation("3.2a one-payer", "no-payer", (card,))
    elif violation := dungeonlord.check_payer(action.player, opponent, target=action.target):
        return violation
    if action.spend and not forms[-1].spend:
        return Violation("7j", "not-spendable", (card,))
    if action.amount > forms[-1].amount:
        return Violation("7a card-beats-rule", "too-many-extras", (card, forms[-1].amount))
    return Violation("7a card-beats-rule", "not-that-way", (card,))


def _check_host(table: Table, hero: Hero, action: Action, card: str) -> Violation | None:
    """Implements: 7d."""
    cards = table.box.cards
    hosts = plays.hosts(table, hero.seat, cards.held[card]) if card in cards.attachments else [""]
    if action.host in hosts:
        return None
    if not action.host:
        return Violation("7d", "no-host", (card,))
    return Violation("7d", "wrong-host", (card, action.host))


def why_not_play(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Having the card, its phase, its wording, then its own conditions.

    Implements: 3a, 3.2b, 3.2c, 3.4a.
    """
    cards = table.box.cards
    monster = table.find(action.card) if action.place else None
    card = monster.card if monster else action.card
    if action.place:
        lies = "pack" if monster and monster.zone == "pack" else "map"
        is_held = bool(
            monster and encounters.is_at_call(monster, hero.seat) and action.place == lies
        )
    else:
        is_held = card in hero.hand
    if not is_held:
        is_heroic = cards.kind.get(card) in ("boon", "treasure")
        kind = "not-held" if action.place else "not-in-hand"
        return Violation("3.4a" if is_heroic else "3.2b", kind, (action.player, action.card))
    moment = moment_of(table)
    if card in cards.heroic or card in cards.hostile:
        moment = "open"
        if violation := check_phase(table, hero, "hero" if card in cards.heroic else "dungeonlord"):
            return violation
    if card not in cards.held and (
        violation := dungeonlord.check_declaration(resolution_begun=table.resolved)
    ):
        return violation
    forms = table.box.says[hero.seat].plays[card]
    if violation := _check_form(action, forms, card) or _check_host(table, hero, action, card):
        return violation
    if monster:
        return _citing_price(encounters.check_recall(table, hero, monster, action), action)
    check = partial(plays.check_play, table, hero, action, card)
    violation = _citing_price(_real_cause(table, check, moment), action)
    if violation and card in cards.held and violation.kind == "too-dear":
        return also(violation, _TIMING_CLAUSE[cards.held[card].timing])
    return violation


def _real_cause(
    table: Table, check: Callable[[Moment | None], Violation | None], moment: Moment | None
) -> Violation | None:
    """Until a die is down, a card for before the dice is not late: it was of no use then."""
    violation = check(moment)
    is_unrolled = table.contests and not any(table.contests[-1].dice)
    if violation and violation.kind == "only-before-dice" and is_unrolled:
        return check("before-dice") or violation
    return violation


def _citing_price(violation: Violation | None, action: Action) -> Violation | None:
    """A play that is too dear also cites whatever set its price or its payer.

    Implements: 7e, 7j, 7m, pack-cost, spent-at-once.
    """
    if violation is None or violation.kind not in ("too-dear", "no-movement"):
        return violation
    if action.place == "pack":
        return violation.__replace__(basis=f"{violation.basis} 7e pack-cost")
    if action.spend:
        return violation.__replace__(basis=f"{violation.basis} 7j spent-at-once")
    return violation.__replace__(basis=f"{violation.basis} 7m") if action.payer else violation


def why_not_activate(table: Table, hero: Hero, action: Action) -> Violation | None:
    """Implements: 3.4o, kept-bane."""
    cards, piece = table.box.cards, table.find(action.card)
    if piece is None or not plays.is_usable(piece, hero.seat):
        return Violation("3.4o", "not-held", (action.player, action.card))
    if piece.card not in cards.activations:
        return Violation("3.4o", "no-activation", (action.card,))
    moment = moment_of(table)
    if piece.card in cards.kept_banes:
        moment = "open"
        if violation := check_phase(table, hero, "dungeonlord"):
            return also(violation, "kept-bane")
    forms = table.box.says[hero.seat].activations[piece.label]
    check = partial(plays.check_activation, table, hero, piece, action)
    violation = _check_form(action, forms, piece.card) or _real_cause(table, check, moment)
    if violation and violation.kind == "too-dear":
        return also(violation, "kept-bane" if piece.card in cards.kept_banes else "3.4o")
    return violation
