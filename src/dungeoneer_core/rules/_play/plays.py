"""Which cards can be played or activated, and why others cannot."""

from collections.abc import Collection, Iterable

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.box import PerilPlay
from dungeoneer_core._model.cards import Cost, HeldCard
from dungeoneer_core._model.pieces import Hero, Piece, Source
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Moment
from dungeoneer_core._model.table import Table
from dungeoneer_core._model.uses import Use
from dungeoneer_core._model.words import NOBODY, Fighter
from dungeoneer_core.rules import dungeonlord
from dungeoneer_core.rules import hero as hero_rules
from dungeoneer_core.rules._effects.conditions import all_hold, contest_of
from dungeoneer_core.rules._effects.modifiers import suits_contest
from dungeoneer_core.rules._effects.sources import answered, source_for
from dungeoneer_core.rules._play import costs, inventory
from dungeoneer_core.rules._play.resetting import user_of

_ONLY_AT: dict[Moment, tuple[str, str]] = {
    "open": ("3.4m moments", "not-now"),
    "answer": ("3.4n cancel priority", "only-answer"),
    "before-dice": ("3.4m after-dice", "only-before-dice"),
    "after-dice": ("3.4m after-dice", "only-after-dice"),
}


def opponent_in(table: Table, action: Action) -> int:
    """The seat whose Peril an action spends, or NOBODY."""
    return table.box.seats.get(action.target or action.payer, NOBODY)


def source_in(table: Table, seat: int, action: Action, card: str, label: str) -> Source:
    """The source of a play or activation: about the Hero it is against, or else the player's."""
    subject: Fighter = table.box.seats[action.target] if action.target else seat
    if action.host and table.box.cards.kind[card] == "bane":
        subject = action.host
    return source_for(table, card, label, seat, subject, action.amount)


def _answers_own_card(table: Table, seat: int) -> bool:
    play = answered(table)
    return play is not None and play.source.player == seat


def _is_in_its_contest(table: Table, use: Use, subject: Fighter) -> bool:
    contest = contest_of(table, subject)
    if contest is None or not use.narrowed:
        return contest is not None
    return any(suits_contest(table, effect, subject, contest) for effect in use.narrowed)


def _check_use(
    table: Table, hero: Hero, use: Use, action: Action, card: str, label: str, moment: Moment | None
) -> Violation | None:
    """The cost, then the moment, then what the card itself asks for. Nobody answers their own card.

    Implements: 3.4m, 3.4n, 3.4o, 7a, after-dice, cancel, moments, conditions.
    """
    opponent = table.box.seats.get(action.target or action.payer, NOBODY)
    source = None
    if use.price:
        violation = costs.check_price(table, hero, opponent, use.price, card)
    else:
        source = source_in(table, hero.seat, action, card, label)
        violation = costs.check_cost(table, hero, opponent, use.cost, source)
    if violation:
        return violation
    if moment not in use.moments or (use.response and _answers_own_card(table, hero.seat)):
        return Violation(*_ONLY_AT[use.moments[0]], (card,))
    if not use.is_conditional:
        return None
    source = source or source_in(table, hero.seat, action, card, label)
    if (
        (use.needs_foe and source.foe is None)
        or (use.needs_contest and not _is_in_its_contest(table, use, source.subject))
        or not all_hold(table, use.conditions, source)
    ):
        return Violation("7a conditions", "conditions-unmet", (card,))
    return None


def check_play(
    table: Table, hero: Hero, action: Action, card: str, moment: Moment | None
) -> Violation | None:
    """Whether a card that the player has, and whose phase it is, can be played in this way.

    Implements: 3.2a, 3.4a, 7j, pack-cost, spent-at-once.
    """
    cards = table.box.cards
    use = cards.plays[card]
    if violation := _check_use(table, hero, use, action, card, "", moment):
        return violation
    if action.spend:
        source = source_in(table, hero.seat, action, card, "")
        spending, once = cards.activations[card], action.__replace__(amount=0)
        glory, _, movement = costs.price_of(table, use.cost, source)
        more, _, further = costs.price_of(table, spending.cost, source.__replace__(extra=0))
        treasures = use.cost.treasures + spending.cost.treasures
        both = Cost(glory=glory + more, movement=movement + further, treasures=treasures)
        return costs.check_cost(table, hero, NOBODY, both, source) or (
            _check_use(table, hero, spending, once, card, "", moment)
        )
    if card in cards.need_room:
        return inventory.check_room(table, hero.seat, cards.held[card])
    return None


def hosts(table: Table, seat: int, card: HeldCard) -> list[str]:
    """What an Attachment can be put on.

    Implements: 7d.
    """
    if card.kind == "bane":
        own = [
            piece
            for piece in table.pieces
            if piece.owner == seat
            and piece.origin == "encounter"
            and piece.zone in ("space", "pack")
        ]
    else:
        own = table.held(seat, "inventory")
    return [piece.label for piece in own if table.box.cards.all[piece.card].has(card.attaches_to)]


def _on_hosts(forms: tuple[Action, ...], labels: list[str]) -> tuple[Action, ...]:
    return tuple([form.__replace__(host=label) for label in labels for form in forms])


def _affordable(table: Table, plays: Iterable[PerilPlay]) -> list[Action]:
    """Of the plays that ask for nothing but an opponent's Peril, those that it can pay for.

    Implements: 3.2a.
    """
    options = []
    for action, seat, peril in plays:
        opponent = table.heroes[seat]
        if not (opponent.out or dungeonlord.check_peril(peril, opponent.peril)):
            options.append(action)
    return options


def hand_plays(table: Table, hero: Hero, names: Collection[str], moment: Moment) -> list[Action]:
    """The legal plays of those cards of a hand that are among `names`.

    Implements: 3.2b, 3.4a.
    """
    says, options, previous = table.says[hero.seat], [], ""
    for card in hero.hand:
        if card in names and card != previous:
            previous = card
            if card in says.for_peril:
                options += _affordable(table, says.for_peril[card])
                continue
            forms = says.plays[card]
            if card in table.box.cards.attachments:
                forms = _on_hosts(forms, hosts(table, hero.seat, table.box.cards.held[card]))
            for action in forms:
                if not check_play(table, hero, action, card, moment):
                    options.append(action)
    return options


def is_usable(piece: Piece, seat: int) -> bool:
    """Whether a card is a Hero's to activate: their Hero card, or in their Inventory."""
    return user_of(piece) == seat and piece.zone in ("hero", "inventory", "attached")


def check_activation(
    table: Table, hero: Hero, piece: Piece, action: Action, moment: Moment | None
) -> Violation | None:
    """Whether a Hero's card can be activated in this way.

    Implements: 3.4o.
    """
    use = table.box.cards.activations[piece.card]
    return hero_rules.check_ready(ready=piece.ready, card=piece.label) or (
        _check_use(table, hero, use, action, piece.card, piece.label, moment)
    )


def activations(table: Table, hero: Hero, pieces: Iterable[Piece], moment: Moment) -> list[Action]:
    """The legal activations of these cards of a Hero's.

    Implements: 3.2b, 3.4o.
    """
    options = []
    for piece in pieces:
        for action in table.says[hero.seat].activations[piece.label]:
            if not check_activation(table, hero, piece, action, moment):
                options.append(action)
    return options
