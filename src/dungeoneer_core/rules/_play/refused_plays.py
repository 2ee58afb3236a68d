"""Why a card cannot be played or activated."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.pieces import Hero
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.table import Table
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules._play import encounters, plays
from dungeoneer_core.rules._play.refused_uses import Try, real_cause
from dungeoneer_core.rules._play.timing import also, check_phase, moment_of

_TIMING_CLAUSE = {"anytime": "3.4m", "response": "3.4n"}
_COSTS = ("too-dear", "no-movement", "too-few-treasures")


def _clause_of_play(table: Table, card: str) -> str:
    """The clause that lets a card be played.

    Implements: 3.2b, 3.4a, 3.4m, 3.4n.
    """
    cards = table.box.cards
    if card in cards.heroic:
        return "3.4a"
    return _TIMING_CLAUSE.get(cards.held[card].timing, "3.2b") if card in cards.held else "3.2b"


def _citing_use(violation: Violation | None, clause: str) -> Violation | None:
    """A cost is refused by the clause of the use, since 3.2a and 3.4a speak of one phase each.

    Implements: other-costs.
    """
    if violation is None or violation.kind not in _COSTS:
        return violation
    if violation.clause == ("3.2a" if clause == "3.2b" else clause):
        return violation
    return Violation(f"{clause} other-costs", violation.kind, violation.facts)


def _check_form(
    action: Action, forms: tuple[Action, ...], card: str, clause: str
) -> Violation | None:
    """Whether the card can ever be used with that target, payer and payment.

    Implements: 3.2a, 7j, 7m, one-payer.
    """
    if action.__replace__(card=forms[0].card, place="", host="") in forms:
        return None
    opponent = action.payer or action.target
    if not (forms[0].target or forms[0].payer):
        if opponent:
            return Violation(clause, "not-hostile", (card,))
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
    clause = _clause_of_play(table, card)
    if action.place:
        lies = "pack" if monster and monster.zone == "pack" else "map"
        is_held = bool(
            monster and encounters.is_at_call(monster, hero.seat) and action.place == lies
        )
    else:
        is_held = card in hero.hand
    if not is_held:
        kind = "not-held" if action.place else "not-in-hand"
        return Violation(clause, kind, (action.player, action.card))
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
    if violation := _check_form(action, forms, card, clause) or _check_host(
        table, hero, action, card
    ):
        return violation
    if monster:
        violation = encounters.check_recall(table, hero, monster, action)
    else:
        violation = real_cause(table, Try(hero, action, card, None, clause), moment)
    return _citing_price(_citing_use(violation, clause), action)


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
    is_kept = piece.card in cards.kept_banes
    clause = "3.2b" if is_kept else "3.4o"
    violation = _check_form(action, forms, piece.card, clause) or real_cause(
        table, Try(hero, action, piece.card, piece, clause), moment
    )
    violation = _citing_use(violation, clause)
    if is_kept and violation and violation.kind in _COSTS:
        return also(violation, "kept-bane")
    return violation
