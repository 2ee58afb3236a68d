"""Section 7: Adventure cards, and the Inventory that holds them."""

from collections.abc import Sequence

from dungeoneer_core._model.cards import Kind, TreasureCard
from dungeoneer_core._model.reports import Violation

__all__ = ["check_boon", "check_second_copy", "check_treasure", "effect_rank", "fits", "takes"]

_RANK: dict[Kind, int] = {
    "boon": 0,
    "hero": 1,
    "treasure": 2,
    "bane": 3,
    "map": 4,
    "monster": 5,
    "trap": 5,
    "quest": 6,
}


def effect_rank(kind: Kind) -> int:
    """Of effects that are due together, those whose card has the lower rank go first.

    Implements: 7a, effect-order.
    """
    return _RANK[kind]


def check_boon(held: int, limit: int, *, who: str = "Hero") -> Violation | None:
    """One more permanent Boon needs room, and nothing else: it may be a second copy.

    Implements: 7b, 7f, full-inventory.
    """
    if held < limit:
        return None
    return Violation("7b full-inventory", "no-room", (who, "boons", limit))


def check_second_copy(card: str, held: Sequence[str], *, who: str = "Hero") -> Violation | None:
    """No Treasure is held twice.

    Implements: 7h.
    """
    return Violation("7h", "second-copy", (who, card)) if card in held else None


def takes(storage: TreasureCard, treasure: TreasureCard) -> bool:
    """Whether a Treasure is Storage of a kind that can hold another.

    Implements: 7k, storage.
    """
    return storage.storage > 0 and not treasure.storage and treasure.has(storage.stores)


def fits(treasures: Sequence[TreasureCard], limit: int) -> bool:
    """Whether permanent Treasures can be distributed over `limit` slots and their own Storage.

    Implements: 7b, 7k, 7l, full-inventory.
    """
    if len(treasures) <= limit:
        return True
    # Storage that takes only some Treasures makes this a matching of Treasures to places.
    pairs = [
        (number, (other, place))
        for number, treasure in enumerate(treasures)
        for other, storage in enumerate(treasures)
        if takes(storage, treasure)
        for place in range(storage.storage)
    ]
    if not pairs:
        return False
    import networkx as nx

    matched = nx.bipartite.hopcroft_karp_matching(nx.Graph(pairs), {pair[0] for pair in pairs})
    return len(treasures) - len(matched) // 2 <= limit


def check_treasure(
    card: TreasureCard, held: Sequence[TreasureCard], limit: int, *, who: str = "Hero"
) -> Violation | None:
    """Whether a permanent Treasure may join those held, once all are redistributed.

    Implements: 7b, 7h, 7k, 7l, full-inventory.
    """
    return check_second_copy(card.name, [treasure.name for treasure in held], who=who) or (
        None
        if fits([*held, card], limit)
        else Violation("7b full-inventory", "no-room", (who, "treasures", limit))
    )
