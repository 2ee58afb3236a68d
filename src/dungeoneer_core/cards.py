"""The kinds of card in a `CardSet`, to read, and to hand to the standalone rules.

Their fields are those of a card file. Make whole sets with `load_cards`, which checks them.
"""

from dungeoneer_core._model.cards import (
    BaneCard,
    BoonCard,
    Card,
    Door,
    HeroCard,
    MapCard,
    MonsterCard,
    Obstacle,
    QuestCard,
    TrapCard,
    TreasureCard,
)
from dungeoneer_core._wording import card_text

__all__ = [
    "BaneCard",
    "BoonCard",
    "Card",
    "Door",
    "HeroCard",
    "MapCard",
    "MonsterCard",
    "Obstacle",
    "QuestCard",
    "TrapCard",
    "TreasureCard",
    "card_text",
]
