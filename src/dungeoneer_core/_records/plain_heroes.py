"""The Hero that a position gets when it names none: no ability, so that no dispute is skewed."""

from collections.abc import Sequence

from msgspec.structs import replace

from dungeoneer_core._model.cards import CardSet, HeroCard, Levels
from dungeoneer_core._records.files import HeroEntry


def plain_name(seat: int) -> str:
    """Each seat has a card of its own, since no two players share a Hero card."""
    return f"Plain Hero {seat + 1}"


def with_plain_heroes(cards: CardSet, entries: Sequence[HeroEntry]) -> CardSet:
    """The set, and a plain Hero card for each seat that has no other."""
    names = {card.name for card in cards.cards}
    added = tuple(
        HeroCard(
            name=plain_name(seat),
            es=f"Héroe corriente {seat + 1}",
            melee=_levels(entry.melee, (1, 2, 3, 4)),
            magic=_levels(entry.magic, (1, 2, 3, 4)),
            speed=_levels(entry.speed, (3, 3, 3, 3)),
        )
        for seat, entry in enumerate(entries)
        if entry.card is None and plain_name(seat) not in names
    )
    return replace(cards, heroes=cards.heroes + added) if added else cards


def _levels(stated: int | None, usual: Levels) -> Levels:
    return usual if stated is None else (stated, stated, stated, stated)
