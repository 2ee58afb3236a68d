"""Each Hero's cards, sorted by what they can do, so that no step has to look through them all."""

from collections.abc import Container

from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.table import KIT_ZONES, Kit, Sorting, Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules._effects.sources import bearer


def kits(table: Table) -> list[Kit]:
    """For each seat, the cards that bear on that Hero, under each of `CardIndex.roles`."""
    sorting = table.sorting
    if sorting is None or sorting.pieces is not table.pieces:
        sorting = table.sorting = _sort(table, sorting)
    return sorting.kits


def borne_by_monster(table: Table, label: str, cards: Container[str]) -> tuple[Piece, ...]:
    """Those of a present Monster's own card and its Attachments that are among `cards`."""
    found: tuple[Piece, ...] = ()
    for piece in table.pieces:
        if piece.card in cards and bearer(table, piece, table.active) == label:
            found += (piece,)
    return found


def _sort(table: Table, earlier: Sorting | None) -> Sorting:
    """Only the kits whose cards have changed are made anew."""
    held: list[list[Piece]] = [[] for _ in table.heroes]
    for piece in table.pieces:
        if piece.zone in KIT_ZONES:
            if piece.holder != NOBODY:
                held[piece.holder].append(piece)
            else:
                for pieces in held:
                    pieces.append(piece)
    found = []
    for seat, pieces in enumerate(held):
        is_same = earlier is not None and earlier.held[seat] == pieces
        found.append(earlier.kits[seat] if earlier and is_same else _kit(table, pieces, seat))
    return Sorting(table.pieces, held, found)


def _kit(table: Table, held: list[Piece], seat: int) -> Kit:
    kit: Kit = {}
    for piece in held:
        roles = table.box.cards.roles[piece.card]
        if piece.holder == NOBODY and bearer(table, piece, seat) != seat:
            roles = ("quest",) if piece.zone == "quest" else ()
        for role in roles:
            kit[role] = (*kit[role], piece) if role in kit else (piece,)
    return kit
