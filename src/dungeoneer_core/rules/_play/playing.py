"""Playing a Bane, Boon or Treasure, activating a card, and cards taking effect."""

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import BaneCard, HeldCard
from dungeoneer_core._model.pieces import Piece, Source
from dungeoneer_core._model.steps import Answerable, Finish, Perform, Step, TakeEffect
from dungeoneer_core._model.table import Table, minus
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules._effects.modifiers import is_immune
from dungeoneer_core.rules._effects.sources import source_for
from dungeoneer_core.rules._play import costs, inventory, windows, zones
from dungeoneer_core.rules._play.judging import judge_afterwards
from dungeoneer_core.rules._play.plays import opponent_in, source_in

_TIMING_BASIS = {"anytime": "3.4m priority moments", "response": "3.4n priority"}


def offer_answers(table: Table, source: Source, against: int, then: Step) -> None:
    """Everybody may answer a Bane or an Encounter before it takes effect.

    Implements: 3.4n, cancel, priority.
    """
    table.then_each(windows.for_everybody(table, "answer"), Answerable(source, against, then))


def unanswered(table: Table, step: Answerable) -> None:
    """Everybody has passed.

    Implements: 3.4n, cancel.
    """
    if not step.cancelled:
        table.then(step.then)


def _report_play(table: Table, action: Action, card: HeldCard, label: str) -> None:
    basis = _TIMING_BASIS.get(card.timing, "3.2a 3.2b" if card.kind == "bane" else "3.4a")
    if action.target:
        table.emit(basis, "plays-against", action.player, label, action.target)
    elif action.payer:
        table.emit(f"7m {basis}", "plays-paid", action.player, label, action.payer)
    else:
        table.emit(basis, "plays", action.player, label)


def play(table: Table, seat: int, action: Action) -> None:
    """A Bane, Boon or Treasure leaves the hand and is paid for. Only a Bane can be answered.

    Implements: 3.2a, 3.4a, 3.4m, 3.4n, 7j, 7m, priority, spent-at-once.
    """
    cards, hero = table.box.cards, table.heroes[seat]
    card, opponent = cards.held[action.card], opponent_in(table, action)
    label = table.new_label(card.name)
    source = source_in(table, seat, action, card.name, label)
    table.update(hero.__replace__(hand=minus(hero.hand, card.name)))
    piece = Piece(label, card.name, "played", NOBODY, seat, opponent, action.host)
    table.add(piece.__replace__(charges=card.charges, extra=action.amount))
    _report_play(table, action, card, label)
    if action.spend:
        table.emit("7j spent-at-once", "spent-at-once", label)
        ability = cards.activation[card.name]
        table.then_each(*_on_play(table, source), Perform(ability.effects, source))
        costs.pay(table, seat, NOBODY, ability.cost, source.__replace__(extra=0), "3.4o")
    elif card.kind == "bane" and card.timing != "response":
        against = opponent if action.target else NOBODY
        offer_answers(table, source, against, TakeEffect(label))
    else:
        table.then(TakeEffect(label))
    costs.pay(table, seat, opponent, cards.plays[card.name].cost, source, "3.4a")


def _on_play(table: Table, source: Source) -> list[Perform]:
    abilities = table.box.cards.triggered["play"].get(source.card, ())
    return [Perform(ability.effects, source) for ability in abilities]


def _has_lost_its_mark(table: Table, piece: Piece, victim: int | None) -> bool:
    if piece.host:
        return table.find(piece.host) is None
    return victim is not None and (table.heroes[victim].out or is_immune(table, victim, "banes"))


def take_effect(table: Table, piece: Piece) -> None:
    """A Bane, Boon or Treasure does what it does on being played, and goes where it belongs.

    Implements: 7a, 7c, 7d, 7e, kept-bane.
    """
    card = table.box.cards.held[piece.card]
    is_aimed = isinstance(card, BaneCard) and card.aim == "hero" and not piece.host
    victim = piece.against if is_aimed else None
    if _has_lost_its_mark(table, piece, victim):
        table.emit("7a conditions", "no-effect", piece.label)
        zones.discard(table, piece, "7a conditions")
        return
    holder = piece.owner if victim is None else victim
    subject = piece.host if piece.host and card.kind == "bane" else holder
    source = source_for(table, card.name, piece.label, piece.owner, subject, piece.extra)
    judge_afterwards(table)
    if card.duration == "instant":
        table.then(Finish(piece.label))
    table.then_each(*_on_play(table, source))
    if card.duration == "attachment":
        table.change(piece.__replace__(zone="attached"))
        table.emit("7d 7e", "attached", piece.label, piece.host)
    elif card.duration == "permanent":
        inventory.take_in(table, piece, piece.owner if getattr(card, "kept", False) else holder)


def finish(table: Table, step: Finish) -> None:
    """An Instant or a Trap is discarded.

    Implements: 7c.
    """
    piece = table.find(step.label)
    if piece and piece.zone == "played":
        zones.discard(table, piece, "7c")


def activate(table: Table, seat: int, action: Action) -> None:
    """A ready card is used. A kept Bane is a Dungeonlord's play, and can be answered.

    Implements: 3.2b, 3.4o, one-use, kept-bane.
    """
    piece, opponent = table.piece(action.card), opponent_in(table, action)
    ability = table.box.cards.activation[piece.card]
    source = source_in(table, seat, action, piece.card, piece.label)
    if not ability.repeatable:
        table.change(piece.__replace__(ready=False))
    effects = Perform(ability.effects, source.__replace__(tokens=piece.tokens))
    if opponent == NOBODY:
        basis = "3.4n 3.4o" if ability.response else "3.4o one-use"
        table.emit(basis, "activates", action.player, piece.label)
    else:
        facts = (action.player, piece.label, table.name(opponent))
        table.emit("3.2b kept-bane", "activates-against", *facts)
    if opponent == NOBODY or ability.response:
        table.then(effects)
    else:
        offer_answers(table, source, opponent if action.target else NOBODY, effects)
    costs.pay(table, seat, opponent, ability.cost, source, "3.4o other-costs")
