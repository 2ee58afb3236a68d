"""Each Hero's cards, sorted by what they can do, so that no step has to look through them all."""

from collections.abc import Container

from dungeoneer_core._model.pieces import Piece
from dungeoneer_core._model.table import Kit, Sorting, Table
from dungeoneer_core._model.words import NOBODY
from dungeoneer_core.rules._effects.sources import bearer

_LASTING_ZONES = frozenset(("hero", "quest", "inventory", "attached"))


def kits(table: Table) -> list[Kit]:
    """For each seat, the cards that bear on that Hero, under each of `CardIndex.roles`."""
    sorting = table.sorting
    if sorting is not None and sorting.pieces is table.pieces:
        return sorting.kits
    # Monsters and Instants come and go all the time, and change nothing here.
    held = [piece for piece in table.pieces if piece.zone in _LASTING_ZONES]
    found = sorting.kits if sorting is not None and sorting.held == held else _sort(table, held)
    table.sorting = Sorting(table.pieces, held, found)
    return found


def borne_by_monster(table: Table, label: str, cards: Container[str]) -> tuple[Piece, ...]:
    """Those of a present Monster's own card and its Attachments that are among `cards`."""
    found: tuple[Piece, ...] = ()
    for piece in table.pieces:
        if piece.card in cards and bearer(table, piece, table.active) == label:
            found += (piece,)
    return found


def _sort(table: Table, held: list[Piece]) -> list[Kit]:
    roles = table.box.cards.roles
    found: list[Kit] = [{} for _ in table.heroes]
    for piece in held:
        if piece.holder != NOBODY:
            _file(found[piece.holder], piece, roles[piece.card])
            continue
        for seat, kit in enumerate(found):
            if bearer(table, piece, seat) == seat:
                _file(kit, piece, roles[piece.card])
            elif piece.zone == "quest":
                _file(kit, piece, ("quest",))
    return found


def _file(kit: Kit, piece: Piece, roles: tuple[object, ...]) -> None:
    for role in roles:
        kit[role] = (*kit[role], piece) if role in kit else (piece,)
