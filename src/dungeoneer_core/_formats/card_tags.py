"""One spelling for every tag and name in a set, since the rules compare them exactly."""

import unicodedata
from collections.abc import Sequence
from typing import get_args

from msgspec import structs

from dungeoneer_core._formats.card_parts import respelled
from dungeoneer_core._formats.spelling import loose
from dungeoneer_core._model.cards import Card, Kind

BUILT_IN_TAGS: tuple[str, ...] = (*get_args(Kind), "entrance", "passage", "room")
NAME_KEYS = ("slay", "monster")
"""The keys that take a Monster's name, and no other tag."""


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(text.split()))


def canonical(cards: Sequence[Card]) -> list[Card]:
    """The cards with every tag and reference spelled as the thing that it stands for.

    A spelling means, in order of preference: a kind or type of card, an English name, a tag that
    some card has (kept in lower case), or a Spanish name.
    """
    spanish = {loose(card.es): _tidy(card.name) for card in cards if card.es}
    english = {loose(card.name): _tidy(card.name) for card in cards}
    declared = {loose(t): _tidy(t).lower() for card in reversed(cards) for t in card.tags}
    names = spanish | english
    tags = spanish | declared | english | {tag: tag for tag in BUILT_IN_TAGS}

    def spell(key: str, text: str) -> str:
        return (names if key in NAME_KEYS else tags).get(loose(text), _tidy(text) or text)

    return [
        structs.replace(
            respelled(card, spell),
            name=_tidy(card.name),
            es=_tidy(card.es),
            tags=tuple(dict.fromkeys(spell("tags", tag) for tag in card.tags)),
        )
        for card in cards
    ]
