"""Room in the Inventory: slots, Storage and redistribution."""

from collections.abc import Sequence

from dungeoneer_core._model.actions import Action
from dungeoneer_core._model.cards import HeldCard, TreasureCard
from dungeoneer_core._model.effects import RaiseLimit
from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.reports import Violation
from dungeoneer_core._model.steps import Fit
from dungeoneer_core._model.table import Question, Table
from dungeoneer_core.rules import adventure_cards
from dungeoneer_core.rules._effects.modifiers import lasting, limit_of, raised
from dungeoneer_core.rules._effects.sources import source_for
from dungeoneer_core.rules._play import zones


def treasure_names(table: Table, seat: int) -> list[str]:
    """The Treasures that a Hero holds, attached ones included."""
    treasures = table.box.cards.treasures
    return [p.card for p in table.pieces if p.card in treasures and p.owner == seat]


def _limit_with(table: Table, seat: int, card: HeldCard, limit: str) -> int:
    """A limit as it will be once the card is in play.

    Implements: 7b, full-inventory.
    """
    present, own = limit_of(table, seat, limit), []
    for _, effect in table.box.cards.continuous[RaiseLimit].get(card.name, ()):
        own.append(lasting(table, effect, seat, source_for(table, card.name, "", seat, seat)))
    return present + raised(table, own, limit) if own else present


def _storage_for(table: Table, treasures: Sequence[Piece], card: TreasureCard) -> list[str]:
    """The Storage with room for a Treasure, the most specialised first.

    Implements: 7k, storage.
    """
    specialised: list[str] = []
    general: list[str] = []
    for piece in treasures:
        storage = table.box.cards.treasures[piece.card]
        if adventure_cards.takes(storage, card) and _stored(treasures, piece) < storage.storage:
            (specialised if storage.stores else general).append(piece.label)
    return specialised + general


def _stored(treasures: Sequence[Piece], storage: Piece) -> int:
    return sum(piece.host == storage.label for piece in treasures)


def check_room(table: Table, seat: int, card: HeldCard) -> Violation | None:
    """Only permanent Boons and Treasures need room.

    Implements: 7b, 7c, 7e, 7f, 7h, 7k, full-inventory.
    """
    if card.duration == "instant":
        return None
    who = table.box.names[seat]
    if not isinstance(card, TreasureCard):
        if card.duration == "attachment":
            return None
        held = len(zones.cards(table, seat, "boon"))
        return adventure_cards.check_boon(held, _limit_with(table, seat, card, "boons"), who=who)
    if violation := adventure_cards.check_second_copy(
        card.name, treasure_names(table, seat), who=who
    ):
        return violation
    if card.duration == "attachment":
        return None
    treasures = zones.cards(table, seat, "treasure")
    limit = _limit_with(table, seat, card, "treasures")
    violation = _check_place(table, treasures, card, limit, who)
    if violation and table.box.cards.plays[card.name].cost.treasures:
        # A Treasure given in payment leaves its place free, unless others rely on its room.
        for paid in treasures:
            rest = [piece for piece in treasures if piece is not paid]
            is_roomy = (
                _stored(treasures, paid) or paid.card in table.box.cards.continuous[RaiseLimit]
            )
            if not (is_roomy or _check_place(table, rest, card, limit, who)):
                return None
    return violation


def _check_place(
    table: Table, treasures: Sequence[Piece], card: TreasureCard, limit: int, who: str
) -> Violation | None:
    if card.storage:
        counted = [table.box.cards.treasures[piece.card] for piece in treasures]
        return adventure_cards.check_treasure(card, counted, limit, who=who)
    # Only Storage brings a redistribution, so any other Treasure needs a place as things lie.
    if len(_loose(treasures)) < limit or _storage_for(table, treasures, card):
        return None
    return Violation("7b full-inventory", "no-room", (who, "treasures", limit))


def _loose(treasures: Sequence[Piece]) -> list[Piece]:
    """The Treasures that take a slot."""
    return [piece for piece in treasures if not piece.host]


def take_in(table: Table, piece: Piece, seat: int) -> None:
    """A permanent card goes to an Inventory, ready.

    Implements: 7a, 7b, 7f, 7k, 7l, ready, storage.
    """
    card = table.box.cards.held[piece.card]
    basis, host = "7a 7b ready", ""
    if table.box.cards.plays[card.name].cost.treasures:
        zones.refit(table, seat)  # The Treasure that paid for it may have been making its room.
    if isinstance(card, TreasureCard):
        host = next(iter(_storage_for(table, zones.cards(table, seat, "treasure"), card)), "")
        if card.storage:
            basis = "7k 7a full-inventory"
            zones.refit(table, seat, redistribute=True)
    elif card.kind == "boon" and any(p.card == card.name for p in table.held(seat, "inventory")):
        basis = "7f 7a"
    elif card.kind == "bane":
        basis += " kept-bane"
    table.change(piece.__replace__(zone="inventory", holder=seat, host=host, ready=True))
    table.emit(basis, "to-inventory", piece.label, table.box.names[seat])
    if host:
        table.emit("7k storage", "stored", piece.label, host)


def hand_over(table: Table, treasure: Piece, thief: int) -> None:
    """A stolen Treasure changes Inventory with its Attachments, but not with what it stored.

    Implements: 7h, 7l, over-limit.
    """
    zones.unpack(table, treasure)
    owned = treasure_names(table, thief)
    for attached in [piece for piece in table.pieces if piece.host == treasure.label]:
        if attached.card in owned:
            zones.discard(table, attached, "7h")
        else:
            zones.unpack(table, attached)
            table.change(attached.__replace__(owner=thief))
    take_in(table, treasure.__replace__(owner=thief), thief)
    zones.refit(table, thief)


def _rearrangements(table: Table, step: Fit, treasures: Sequence[Piece]) -> list[Action]:
    """Implements: 7l, storage."""
    name, options = table.box.names[step.seat], []
    for piece in treasures:
        if piece.label not in step.moved:
            hosts = _storage_for(table, treasures, table.box.cards.treasures[piece.card])
            options += [
                Action("store", name, piece.label, host=h) for h in hosts if h != piece.host
            ]
            if piece.host:
                options.append(Action("unstore", name, piece.label))
    return options


def fit(table: Table, step: Fit) -> Question | None:
    """Treasures may be redistributed, and whatever is still over a limit is discarded.

    Implements: 7b, 7l, over-limit.
    """
    seat = step.seat
    if table.heroes[seat].out:
        return None
    treasures, boons = zones.cards(table, seat, "treasure"), zones.cards(table, seat, "boon")
    loose = _loose(treasures)
    excess: list[Piece] = []
    if len(loose) > limit_of(table, seat, "treasures"):
        excess += treasures if step.redistribute else loose
    if len(boons) > limit_of(table, seat, "boons"):
        excess += boons
    options = _rearrangements(table, step, treasures) if step.redistribute else []
    name = table.box.names[seat]
    options += [Action("discard", name, piece.label, place="inventory") for piece in excess]
    if options and not excess:
        options.append(table.says[seat].passes)
    return table.ask(step, seat, tuple(options)) if options else None


def rearrange(table: Table, step: Fit, action: Action) -> None:
    """One Treasure is moved, or one card discarded.

    Implements: 7l, over-limit.
    """
    if action.verb == "pass":
        return
    piece = table.piece(action.card)
    if action.verb == "discard":
        table.then(step)
        zones.discard(table, piece, "7l" if step.redistribute else "7b over-limit")
        return
    table.then(step.__replace__(moved=(*step.moved, piece.label)))
    table.change(piece.__replace__(host=action.host))
    if action.host:
        table.emit("7l storage", "stored", piece.label, action.host)
    else:
        table.emit("7l storage", "unstored", piece.label)
